import { expect, test } from "vitest";
import { compileGame } from "../../../engine/index.ts";
import { loadSources } from "../../../node/index.ts";
import { createLayout } from "../layout/layout.ts";
import { soundOf } from "./cues.ts";
import { notesOf } from "./tune.ts";

const game = compileGame(await loadSources("migration"));
const kit = { rules: game.rules, layout: createLayout(game.rules) };

test("Migration sounds its shuffles, turns, declines, birds, take-offs, wins and losses", () => {
  const heard = new Set<unknown>();
  for (let seed = 0; seed < 24; seed++) {
    const match = game.start({ seed: String(seed), params: { distance: 2 } });
    while (match.outcome === undefined) {
      match.act(0, match.actions(0).at(-(seed % 2)) ?? expect.unreachable());
      for (const event of match.events(0)) heard.add(soundOf(kit, 0, event));
    }
  }
  expect([...heard]).toEqual(
    expect.arrayContaining(["riffle", "flick", "swish", "chirp", "flutter", "fanfare", "lament"]),
  );
});

test("a tune's voices hold, rest and repeat", () => {
  const { notes, seconds } = notesOf({ tempo: 120, voices: ["A4 - . | Bb3", "A2 ."] });
  expect(seconds).toBe(2);
  expect(notes.map(({ hertz, at, length }) => [Math.round(hertz), at, length])).toEqual([
    [440, 0, 1],
    [233, 1.5, 0.5],
    [110, 0, 0.5],
    [110, 1, 0.5],
  ]);
});
