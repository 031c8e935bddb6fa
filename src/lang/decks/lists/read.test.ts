import { describe, expect, it } from "vitest";
import { CARDS, DECKS, deckRulesOf, sourcesOf } from "../decks.testing.ts";

const rules = deckRulesOf();
const clean = (deck) => ({ deck, problems: [] });
const lines = (...each: string[]) => each.join("\n");

describe("a line", () => {
  it.each([
    "4 Ember Fox",
    "4x Ember Fox",
    "4 x Ember Fox",
    "4X Ember Fox",
    "4× Ember Fox",
    "x4 Ember Fox",
    "Ember Fox x4",
    "Ember Fox (x4)",
    "4,Ember Fox",
    "Ember Fox: 4",
    "4\tEMBER\u00a0 fox ",
    "\uFEFF- 4 Ember Fox",
    "4 fox",
    "4 Zorro de Ascuas",
    "4 Ember Fox // the best // by far",
    "4 Ember Fox // from https://example.test/?deck=12",
    "4 Ember Fox (EMB) 12",
    "4 Ember Fox (PLST) M19-12★",
    "4 Ember Fox (EMB) 12a *F* #Early Game #!Burn",
    "4x Ember Fox (emb) 12 *F* [Burn,Creature] ^Have,#37d67a^",
    "4x Ember Fox (emb) 12 [Plan #2]",
    "4 [EMB] Ember Fox",
    "# 4x (1) Ember Fox",
    "Ember Fox\r\n2 ember fox\rfox",
  ])("%j is four foxes", (text) => {
    expect(rules.read(text)).toEqual(clean({ fox: 4 }));
  });

  it.each([
    ["AEther Vial", "vial"],
    ["æther vial", "vial"],
    ["Dragon's Lair", "lair"],
    ["dragon´s lair", "lair"],
    ["Dragonʼs Lair", "lair"],
    ["guardian petreo", "ward"],
    ["Guardián pétreo".normalize("NFD"), "ward"],
    ["stone-ward", "ward"],
  ])("%s is one %s", (text, id) => {
    expect(rules.read(text)).toEqual(clean({ [id]: 1 }));
  });

  it("prefers a whole name to a count and a name", () => {
    expect(rules.read("1000 Needles")).toEqual(clean({ thousand: 1 }));
    expect(rules.read("2 1000 Needles\n100 Needles")).toEqual(clean({ thousand: 2, needles: 100 }));
  });

  it("that is commented out stays out", () => {
    expect(rules.read("// Ember Fox\n# Ember Fox\n//2 Ember Fox\n1 ward")).toEqual(clean({ ward: 1 }));
  });

  it.each([
    ["2 Embr Fox (EMB) 12 #Burn", "Ember Fox"],
    ["2 Zoro de ascuas", "Zorro de ascuas"],
    ["Embr Fox: 4", "Ember Fox"],
    ["2 Stone", "Stone Ward"],
    ["Ember Fox (12)", "Ember Fox"],
    ["Ember Fox (EMB) x4", "Ember Fox"],
    ["2 Ember Fox+", "Ember Fox"],
    ["2 __proto__", undefined],
  ])("%j is unknown, and suggests %s", (text, suggestion) => {
    const { deck, problems } = rules.read(`1 vial\n// two\n${text}\n1 lair`);
    expect(deck).toEqual({ vial: 1, lair: 1 });
    expect(problems.map((each) => [each.severity, each.line, each.suggestion])).toEqual([["error", 3, suggestion]]);
  });

  it.each([
    ["-1 Ember Fox", "whole number, 0 or more, not -1"],
    ["1.5 Ember Fox", "not 1.5"],
    ["1,000 Ember Fox", "not 1,000"],
    ["99999999999999999999999 Ember Fox", "more than any deck holds"],
    ["4x", "no card's name"],
    ["AAECAf0EBMABvwjnvwKi0wINTYoB", "another program's deck code"],
    ["https://example.test/decks/12", "link holds no deck"],
    ["2 \u001b[31mred", '"\uFFFD[31mred"'],
  ])("%j is refused", (text, cause) => {
    const problem = { severity: "error", line: 1, message: expect.stringContaining(cause) };
    expect(rules.read(text)).toMatchObject({ deck: {}, problems: [problem] });
  });

  it.each([
    ["  2x\tEmbr \u00a0Fox  (EMB) 12", "Embr \u00a0Fox"],
    ["<Deck><!-- 🦊🦊 --><Cards Name='fox'/><Cards Name=\"Dragon&apos;s Lar\"/></Deck>", "Dragon&apos;s Lar"],
  ])("%j says what to replace with its suggestion", (text, written) => {
    const [problem] = rules.read(text).problems;
    expect(problem.written).toBe(written);
    expect(rules.read(text.replace(written, problem.suggestion)).problems).toEqual([]);
  });

  it("is answered in Spanish", () => {
    expect(rules.read("1 foz", "es").problems[0].message).toBe(
      "No hay ninguna carta llamada «foz». ¿Querías decir «Zorro de ascuas»?",
    );
  });
});

describe("names that look like something else", () => {
  const names = [
    "X Wing",
    "Wing",
    "Fire // Ice",
    "Fire",
    "Agent #7",
    "Robot (MK2)",
    "Commander",
    "Twin",
    "Twin",
    "2 Wing",
  ];
  const cards = names.map((name, index) => `\n  - { id: c${index}, name: "${name}" }`).join("");
  const odd = deckRulesOf(sourcesOf(DECKS, CARDS + cards));

  it("are read whole", () => {
    const text = lines("4 X Wing", "2 Fire // Ice", "1 Agent #7 #Spy", "3 Robot (MK2) (EMB) 4", "Commander", "1 Wing");
    expect(odd.read(text)).toEqual(clean({ c0: 4, c2: 2, c4: 1, c5: 3, c6: 1, c1: 1 }));
    expect(odd.read("Commander\n1 Wing")).toEqual(clean({ c1: 1 }));
  });

  it("are not guessed between", () => {
    expect(odd.read("2 Twin").problems[0].message).toBe('Several cards are named "Twin". Write an id: c7 or c8.');
  });

  it("are written so that they read back", () => {
    const deck = Object.fromEntries(names.map((_, index) => [`c${index}`, 2]));
    expect(odd.read(odd.write(deck))).toEqual(clean(deck));
  });
});

describe("a sideboard gives its cards of other parts, and leaves the rest out with a warning", () => {
  const xmlHead = '<?xml version="1.0" encoding="UTF-8"?>';
  it.each([
    ["typed", 3, lines("// Foxes", "3 Ember Fox", "SB: 2 Stone Ward", "SB: 1 Fox King")],
    ["MTGO text", 4, lines("", "3 Ember Fox", " ", "2 Stone Ward", "1 Fox King", "", "")],
    ["a comment", 3, lines("3 Ember Fox", "// Sideboard", "2 Stone Ward", "1 Fox King")],
    ["Arena without its last header", 4, lines("Deck", "3 Ember Fox (EMB) 12", "", "2 Stone Ward", "1 Fox King")],
    [
      "Arena",
      14,
      lines(
        ...["About", "Name 4 Ember Fox", "", "Commander", "1 Ember Fox (EMB) 12", ""],
        ...["Companion", "1 Fox King (EMB) 1", "", "Deck", "2 Ember Fox (EMB) 12", ""],
        ...["Sideboard", "2 Stone Ward (EMB) 3", "1 Fox King (EMB) 1"],
      ),
    ],
    ["Moxfield", 4, lines("3 Ember Fox (EMB) 12a *F*", "", "SIDEBOARD:", "2 Stone Ward (EMB) 3", "1 Fox King #Big")],
    ["Archidekt", 1, lines("2x Stone Ward (emb) 3 [Sideboard]", "3x Ember Fox [Burn]", "1x Fox King [Sideboard]")],
    [
      ".dek",
      5,
      lines(
        ...[xmlHead, '<Deck xmlns:xsd="http://www.w3.org/2001/XMLSchema">', "<NetDeckID>0</NetDeckID>"],
        '<Cards CatID="1" Quantity="3" Sideboard="false" Name="Ember&#32;Fox" />',
        '<Cards CatID="2" Quantity="2" Sideboard="true" Name="Stone Ward" />',
        '<Cards CatID="3" Quantity="1" Sideboard="true" Name="Fox King" /></Deck>',
      ),
    ],
    [
      ".cod",
      6,
      lines(
        ...["\uFEFF", xmlHead, `<cockatrice_deck version="1"><deckname>${"🦊".repeat(40)}</deckname>`],
        ...['<zone name="main"><card number="3" name="Ember Fox"/></zone>', '<zone name="side">'],
        ...['<card number="2" name="Stone Ward"/>', '<card number="1" name="Fox King"/>', "</zone></cockatrice_deck>"],
      ),
    ],
  ])("%s", (_, line, text) => {
    const message = expect.stringContaining("Left out 2 copies of Stone Ward");
    expect(rules.read(text)).toEqual({
      deck: { fox: 3, king: 1 },
      problems: [{ severity: "warning", line, card: "ward", message }],
    });
  });

  it("and says which of them are unknown", () => {
    expect(rules.read("SB: 1 Ston Ward\nSB: 1 Fox Kign").problems).toMatchObject([
      { severity: "warning", line: 1, suggestion: "Stone Ward" },
      { severity: "error", line: 2, suggestion: "Fox King" },
    ]);
  });
});

it.each([
  ["several blank lines", "1 fox\n\n1 ward\n\n1 vial"],
  ["two blank lines in a row", "1 fox\n1 ward\n\n\n1 vial"],
  ["a blank line after a comment", "// Mine\n\n1 fox\n1 ward\n1 vial"],
  ["a commander", "Commander\n1 fox\n\n1 ward\n1 vial"],
  ["the game's own headings", "Mazo\n1 fox\n1 ward\n\nEvolutions (0)\n1 vial"],
  [
    "Hearthstone's comments",
    lines(
      ...["### Sideboard", "# Class: Mage", "# Format: Wild", "#", "# 1x (1) Ember Fox", "# 1x (2) Stone Ward"],
      ...["# 1x (10) Æther Vial", "# ", "AAECAf0EAA==", "# ", "# To use this deck, copy it to your clipboard"],
    ),
  ],
])("with %s, all of it is the deck", (_, text) => {
  expect(rules.read(text)).toEqual(clean({ fox: 1, ward: 1, vial: 1 }));
});

it("a category with {noDeck} is left out, whatever its part", () => {
  const { deck, problems } = rules.read("1x Fox King [Maybeboard{noDeck}{noPrice},Creature]\n1x Ember Fox [Burn]");
  expect(deck).toEqual({ fox: 1 });
  expect(problems).toMatchObject([{ severity: "warning", line: 1, card: "king" }]);
});

it("a heading of the author's own is skipped with a warning", () => {
  const { deck, problems } = rules.read("Beasts (2)\n2 fox\n\nWalls:\n1 ward");
  expect(deck).toEqual({ fox: 2, ward: 1 });
  expect(problems.map(({ severity, line }) => `${severity} ${line}`)).toEqual(["warning 1", "warning 4"]);
});

it.each([
  ["nothing", " \n// later\n", "no cards", undefined],
  ["a picture", "\u0089PNG\0\0", "not a text file", undefined],
  ["a book", "1 fox\n".repeat(6000), "too long", undefined],
  ["XML that is cut short", '<Deck>\n<Cards Quantity="4" Name="Ember', "XML file is damaged", 2],
  ["a web page", "\n<html><body/></html>", "holds <html>", 2],
  ["XML with a wrong count", '<Deck>\n<Cards Quantity="four" Name="Ember Fox"/></Deck>', "not four", 2],
])("%s is refused", (_, text, cause, line) => {
  const { deck, problems } = rules.read(text);
  expect(deck).toEqual({});
  expect(problems.map((each) => [each.severity, each.line, each.message])).toEqual([
    ["error", line, expect.stringContaining(cause)],
  ]);
});

it("the typed form follows the sheets, and keeps cards that are not legal", () => {
  const deck = { queen: 1, gone: 2, ward: 3, fox: 1, vial: 0 };
  expect(rules.write(deck)).toBe("1 Ember Fox\n3 Stone Ward\n2x gone\n// Evolutions\n1 Fox Queen\n");
  expect(rules.write({ fox: 1, king: 1 }, "es")).toBe("1 Zorro de ascuas\n// Evoluciones\n1 Rey zorro\n");
});
