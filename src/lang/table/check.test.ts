import { expect, test } from "vitest";
import { loadSources } from "../../node/index.ts";
import { readRules } from "../index.ts";
import { namesVerb } from "../rules/verb-names.ts";
import { tableSchema } from "./schema.ts";

const skirmish = await loadSources("skirmish");

test("Skirmish's layout names only what it declares", () => {
  expect(readRules(skirmish).problems).toEqual([]);
});

test("each unknown name is reported with its place and a suggestion", () => {
  const yaml = `table:
  zones: { hnad: {} }
  stats: { hp: { max: maxHP } }
  verbs: { gain blok: {} }
  results: [{ label: Fights, scope: figth }, { label: Nothing }]
format: 1
uses: [combat]
flow: win
`;
  const { problems } = readRules({ ...skirmish, files: { "game.yaml": yaml } });
  expect(problems.map(({ line, column, message }) => `${line}:${column} ${message}`)).toEqual([
    '2:12 unknown zone "hnad"; did you mean "hand"?',
    '3:18 unknown stat or param "maxHP"; did you mean "maxHp"?',
    '4:12 unknown verb "gain blok"; did you mean "gain block"?',
    '5:30 unknown scope "figth"; did you mean "fight"?',
    "5:46 a result needs exactly one of zone, stat and scope",
  ]);
});

test("so is an unknown name in a widget's field, an action or a bot", () => {
  const yaml = `table:
  zones: { hand: { shows: dael, length: handSze, progress: blok } }
  actions: { end_trun: { place: bottom } }
  bots: { easy: gredy, normal: "search:0", hard: "search:1000" }
format: 1
uses: [combat]
flow: win
`;
  const { problems } = readRules({ ...skirmish, files: { "game.yaml": yaml } });
  expect(problems.map(({ line, column, message }) => `${line}:${column} ${message}`)).toEqual([
    '2:20 unknown verb "dael"; did you mean "deal"?',
    '2:33 unknown stat or param "handSze"; did you mean "handSize"?',
    '2:50 unknown stat "blok"; did you mean "block"?',
    '3:14 unknown action "end_trun"; did you mean "end_turn"?',
    '4:11 unknown bot "gredy"; did you mean "greedy"?',
    '4:24 unknown bot "search:0"; did you mean "search"?',
  ]);
});

test("a verb is named by whole words from its start", () => {
  expect(namesVerb("gain block", "gain {amount} block")).toBe(true);
  expect(namesVerb("gain block", "gain {amount} energy")).toBe(false);
  expect(namesVerb("dra", "draw {count}")).toBe(false);
});

test("a theme's colour is a colour and nothing more", () => {
  expect(tableSchema.safeParse({ theme: { sky: "#123", accent: "teal" } }).success).toBe(true);
  expect(tableSchema.safeParse({ theme: { sky: "red; position: fixed" } }).success).toBe(false);
});

test("and in a map, a screen, a sprite or a list of upgrading choices", () => {
  const yaml = `table:
  zones: { hand: { widget: map, row: cots, items: [crad] } }
  screens: { scopes: [figth] }
  sprites: { nobody: { image: a.png, columns: 2 } }
  upgrading: [prise]
format: 1
uses: [combat]
flow: choose 1 of hand as prize; win
`;
  const { problems } = readRules({ ...skirmish, files: { "game.yaml": yaml } });
  expect(problems.map(({ line, message }) => `${line} ${message}`).sort()).toEqual([
    "2 a map needs row, column and exits",
    '2 unknown kind "crad"; did you mean "card"?',
    '2 unknown stat "cots"; did you mean "cost"?',
    '3 unknown scope "figth"; did you mean "fight"?',
    expect.stringMatching(/^4 unknown card "nobody"/),
    '5 unknown choice "prise"; did you mean "prize"?',
  ]);
});
