// A card made in a zone of the table, as in a shared deck, has no owner. Each module must still find it a pile.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { cardwrightJson } from "../src/cli/cli.testing.ts";
import { temporaryFolder } from "../src/node/folders.testing.ts";

const game = (modules, card, action) => `format: 1
players: 2
uses: [${modules}]
zones: { pool: { holds: card } }
actions: { wait: { does: nothing } }
flow: as players, during turn, repeat 2, offer ${action}
cards: { straw: ${card} }
`;
const PLAIN = "{ effect: nothing }";
const CREATURE = "{ kind: creature, attack: 1, health: 1 }";

it.each([
  {
    name: "goes to whoever discards it",
    modules: "piles, turns",
    given: "as opponent, discard pool",
    holds: "no pool, no discard of you, count of discard of opponent = 1",
  },
  {
    name: "goes to whoever plays it",
    modules: "piles, turns",
    given: "move card to limbo; play card",
    holds: "no limbo, count of discard of you = 1",
  },
  {
    name: "is unlike an owned card, which goes to its owner",
    modules: "piles, turns",
    given: "remove card; create straw in hand; move hand to pool; as opponent, discard pool",
    holds: "no pool, count of discard of you = 1, no discard of opponent",
  },
  {
    name: "dies into its controller's pile",
    modules: "creatures, turns",
    card: CREATURE,
    given: "move card to board of opponent; destroy card; settle",
    holds: "no creatures, no limbo, no discard of you, count of discard of opponent = 1",
  },
  {
    name: "is recalled to its controller's hand",
    modules: "creatures, turns",
    card: CREATURE,
    given: "move card to board of opponent; recall card",
    holds: "no creatures, no hand of you, count of hand of opponent = 1",
  },
  {
    name: "is put away once it has resolved",
    modules: "priority",
    given: "move card to limbo; finish card",
    holds: "no limbo, count of discard of you = 1",
  },
  {
    name: "goes to its caster when it is countered",
    modules: "priority",
    action: "cast or wait",
    card: "{ kind: instant, effect: nothing }",
    given: "move card to hand",
    steps: ["do: cast straw", "given: as opponent, counter stack"],
    holds: "no limbo, no stack, count of discard of you = 1, no discard of opponent",
  },
  {
    name: "goes to whoever exhausts it",
    modules: "tactics",
    given: "exhaust card",
    holds: "no pool, count of exhausted of you = 1",
  },
])("an ownerless card $name", ({ name, modules, card = PLAIN, action = "wait", given, steps = [], holds }) => {
  const folder = temporaryFolder();
  mkdirSync(join(folder, "tests"));
  writeFileSync(join(folder, "game.yaml"), game(modules, card, action));
  writeFileSync(
    join(folder, "tests", "piles.yaml"),
    `format: 1
scenarios:
  - name: ${name}
    steps:
      - given: create straw in pool as card; ${given}
${[...steps, `expect: [${holds}]`].map((step) => `      - ${step}`).join("\n")}
`,
  );
  const { json, stdout } = cardwrightJson(["test", folder, "--only", "piles.yaml"]);
  expect(json, stdout).toMatchObject({ ok: true, passed: 1 });
});
