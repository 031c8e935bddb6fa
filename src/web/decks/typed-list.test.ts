import { expect, test } from "vitest";
import { deckRulesOf } from "../../lang/decks/decks.testing.ts";
import { lineOf, withEarlierList, withList, withSuggestion } from "./typed-list.ts";

const rules = deckRulesOf();

test.each([
  ["// Embr Fox\r\n1 Needles\r\n3x Embr Fox (EMB) 12\r\n", "// Embr Fox\r\n1 Needles\r\n3x Ember Fox (EMB) 12\r\n"],
  ["1 Needles\rstone wrd x2", "1 Needles\rStone Ward x2"],
  ["2 Embr\u00a0 Fox", "2 Ember Fox"],
  ["2 Ember Fox Kit", "2 Ember Fox"],
  ["# 2x (1) Embr Fox", "# 2x (1) Ember Fox"],
  [
    '<Deck>\n<Cards Quantity="2" Name="Dragon&apos;s Liar"/>\n</Deck>',
    '<Deck>\n<Cards Quantity="2" Name="Dragon’s Lair"/>\n</Deck>',
  ],
])("accepting the suggestion for %j changes only the name", (text, mended) => {
  const [problem] = rules.read(text).problems;
  expect(withSuggestion(text, problem)).toBe(mended);
  expect(rules.read(mended).problems).toEqual([]);
});

test("a suggestion is put in as text, and not at all if its line has changed", () => {
  const problem = { line: 1, written: "Cash", suggestion: '$& "Cash"' };
  expect(withSuggestion("2 Cash", problem)).toBe('2 $& "Cash"');
  expect(withSuggestion('<card name="Cash"/>', problem)).toBe('<card name="$&amp; &quot;Cash&quot;"/>');
  expect(withSuggestion("<card name='Cash'/>", { ...problem, suggestion: "It's" })).toBe(`<card name="It's"/>`);
  expect(withSuggestion("2 Needles\n2 Cash", problem)).toBeUndefined();
  expect(lineOf("one\r\ntwo", 2)).toBe("two");
});

test("a typed list outlasts the files that are uploaded over it", () => {
  const lists = withList(withList(["typed"], "first file"), "second file");
  expect(lists[0]).toBe("second file");
  expect(withEarlierList(withEarlierList(lists))).toEqual(["typed", "second file", "first file"]);
  expect(withList([""], "file")).toEqual(["file"]);
});
