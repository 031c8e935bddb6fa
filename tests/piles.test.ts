import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { cardwrightJson } from "../src/cli/cli.testing.ts";
import { temporaryFolder } from "../src/node/folders.testing.ts";

const GAME = `format: 1
players: 2
uses: [piles, turns]
zones: { pool: { holds: card } }
actions: { wait: { does: nothing } }
flow: as players, during turn, offer wait
cards: { straw: { effect: nothing } }
`;

const SCENARIOS = `format: 1
scenarios:
  - name: An ownerless card goes to whoever discards it
    steps:
      - given: create straw in pool; as opponent, discard pool
      - expect: [no pool, no discard of you, count of discard of opponent = 1]
  - name: An ownerless card goes to whoever plays it
    steps:
      - given: create straw in pool as card; move card to limbo; play card
      - expect: [no limbo, count of discard of you = 1]
  - name: An owned card goes to its owner
    steps:
      - given: create straw in hand; move hand to pool; as opponent, discard pool
      - expect: [no pool, count of discard of you = 1, no discard of opponent]
`;

it("the module piles finds a discard pile for a card with or without an owner", () => {
  const folder = temporaryFolder();
  mkdirSync(join(folder, "tests"));
  writeFileSync(join(folder, "game.yaml"), GAME);
  writeFileSync(join(folder, "tests", "piles.yaml"), SCENARIOS);
  const { json, stdout } = cardwrightJson(["test", folder, "--only", "piles.yaml"]);
  expect(json, stdout).toMatchObject({ ok: true, passed: 3 });
});
