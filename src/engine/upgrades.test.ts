import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readRules } from "../lang/index.ts";
import { formatPlace } from "../lang/problems.ts";
import { collectSources } from "../lang/read/collect.ts";
import { createWording } from "../lang/wording/wording.ts";
import { Table } from "./games.testing.ts";
import { compileGame } from "./index.ts";

const moduleText = (name) => readFileSync(new URL(`../../library/${name}.yaml`, import.meta.url), "utf8");
const sourcesOf = (files) => collectSources({ file: (path) => files[path], module: moduleText });
const faults = (files) => readRules(sourcesOf(files)).problems.map((each) => `${formatPlace(each)} ${each.message}`);

describe("a game's own modules", () => {
  const game = "format: 1\nuses: [rules/a.yaml]\nflow: say 1; may say 2; say 3; win";

  test("use one another and the library, override in order, and travel in a save", () => {
    const files = {
      "game.yaml": game,
      "rules/a.yaml":
        "format: 1\nuses: [./rules/b.yaml, piles]\nrules: before say, multiply amount by factor\nparams: { factor: 10 }",
      "rules/b.yaml": "format: 1\nuses: [rules/a.yaml]\nparams: { factor: 2 }\nverbs:\n  say {amount}:",
      "rules/unused.yaml": "nonsense",
    };
    expect(Object.keys(sourcesOf(files).files)).toEqual(["game.yaml", "rules/a.yaml", "rules/b.yaml"]);
    expect(new Table(compileGame(sourcesOf(files))).reload().do("branch 0").said).toBe("10 20 30");
  });

  test.each([
    [undefined, 'game.yaml:2:8 the file "rules/a.yaml" is not in the game\'s folder'],
    ["uses: [../b.yaml]", 'rules/a.yaml:2:8 "../b.yaml" is outside the game\'s folder'],
    ["uses: [rules/b]", "rules/a.yaml:2:8 a module of the game's own is named with its ending"],
    ["uses: [game.yaml]", "rules/a.yaml:2:8 game.yaml is the game itself"],
    ["sheets: [x.csv]", "rules/a.yaml:2:9 a module has no sheets; list them in game.yaml"],
    ["verbs:\n  say {amount}: { does: sya 1 }", 'rules/a.yaml:3:25 unknown verb "sya"'],
    ["verbs:\n  say {amount}:\ntable: { stats: { hp: { widget: bar } } }", 'rules/a.yaml:4:19 unknown stat "hp"'],
  ])("name their file in an error: %s", (yaml, message) => {
    const files = { "game.yaml": game, "rules/a.yaml": yaml && `format: 1\n${yaml}` };
    expect(faults(files).join("\n")).toContain(message);
  });
});

describe("upgrades", () => {
  const cards = `id,name,name.es,tags,cost,effect,text,Cost+,effect+,name+.es
jab,Jab,Golpe,quick,1,say 4,,,say 6,Golpazo
bell,Bell,Campana,quick,2,"after show this, say cost of this",,1,,
rock,Rock,Roca,quick,0,,,,,`;
  const filesOf = (flow, sheet = cards) => ({
    "cards.csv": sheet,
    "game.yaml": `format: 1\nuses: [upgrades]\nstats: { cost: { of: card } }
verbs:\n  say {amount}:\n  show {card}:\nflow: ${flow}; win`,
  });
  const play = (flow) => new Table(compileGame(sourcesOf(filesOf(flow))));

  test("change only what the marked columns say, and last through a save", () => {
    const flow =
      "create [jab, bell, bell] in hand; upgrade bottom 2 of hand; may nothing; resolve first of hand; show hand";
    expect(play(flow).reload().do("branch 0").said).toBe("6 jab_plus bell_plus 1 bell 2");
  });

  test("are in no pool, still count as their card, and happen once", () => {
    const counts = ["quick", "card", "jab in hand", "jab_plus in hand", "quick in hand", "(hand where can upgrade it)"];
    const flow = `create [jab, jab, rock] in hand; repeat 2, upgrade first of hand; ${counts.map((list) => `say count of ${list}`).join("; ")}`;
    expect(play(flow).said).toBe("3 3 2 1 3 1");
  });

  test("are named after their card, and linked to it", () => {
    const { rules } = readRules(sourcesOf(filesOf("nothing")));
    const names = (code) => ["jab_plus", "bell_plus"].map((id) => createWording(rules, code).name("definition", id));
    expect([...names("en"), ...names("es")]).toEqual(["Jab+", "Bell+", "Golpazo", "Campana+"]);
    expect(rules.definitions.slice(3).map(({ upgrade, base }) => upgrade ?? base)).toEqual([
      ...["jab_plus", "jab", "bell_plus", "bell"],
      undefined,
    ]);
  });

  test("do not keep text that was written for the old effect", () => {
    const sheet = "id,effect,text,effect+,cost+\na,say 1,Say one.,say 2,\nb,say 1,Say one.,,1";
    const wording = createWording(readRules(sourcesOf(filesOf("nothing", sheet))).rules, "en");
    expect(["a_plus", "b_plus"].map((id) => wording.plainCard(id))).toEqual(["Say 2.", "Say one."]);
  });

  test("have their mistakes named at the cell", () => {
    expect(faults(filesOf("nothing", "id,kind+,cost+,effect+\na,foe,x,sya 1"))).toEqual([
      'cards.csv:1:4 an upgrade cannot change a card\'s kind; remove "kind+"',
      'cards.csv:2:7 "cost" must be a number or a param, not "x"',
      'cards.csv:2:9 unknown verb "sya"; did you mean "say"?',
    ]);
  });
});
