// Every five-card hand, ranked by the poker module's own rules in the built engine.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cardwright } from "../../src/cli/cli.testing.ts";
import { temporaryFolder } from "../../src/node/folders.testing.ts";

const COUNTS = {
  high_card: 1_302_540,
  pair: 1_098_240,
  two_pair: 123_552,
  three_of_a_kind: 54_912,
  straight: 10_200,
  flush: 5108,
  full_house: 3744,
  four_of_a_kind: 624,
  straight_flush: 40,
  five_of_a_kind: 0,
  flush_house: 0,
  flush_five: 0,
};

// Each choice counts the hands that start with two given cards, since a flow may not run for long without one.
const GAME = `
format: 1
uses: [poker]
stats:
  place: { of: card }
  seen: { of: poker_hand }
zones:
  deck: { holds: card }
  tallies: { holds: poker_hand }
values:
  beyond of {card}: deck where place > place of card
flow: |
  create standard_deck in deck
  set place of deck to position of it
  create poker_hand in tallies
  for each c1 in deck, for each c2 in beyond of c1
    choose 1 of [1] as next_batch even if forced
    for each c3 in beyond of c2, for each c4 in beyond of c3, for each c5 in beyond of c4
      let rung = strength of ranking of [c1, c2, c3, c4, c5]
      raise seen of (item number rung of tallies) by 1
  choose 1 of [1] as finished even if forced
`;

test("the 2,598,960 hands of five cards fall into the known counts", () => {
  const folder = temporaryFolder();
  const steps = [
    { choose: Array.from({ length: (52 * 51) / 2 }, () => "option 1") },
    { expect: Object.entries(COUNTS).map(([hand, count]) => `sum of seen in (${hand} in tallies) = ${count}`) },
    { expect: "sum of seen in tallies = 2598960" },
  ];
  mkdirSync(join(folder, "tests"));
  writeFileSync(join(folder, "game.yaml"), GAME);
  writeFileSync(
    join(folder, "tests", "all.yaml"),
    JSON.stringify({ format: 1, scenarios: [{ name: "Census", steps }] }),
  );
  const { stdout, stderr } = cardwright(["test", folder, "--only", "Census"]);
  expect(stdout + stderr).toContain("1 passed, 0 failed");
});
