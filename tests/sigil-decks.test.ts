// A scenario brings no deck, so Sigil's deck rules are tested here.
import { expect, it } from "vitest";
import { createDeckRules } from "../src/lang/decks/index.ts";
import { readRules } from "../src/lang/index.ts";
import { settleParams } from "../src/lang/params.ts";
import { loadSources } from "../src/node/index.ts";

const { rules } = readRules(await loadSources("sigil"));
const under = (deckFormat) => createDeckRules(rules, settleParams(rules, { deckFormat }).params);

it.each([
  ["constructed", { mine: 56, imp: 4 }, 0],
  ["constructed", { mine: 96, imp: 4 }, 0],
  ["constructed", { mine: 55, imp: 4 }, 1],
  ["constructed", { mine: 55, imp: 5 }, 1],
  ["constructed", { mine: 60, sprig: 1 }, 1],
  ["limited", { mine: 36, imp: 4 }, 0],
  ["limited", { mine: 35, imp: 4 }, 1],
])("a %s deck of %o has %i problems", (format, deck, problems) => {
  expect(under(format).check(deck)).toHaveLength(problems);
});

it("has three ready-made decks, which between them hold every card", () => {
  const { ready, parts } = under("constructed");
  expect(ready).toHaveLength(3);
  expect(new Set(ready.flatMap(({ deck }) => Object.keys(deck)))).toEqual(new Set(parts[0].cards));
});
