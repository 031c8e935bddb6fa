import { expect, test } from "vitest";
import { compileGame } from "../../../engine/index.ts";
import { loadSources } from "../../../node/index.ts";
import { createLayout } from "../layout.ts";
import { soundOf } from "./cues.ts";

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
