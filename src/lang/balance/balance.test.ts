import { expect, it } from "vitest";
import { loadSources } from "../../node/index.ts";
import { readRules } from "../index.ts";
import { formatProblem } from "../problems.ts";

const { library } = await loadSources("skirmish");
const read = (balance) =>
  readRules({
    library,
    files: {
      "game.yaml": `format: 1\nuses: [combat]\nflow: win\ncards: [{ id: jab }, { id: hex, tags: curse }]\nbalance: ${balance}`,
    },
  });

it("a game narrows a module's experiment, or drops it, and its rules stay out of play", () => {
  const { rules } = read("{ experiments: { adding: { never: curse }, removing: } }");
  expect(rules.balance.experiments.map(({ id, subjects }) => [id, subjects])).toEqual([["adding", ["jab"]]]);
  expect(rules.routines.map(({ id }) => id)).not.toContain("adding");
});

it.each([
  [
    "{ experiments: { adding: { each: crad } } }",
    'game.yaml:5:43: error: unknown kind or tag "crad"; did you mean "card"?',
  ],
  ["{ experiments: { adding: { does: create subject in dekc } } }", 'did you mean "deck"?'],
  ["{ experiments: { mine: { each: card } } }", '"mine" needs "each" and "does"'],
  ["{ outcome: { is: hand } }", "expected a number"],
  ["{ offers: prize }", 'unknown choice or action "prize"'],
  ["{ budget: { cost: cost, verbs: { dael: 6 } } }", 'unknown verb "dael"; did you mean "deal"?'],
  ["{ limits: { fair: { of: winRate } } }", '"fair" needs "of" and "range"'],
])("the mistake in %s is named", (balance, message) => {
  expect(read(balance).problems.map(formatProblem)[0]).toContain(message);
});
