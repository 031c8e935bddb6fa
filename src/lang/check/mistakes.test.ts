import { expect, test } from "vitest";
import { loadSources } from "../../node/index.ts";
import { readRules } from "../index.ts";

const { library } = await loadSources("skirmish");

function problemsIn(yaml) {
  const files = { "game.yaml": `${yaml}\nformat: 1\nuses: [combat]\n` };
  return readRules({ files, library }).problems.map(({ line, column, message }) => `${line}:${column} ${message}`);
}

/** The steps start at line 2, column 3. */
const inFlow = (steps) => problemsIn(`flow: |\n${steps.replace(/^/gm, "  ")}`);

test.each([
  ["dael 6 to enemy", '2:3 unknown verb "dael"; did you mean "deal"?'],
  ["whenever draw, win", '2:3 unknown verb "whenever"; did you mean "after"?'],
  [
    "draw 1 then win",
    '2:10 expected the end of the step, but found "then"; put ";" between steps; write "draw {count}"',
  ],
  ["draw health of you", '2:8 unknown stat or zone "health"; did you mean "hp"?'],
  ["raise poison of you by 1", '2:9 unknown stat "poison"; if it is new, declare it under "stats"'],
  ["deal 6 to enmy", '2:13 unknown name "enmy"; did you mean "enemy"?'],
  ["deal 6", '2:9 expected "to", but the line ends; write "deal {amount} to {victim}"'],
  ["deal enemy to 6", "2:8 expected a number, but this is an enemy"],
  ["discard 2", "2:11 expected a card, but this is a number"],
  ["discard enemy", "2:11 expected a card, but this is an enemy"],
  ["draw count of hand of enemy", '2:17 an enemy has no zone "hand"; a player has'],
  ["draw cost of you", '2:8 a fighter or player or enemy has no stat "cost"; a card has'],
  ["draw blok of you", '2:8 unknown stat or zone "blok"; did you mean "block"?'],
  ["draw block", '2:8 say whose "block" this is, as in "block of you"'],
  ["draw cost of hand", '2:16 this is a list; pick one of it, or write "sum of cost in ..."'],
  ["move enemy to hand", "2:17 this zone holds a card, never an enemy"],
  ["if hand is empty, win", '2:11 in place of "is empty", put "no" in front, as in "no hand"'],
  ["if enemy exists, win", '2:12 in place of "exists", put "any" in front, as in "any hand"'],
  ["if enemy is not none, win", '2:12 in place of "is not none", put "any" in front, as in "any hand"'],
  ["if enemy != you, win", '2:6 "!=" compares numbers; write "is not"'],
  ["remove random 2 hand", '2:19 expected "of", but found "hand"'],
  [
    "discard card",
    '2:11 expected a card, but each of these is the definition of a card; for those in a zone, write "card in ZONE"',
  ],
  ["if 3, win", "2:6 expected a condition, but this is a number"],
  ["if any hand: win", '2:14 expected a comma, but found ":"; rules use a comma, not a colon'],
  ["otherwise win", '2:3 "otherwise" needs "if", "may" or "try" just before it'],
  ["draw 1\n  draw 2", "3:5 this line is indented, but the line above it takes no steps"],
  ["stop repeating", '2:3 "stop repeating" belongs inside "repeat", "while" or "for each"'],
  ["end figth", '2:7 unknown scope "figth"; did you mean "fight"?'],
  ["raise handSize by 1", '2:9 "handSize" cannot be changed outright; put "always," or a duration before this'],
  ["after draw, win", '2:3 inside a step, a standing rule needs "until end of ..." or "from now on" before it'],
  ["from now on, after gain, win", '2:22 this could be "gain {amount} block" or "gain {amount} energy"'],
  [
    "let all = [hand]; from now on, after draw, discard all",
    '2:54 "all" is a list, which a rule that runs later cannot keep',
  ],
  [`draw ${"(".repeat(500)}1`, '2:58 rules nest at most 100 deep on a line; write "draw {count}"'],
])("%s", (steps, problem) => {
  expect(inFlow(steps)).toEqual([problem]);
});

test("every mistake is reported at once, and none twice through a name that it spoils", () => {
  expect(
    inFlow("let n = blok of you\ndraw n\nlet m = = 2\ndraw m\nif hand, dael 1 to enemy\nif hand\n  discard 1").map(
      (problem) => problem.split(" ")[0],
    ),
  ).toEqual(["2:11", "4:11", "6:12", "7:6", "8:13"]);
});

test("what a spreadsheet types into a rule is read as meant", () => {
  const rule = "Deal 2 × 3 − 1 to enemy; create “Heavy blow” in\u00a0hand.";
  expect(problemsIn(`flow: ${rule}\ncards: [{ name: Heavy blow }]`)).toEqual([]);
});

test("a value may not use chance, or itself", () => {
  expect(problemsIn("flow: win\nvalues:\n  luck: count of random 2 of hand\n  one: two\n  two: one")).toEqual([
    expect.stringMatching(/^3:18 "random" works only in a step/),
    '5:8 the value "one" depends on itself',
  ]);
});

test("a slot with no type is a number, and the message says how to give it one", () => {
  expect(problemsIn("flow: win\nverbs:\n  zap {foe}:\n    does: lower hp of foe by 1")).toEqual([
    expect.stringMatching(/^4:23 a number has no "hp" .*\{foe as card\}/),
  ]);
});

test("a sheet's numbers and headings are checked", () => {
  expect(
    problemsIn("flow: win\ncards:\n  - { id: a, cost: two }\n  - { id: b, cost: -1 }\n  - { id: c, cots: 1 }"),
  ).toEqual([
    '3:20 "cost" must be a number or a param, not "two"',
    '4:20 "cost" cannot be below 0, unless the stat is declared "signed"',
    '5:14 no rule reads "cots" here; did you mean "cost"?',
  ]);
});

test("a trigger on a card that never stays in play gets a warning", () => {
  expect(problemsIn('flow: win\ncards:\n  - { id: a, effect: "after play by you, draw 1" }')).toEqual([
    expect.stringMatching(/^3:23 this rule works only in an active zone, and none holds a card/),
  ]);
});

test("a row that would silently do nothing gets a warning", () => {
  const cards =
    "  - { id: a, tags: reward }\n  - { id: b, tags: rewards }\n  - { id: c, kind: enemy, health: 9, intents: [{ weight: 2 }] }";
  expect(problemsIn(`flow: create reward in deck\ncards:\n${cards}`)).toEqual([
    '4:20 no rule reads the tag "rewards"; did you mean "reward"?',
    '5:27 no rule reads "health" here; did you mean "hp"?',
    '5:50 no rule reads "weight" here; if it is a stat, declare it under "stats"',
  ]);
});

test("a row cannot take an id of the engine's", () => {
  expect(problemsIn("flow: win\ncards: [{ name: Table }]")).toEqual([
    expect.stringContaining('the id "table" is the engine\'s own'),
  ]);
});

test("a keyword is tested with has", () => {
  expect(problemsIn("flow: if first of hand is quick, win\nkeywords: { quick: { of: card } }")).toEqual([
    '1:10 "quick" is a keyword; write "has quick"',
  ]);
});

test("a stat of the table that a param would hide is warned of", () => {
  expect(problemsIn("stats: { lives: {} }\nparams: { lives: 3 }\nflow: win")).toEqual([
    '1:10 "lives" alone reads the param of that name, not this stat; rename one',
  ]);
});

test("a prompt reads only numbers of the table and of a player", () => {
  const [problem] = problemsIn('flow: choose 1 of hand as gift\nprompts: { gift: "Give one of {cost}" }');
  expect(problem).toMatch(/^1:7 in the prompt "gift": unknown slot "cost".*\{hp\}/);
});
