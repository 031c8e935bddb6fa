// The compiler takes short cuts for the usual rule. These are the rules on either side of each.
import { expect, test } from "vitest";
import { start, story } from "./games.testing.ts";

test.each([2, 60])("a rule with %i branches that can pause loops and jumps as a plain one does", (branches) => {
  const body = Array.from({ length: branches }, (_, at) => `if lap = ${at + 1}, say ${at + 1}`);
  const said = story(`
    flow: |
      for each lap in [2, ${branches}, 1]
        ${body.join("\n        ")}`);
  expect(said).toBe(`2 ${branches} 1`);
});

test.each([
  ["the same for every first", "board where it is not cat", ["ant ant", "ant bee", "bee ant", "bee bee"]],
  ["different for each first", "board where it is not one and it is not cat", ["ant bee", "bee ant"]],
])("the options of a second pick can be %s", (_, options, pairs) => {
  const table = start(`
    actions:
      pair:
        with: |
          one in board where it is not cat
          other in ${options}
        does: nothing
    flow: create [ant, cat, bee] in board; offer pair`);
  expect(table.options).toEqual(pairs.map((pair) => `pair ${pair}`));
});

test.each([2, 30])("each of %i rules that wait for one verb answers only its own case", (count) => {
  const rules = Array.from({ length: count }, (_, at) => `after hit where amount = ${at + 1}, say ${at + 1}`);
  const said = story(`
    rules: |
      ${rules.join("\n      ")}
    flow: hit you for ${count}; hit you for 99; hit you for 1`);
  expect(said).toBe(`${count} 1`);
});
