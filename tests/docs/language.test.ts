import { expect, test } from "vitest";
import { compileGame, createRandom } from "../../src/engine/index.ts";
import { readRules } from "../../src/lang/index.ts";
import { formatProblem } from "../../src/lang/problems.ts";
import { createWording } from "../../src/lang/wording/wording.ts";
import { loadSources } from "../../src/node/index.ts";
import { blocksIn, examplesIn, readPage } from "./pages.testing.ts";

const page = readPage("docs", "language.md");
const skirmish = await loadSources("skirmish");
const { library } = skirmish;
const [sandbox = ""] = blocksIn(page, "yaml");

const effects = [
  ...blocksIn(page, "rules"),
  ...examplesIn(page, ["Step", "Heading", "Standing rule"]),
  ...examplesIn(page, ["Expression", "Selector"]).map((expression) => `let result = ${expression}`),
  ...examplesIn(page, ["Condition"]).map((condition) => `if ${condition}, draw 1`),
  "ambush unless bribe 2",
];

/** Plays the card from the hand, with a second copy on the board, and then goes on at random. */
function playOut(effect, edit = (yaml) => yaml) {
  const card = JSON.stringify({ id: "example", kind: "creature", effect });
  const lines = [{ file: "script", line: 1, column: 1 }];
  const scripts = [
    { text: "create [imp, example] in board; set gold to 2; remove hand; create example in hand", lines },
  ];
  const game = compileGame(
    { files: { "game.yaml": `${edit(sandbox)}  - ${card}\n` }, library },
    { scripts, probes: [] },
  );
  const match = game.simulate({ seed: "manual" });
  const random = createRandom("manual", "bot");
  match.runScript(0, 0);
  match.choose(0);
  for (let step = 0; step < 20 && match.seat >= 0; step++) match.choose(random.below(match.optionCount));
  return { game, match };
}

test("the page has examples of every sort", () => {
  expect(effects.length).toBeGreaterThan(80);
});

test.each(effects)("this loads, has card text and runs: %s", (effect) => {
  const { game, match } = playOut(effect);
  expect([match.outcome?.fault, match.loop, ...match.audit(), ...game.warnings].filter(Boolean)).toEqual([]);
  expect(createWording(game.rules, "es").plainCard("example")).toMatch(effect === "settle" ? /^$/ : /^[^{}]+$/);
});

test("the two spellings of the first example are one rule", () => {
  const texts = blocksIn(page, "rules").map((effect) =>
    createWording(playOut(effect).game.rules, "en").plainCard("example"),
  );
  expect(texts[0]).toContain("4 damage");
  expect(texts[1]).toBe(texts[0]);
});

test.each(examplesIn(page, ["Policy"], 1).filter((code) => code.includes(": ")))("this policy runs: %s", (policy) => {
  const zone = policy.startsWith("full") ? "hand" : "draw";
  const { match } = playOut("draw 30", (yaml) =>
    yaml.replace("zones:\n", `params: { handLimit: ${zone === "hand" ? 3 : 40} }\nzones:\n  ${zone}:\n    ${policy}\n`),
  );
  expect([match.outcome?.fault, ...match.audit()].filter(Boolean)).toEqual([]);
});

test("the mistake on the page is the one that is reported", () => {
  const files = { ...skirmish.files, "cards.csv": skirmish.files["cards.csv"].replace("deal 6", "dael 6") };
  const [heading] = readRules({ files, library }).problems.map(formatProblem).join("\n").split("\n");
  expect(blocksIn(page, "text")).toEqual([`${heading}\n`]);
});
