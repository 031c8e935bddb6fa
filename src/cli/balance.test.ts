import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { temporaryFolder } from "../node/folders.testing.ts";
import { cardwrightJson } from "./cli.testing.ts";

/** A roll of a die, which a charm raises, wins if it reaches the goal. */
const GAME = `format: 1
params: { goal: 4 }
kinds: [card]
stats: { luck: }
actions: { roll: { does: raise luck by random numbers from 1 to 6 } }
flow: |
  offer roll
  if luck >= goal, win; otherwise lose
score: luck
cards: [{ id: charm }]
balance:
  experiments:
    adding: { each: card, does: raise luck by 1 }
`;

it.each([
  [4, false],
  [1, true],
  [9, true],
])("balance --only experiment judges the win rate as a whole run does: goal %i", (goal, saturated) => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, "game.yaml"), GAME);
  for (const only of ["experiment", "experiment,matches"]) {
    const flags = ["--only", only, "--set", `goal=${goal}`, "--runs", "40", "--workers", "1"];
    expect(cardwrightJson(["balance", folder, ...flags]).json).toMatchObject({ saturated, cards: [{ id: "charm" }] });
  }
});
