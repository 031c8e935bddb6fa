import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { cardwright, cardwrightJson } from "../../src/cli/cli.testing.ts";
import { temporaryFolder } from "../../src/node/folders.testing.ts";

const odds = (line: string) => ["odds", ...line.split(" ")];

it("gives Lexicon's vowel figures from its own bag", () => {
  const { json } = cardwrightJson(odds("lexicon --set wholeBag=true --cards vowel --at-least 3"));
  const [{ copies, mean, distribution }] = json.groups;
  expect([json.deck, json.seen, copies, mean]).toEqual([98, 7, 42, 3]);
  expect(json.probability).toBeCloseTo(0.6469, 4);
  expect(distribution[0].exactly + distribution[7].exactly).toBeCloseTo(0.0187, 4);
});

it("an option changes the deck", () => {
  const { json } = cardwrightJson(odds("lexicon --set wholeBag=true --set words=spanish --cards ch"));
  expect([json.groups[0].copies, json.probability]).toEqual([1, expect.closeTo(7 / json.deck, 12)]);
});

it("writes a table", () => {
  const file = join(temporaryFolder(), "odds.csv");
  expect(cardwrightJson([...odds("--deck 10 --copies 1 --draw 5 --csv"), file]).json.fraction).toBe("1/2");
  expect(readFileSync(file, "utf8")).toContain(
    "figure,group,number,value\r\nprobability,,,0.5\r\nturn,,1,0.5\r\nturn,,2,0.6\r\n",
  );
});

it("takes an unfinished list, but not one that it cannot read", () => {
  const run = (list) => cardwright(odds("stacks --deck - --cards runt --draw 1"), undefined, list);
  expect(run("3 runt\n1 peddler")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^75\.00%/),
    stderr: expect.stringContaining("warning"),
  });
  expect(run("3 runt\n1 pedler x")).toMatchObject({ status: 1, stdout: "" });
});

it.each([
  ["--deck 10 --copies 11 --draw 5", "a deck of 10 cards cannot hold 11 copies"],
  ["--deck 10 --copies 1 --draw 11", "cannot draw 11 from a deck of 10 cards"],
  ["--deck 10 --copies 1", "give --deck, --copies and --draw"],
  ["--deck 10 --draw 5 --copies 2 --at-least 1 --exactly 2", "has that limit already"],
  ["lexicon --cards vowl", 'unknown card, tag or kind "vowl"; did you mean "vowel"?'],
  ["skirmish --cards cots<1", 'in the selector "cots<1": unknown name "cots"; did you mean "cost"?'],
])("refuses %s", (line, message) => {
  expect(cardwright(odds(line))).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});
