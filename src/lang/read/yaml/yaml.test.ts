import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { declarationsOf, gameWith, messages, startsOf } from "../read.testing.ts";
import { readDeclarations } from "../read.ts";

describe("where each line of a rule starts", () => {
  it.each([
    ["plain", "score: a + b", "a + b", ["1:8"]],
    ["quoted", "score: 'a + b'", "a + b", ["1:9"]],
    ["with an escape", 'score: "a\\n  b"', "a\n  b", ["1:9", "1:12"]],
    ["a block", "score: | # note\n\n   a\n     b\n", "\na\n  b", ["2:1", "3:4", "4:4"]],
    ["a block with its indent stated", "score: |2\n    a\n  b", "  a\nb", ["2:3", "3:3"]],
    ["Windows line ends", "score: |\r\n  a\r\n  b\r", "a\nb", ["2:3", "3:3"]],
    ["an alias", "checks: &same a\nscore: *same", "a", ["1:15"]],
  ])("%s", (_, yaml, text, starts) => {
    const { score } = declarationsOf(gameWith(yaml));
    expect([score?.text, startsOf(score)]).toEqual([text, starts]);
  });
});

describe("YAML's traps", () => {
  it.each([
    [
      "verbs: { hit: { does: repeat 2, win } }",
      '1:31 error: a comma ends a value inside { }; put it in quotes: "repeat 2, win"',
    ],
    ["name: { en: Here, there }", '1:17 error: a comma ends a value inside { }; put it in quotes: "Here, there"'],
    [
      "cards: [{ id: a, moves: [repeat 2, win] }]",
      '1:34 error: a comma ends an item inside [ ], which cuts this rule off after "repeat 2"',
    ],
    ["checks:\n  settle\n  win", "2:3 error: YAML joins these lines into one"],
    ["checks: >\n  settle\n  win", "2:3 error: YAML joins these lines into one"],
    ['checks: "settle\n  win"', "1:10 error: YAML joins these lines into one"],
    ["cards:\n  - id: a\n    moves:\n      - settle\n        win", "4:9 error: YAML joins these lines into one"],
    ["name: Deck #1", '1:12 warning: "#" starts a comment in YAML, so "#1" is ignored'],
    ["kinds:\n  a:\n    color: #ff0000", '3:12 error: "#" starts a comment in YAML, so "#ff0000" is ignored'],
    ["help: Draw {n, plural, other { # cards}}", '1:32 error: "#" starts a comment'],
    ["checks: if a: win", '1:13 error: ": " starts a map in YAML'],
    ["checks:\n  if a: win", '2:3 error: ": " starts a map in YAML'],
    ["cards:\n  - id: a\n    moves:\n      - if a: win", '4:9 error: ": " starts a map in YAML'],
    ["help: {amount} damage", "error: { and [ start a map or a list in YAML"],
    ["help: { en: Deal {amount} damage }", "error: { and [ start a map or a list in YAML"],
    ["score: [a, b]", '1:8 error: "score" must be text, not a list; put text that starts with "[" in quotes'],
    ["params:\n\tsize: 1", "2:1 error: YAML is indented with spaces, and this line has a tab"],
    ["params:\n  a: 1\n   b: 2", "3:4 error: this line is indented under a key that already has a value"],
    ["name: A\nname: B", '2:1 error: "name" is given twice'],
    ['name: "A', "1:7 error: this quote is never closed"],
    ["name: *Star*", '1:7 error: "*" starts an alias in YAML'],
    ["name: !Bang it", '1:7 error: "!" starts a tag in YAML'],
    ["name:\u00A0A", '1:1 error: ":" must be followed by a plain space'],
    ['players: "2"', '1:11 error: "players" is a number; remove the quotes'],
    ["name:A", '1:1 error: expected "key: value" here'],
  ])("%s", (yaml, expected) => {
    expect(messages(gameWith(yaml))).toEqual([expect.stringContaining(expected)]);
  });

  it("leaves real comments, and prose over several lines, alone", () => {
    const { about } = declarationsOf(gameWith("name: Duel # for now\nhelp: Win\n  the game.\nscopes: { turn, round }"));
    expect([about.name, about.help]).toEqual([{ en: "Duel" }, { en: "Win the game." }]);
  });
});

describe("aliases", () => {
  it("merges one map into another", () => {
    const { zones } = declarationsOf(
      gameWith("zones:\n  a: &pile { pile: true, seen: none }\n  b: { <<: *pile, seen: all }"),
    );
    expect(zones[1]).toMatchObject({ pile: true, seen: "all" });
  });

  it.each([
    [
      "multiply",
      [
        "a0: &a0 [x, x]",
        ...Array.from({ length: 20 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}, *a${n}]`),
      ].join("\n"),
    ],
    ["hold themselves", "a: &a [*a, *a]"],
  ])("stops those that %s", (_, yaml) => {
    expect(messages(gameWith(yaml))).toEqual([expect.stringContaining("aliases (*name) repeat too much")]);
  });
});

it("answers any jumble with problems that have a place, and never throws", () => {
  const pieces = [
    "\n",
    "\n  ",
    ": ",
    "- ",
    ",",
    "{",
    "}",
    "[",
    "]",
    '"',
    "|",
    "&a ",
    "*a",
    "#",
    "1",
    "name",
    "cards",
    "verbs",
    "id",
  ];
  const jumble = fc
    .array(fc.constantFrom(...pieces, "effect", "__proto__", "table", "needs", ";"), { maxLength: 20 })
    .map((all) => all.join(""));
  fc.assert(
    fc.property(jumble, fc.boolean(), (text, asSheet) => {
      const { declarations, problems } = readDeclarations(
        asSheet ? gameWith("", { "cards.csv": text }) : gameWith(text),
      );
      expect(declarations !== undefined || problems.length > 0).toBe(true);
      for (const problem of problems) expect(problem.column).toBeLessThanOrEqual((problem.excerpt?.length ?? -1) + 1);
    }),
    { numRuns: 1000, seed: 1 },
  );
});
