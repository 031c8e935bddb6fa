import { expect, test } from "vitest";
import { gameOf, sourcesOf } from "../games.testing.ts";
import { compileGame, replayMatch } from "../index.ts";
import { openReplay } from "./replay.ts";
import { readSave, writeSave } from "./text.ts";

const ENDLESS = `
  players: 2
  flow: |
    as players, create [ant, bee, cat, dog] in draw
    repeat forever
      for each seat in players
        as seat
          during turn
            draw 2
            choose 1 of hand as card
            show card
            discard hand`;

const seenIn = (match) => [0, 1].map((seat) => [{ ...match.view(seat), canUndo: false }, match.events(seat)]);

test("every position is what the players saw, in whatever order it is reached", () => {
  const match = gameOf(ENDLESS).start({ seed: "reel" });
  const seen = [seenIn(match)];
  for (let step = 0; step < 70; step++) {
    match.act(match.waitingFor, match.actions(match.waitingFor).at(step % 2));
    seen.push(seenIn(match));
  }
  const replay = openReplay(match.save());
  for (const position of [70, 0, 65, 64, 33, 32, 31, 33, 34, 1, 69, 40])
    expect(seenIn(replay.at(position)), `position ${position}`).toEqual(seen[position]);
  expect(replay.at(70).hash()).toBe(match.hash());
});

test("an experiment's step is a move of its own", () => {
  const scripts = [{ text: "say 7", lines: [{ file: "lab", line: 1, column: 1 }] }];
  const match = compileGame(sourcesOf("flow: wait; wait; wait"), { scripts, probes: [] }).start();
  match.act(0, { step: 0, type: "done" });
  match.intervene(0, 0);
  match.act(0, { step: 1, type: "done" });
  const replay = openReplay(match.save());
  expect(replay.moves.map((move) => "script" in move)).toEqual([false, true, false]);
  expect(replay.at(2).events(0)).toContainEqual(expect.objectContaining({ verb: "say {figure}" }));
  expect(replayMatch(match.save()).hash()).toBe(match.hash());
});

test("a save that diverges is refused when it is opened", () => {
  const match = gameOf("flow: wait; wait; wait").start();
  match.act(0, { step: 0, type: "done" });
  const { format, checksum, hash, ...save } = readSave(match.save());
  expect(() => openReplay(writeSave({ ...save, actions: [] }))).toThrow(/ends in another state/);
  const actions = [{ seat: 0, action: { step: 0, type: "branch", index: 5 } }];
  expect(() => openReplay(writeSave({ ...save, actions }))).toThrow(/fails at action 1 of 1/);
});
