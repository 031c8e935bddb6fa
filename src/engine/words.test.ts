import { describe, expect, it } from "vitest";
import { readRules } from "../lang/index.ts";
import { formatProblem } from "../lang/problems.ts";
import { createWording } from "../lang/wording/wording.ts";
import { sourcesOf, Table } from "./games.testing.ts";
import { compileGame, resumeMatch } from "./index.ts";

const TILES = { a: "a", c: "c", h: "h", ch: "ch", n: "n", enye: "ñ", o: "o", t: "t", at: "at", blank: "?" };
const FILES = { "en.txt": "# Animals\r\nCat\r\nact\r\nat\r\nchat\r\ntact\r\n", "es.txt": "chato\naño\nacción\n" };

function sources(
  tiles,
  steps = "say count of word",
  words = "{ en: { list: en.txt }, es: { list: es.txt, letters: [ch, ñ] } }",
) {
  const cards = Object.entries(TILES).map(([id, letters]) => ({ id, letters }));
  const { files, library } = sourcesOf(`
    words: ${words}
    options: { words: { choices: { en: , es: } } }
    flow: create [${tiles}] in hand; spell 3 to 6 of hand as word; ${steps}; wait
    cards: ${JSON.stringify([...cards, { id: "gilded", letters: "t", power: 2 }])}
  `);
  return { files: { ...files, ...FILES }, library };
}

const deal = (tiles, steps, words = "en") => new Table(compileGame(sources(tiles, steps)), { params: { words } });
const spellings = ({ match }) => match.actions(0).map(({ letters, type }) => letters?.join("-") ?? type);
const mistakesIn = (given) => readRules(given).problems.map((problem) => formatProblem(problem).split("\n")[0]);

describe("spelling", () => {
  it("offers each word once for equal tiles, in the lengths allowed, and then nothing", () => {
    expect(spellings(deal("t, t, a, c"))).toEqual(["a-c-t", "c-a-t", "t-a-c-t", "done"]);
  });

  it("offers a word once for each way to use tiles that differ", () => {
    expect(spellings(deal("t, gilded, a, c")).filter((word) => word === "c-a-t")).toHaveLength(2);
  });

  it("asks even where no word can be made, and too few tiles do not lower the least length", () => {
    const table = deal("a, t");
    expect([spellings(table), table.take(0).said]).toEqual([["done"], "0"]);
  });

  it("binds the tiles in order, across a save", () => {
    expect(deal("t, a, c, o", "show word").reload().take(1).said).toBe("c a t");
  });

  it("lets a tile spell several letters", () => {
    expect(spellings(deal("c, h, at"))).toEqual(["c-h-at", "done"]);
  });

  it("ignores accents, but keeps a list's own letters whole", () => {
    expect(spellings(deal("a, c, c, blank, o, n", undefined, "es"))).toContain("a-c-c-i-o-n");
    expect(spellings(deal("a, n, o, c, h, t", undefined, "es"))).toEqual(["done"]);
    expect(spellings(deal("a, enye, o, ch, t", undefined, "es"))).toEqual(["a-ñ-o", "ch-a-t-o", "done"]);
  });

  it("gives a blank its letter until it moves on", () => {
    const count = "say count of [hand, discard] where letter = letter of t";
    const table = deal("t, a, c, blank", `${count}; move hand to discard; ${count}`);
    expect(table.take(spellings(table).indexOf("t-a-c-t")).said).toBe("2 1");
  });

  it("refuses another word by name, and changes nothing", () => {
    const { match } = deal("t, a, c");
    const before = match.hash();
    expect(() => match.act(0, { ...match.actions(0)[0], word: "tac" })).toThrow('"tac" is not a word in the list');
    expect(match.hash()).toBe(before);
  });

  it("shows each word's verbs beforehand, and logs the word", () => {
    const table = deal("t, gilded, a, c", "say sum of power in word");
    const [plain, gilded] = table.match.view(0).choice.options;
    expect([plain, gilded].map(({ forecast }) => forecast[0].numbers.figure)).toEqual([0, 2]);
    const spelled = table.take(0).events.find(({ type }) => type === "spell");
    expect(createWording(table.match.game.rules, "en").event(spelled, 0)).toBe("You spell “ACT”.");
  });

  it("keeps the list's language in the save", () => {
    const { match } = deal("a, enye, o", undefined, "es");
    expect(resumeMatch(match.save()).actions(0)[0].word).toBe("año");
  });
});

describe("mistakes in word lists", () => {
  it.each([
    ["{ en: { list: englsh } }", 'game.yaml:2:22: error: unknown word list "englsh"; did you mean "english"?'],
    ["{ en: { list: gone.txt } }", `the game's folder has no "gone.txt"`],
    ["{ en: { list: ../en.txt } }", "folder"],
    ["{ en: { list: en.txt }, fr: { list: es.txt } }", 'an option "words" whose choices are exactly en, fr'],
    ["{}", '"spell" needs a word list'],
  ])("%s", (words, message) => {
    expect(mistakesIn(sources("a", undefined, words))[0]).toContain(message);
  });

  it.each(["", "# Animals\n\n"])("refuses a list with no words: %j", (text) => {
    const { files, library } = sources("a");
    expect(mistakesIn({ files: { ...files, "en.txt": text }, library })[0]).toContain('"en.txt" has no words');
  });

  it("warns of lines that are not one word", () => {
    const { files, library } = sources("a");
    expect(mistakesIn({ files: { ...files, "en.txt": "cat\nice cream\nx-ray\n" }, library })).toEqual([
      "en.txt:2:1: warning: this line is not one word of letters, so it is left out, like 1 more",
    ]);
  });
});
