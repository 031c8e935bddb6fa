import { describe, expect, it } from "vitest";
import { errorAt } from "../problems.ts";
import { collectSources } from "./collect.ts";
import { declarationsOf, gameWith, messages } from "./read.testing.ts";
import { readDeclarations } from "./read.ts";
import { withExcerpts } from "./source-text.ts";

const BASE = `format: 1
streams: [deck]
params: { size: 5, limit: 9 }
rules: always, nothing
checks: settle
zones:
  hand: { name: { en: hand, es: mano }, of: player, seen: controller, limit: limit }
verbs:
  hit {victim as fighter}:
    text: "Hit {victim}"
    does: stop
values:
  best of {cards as card list}: { is: first of cards, text: the best }
cards:
  - { id: wound, name: Wound, cost: 9, tags: status }
table:
  zones: { hand: { widget: fan, place: bottom } }
`;
const onBase = (yaml: string) => declarationsOf(gameWith(`uses: [base]\n${yaml}`, {}, { base: BASE }));

describe("a game on top of its modules", () => {
  it("overrides a verb's steps, and keeps its text and the types of its slots", () => {
    const [verb, ...others] = onBase("verbs:\n  hit {victim}: { does: win }").verbs;
    expect(others).toEqual([]);
    expect(verb).toMatchObject({
      id: "hit {victim as fighter}",
      does: { text: "win" },
      look: { text: { en: "Hit {victim}" } },
    });
  });

  it("adds a language to a name, and takes a field away with an empty value", () => {
    const [hand] = onBase("zones:\n  hand:\n    name: { fr: main }\n    limit:").zones;
    expect(hand?.look.name).toEqual({ en: { one: "hand" }, es: { one: "mano" }, fr: { one: "main" } });
    expect(hand).toMatchObject({ limit: undefined, seen: "controller", contents: "controller" });
  });

  it("adds up rules and streams, and replaces checks, params and values", () => {
    const game = onBase(
      "streams: [loot, deck]\nrules: always, stop\nchecks: stop\nparams: { size: 7 }\nvalues: { best: 3 }",
    );
    expect(game.streams.map(({ text }) => text)).toEqual(["deck", "loot"]);
    expect(game.rules.map(({ text }) => text)).toEqual(["always, nothing", "always, stop"]);
    expect(game.checks?.text).toBe("stop");
    expect(game.params.map(({ id, value }) => `${id}=${value}`)).toEqual(["size=7", "limit=9"]);
    expect(game.values).toMatchObject([{ id: "best", is: { text: "3" } }]);
  });

  it("overrides a module's card column by column, and its table at any depth", () => {
    const game = onBase("cards: { wound: { cost: 1 } }\ntable: { zones: { hand: { place: far } } }");
    expect(game.definitions).toMatchObject([
      { id: "wound", tags: [{ text: "status" }], cells: [{ items: [{ text: "1" }] }] },
    ]);
    expect(game.about.table).toEqual({ zones: { hand: { widget: "fan", place: "far" } } });
  });

  it("takes its tagline, help and credits from its own modules too, language by language", () => {
    const more = "format: 1\ntagline: { es: Corto }\nhelp: { en: Win, es: Gana }\ncredits: { en: Us, es: Nosotros }";
    const game = gameWith("languages: [en, es]\nuses: [more.yaml]\ntagline: Short", { "more.yaml": more });
    expect(declarationsOf(game).about).toMatchObject({
      tagline: { en: "Short", es: "Corto" },
      help: { en: "Win", es: "Gana" },
      credits: { en: "Us", es: "Nosotros" },
    });
  });

  it.each(["id: a", "name: A", "languages: [es]", "import: { tabs: [A] }"])("refuses %s in a module", (line) => {
    expect(messages(gameWith("uses: [more.yaml]", { "more.yaml": `format: 1\n${line}` }))).toEqual([
      `more.yaml:2:1 error: a module cannot set the game's "${line.split(":")[0]}"; move it to game.yaml`,
    ]);
  });

  it("reads modules that use each other once each", () => {
    const library = { a: "format: 1\nuses: b\nscopes: [day]", b: "format: 1\nuses: a\nscopes: [night]" };
    expect(declarationsOf(gameWith("uses: a", {}, library)).scopes.map(({ id }) => id)).toEqual(["night", "day"]);
  });
});

describe("short forms", () => {
  it("takes plain strings as the game's first language", () => {
    const game = declarationsOf(
      gameWith("languages: [es]\nname: El Dragón\nkinds: { pez: { name: { one: pez, many: peces } } }"),
    );
    expect(game.about).toMatchObject({ id: "el_dragon", name: { es: "El Dragón" }, players: { min: 1, max: 1 } });
    expect(game.kinds[0]?.look.name).toEqual({ es: { one: "pez", many: "peces" } });
  });

  it("reads needs as a condition, a map or a list", () => {
    const game = declarationsOf(gameWith("actions:\n  a: { needs: x }\n  b: { needs: [y, { that: z, reason: No }] }"));
    expect(game.actions.map(({ needs }) => needs.map(({ that, reason }) => [that.text, reason]))).toEqual([
      [["x", {}]],
      [
        ["y", {}],
        ["z", { en: "No" }],
      ],
    ]);
  });

  it("nests definitions in a list, and leaves their ids to the checker", () => {
    const game = declarationsOf(gameWith("cards:\n  - name: Null\n    moves: [win, { name: Bite, effect: lose }]"));
    expect(game.definitions).toMatchObject([
      { id: "null", cells: [{ items: [{ text: "win" }, { id: "", effect: { text: "lose" } }] }] },
    ]);
  });
});

describe("mistakes", () => {
  it.each([
    ["zone: {}", '1:1 error: unknown key "zone"; did you mean "zones"?'],
    ["zones: { hand: { limt: 3 } }", '1:18 error: unknown key "limt"; did you mean "limit"?'],
    [
      "zones: { hand: { seen: al } }",
      '1:24 error: "seen" must be all, controller or none, not the text "al"; did you mean "all"?',
    ],
    ["zones: { hand: { pile: yes } }", '1:24 error: "pile" must be true or false, not the text "yes"'],
    ["params: { size: five }", '1:17 error: "size" must be a number, not the text "five"'],
    ["players: 9", '1:10 error: "players" must be at most 8'],
    ["players: [4, 2]", '1:10 error: "players" must give the lower number first'],
    ["stats: { max hp: }", '1:10 error: rules cannot name "max hp"'],
    [
      "kinds: { a: { name: { en: { one: x, gendre: f } } } }",
      '1:37 error: unknown key "gendre"; did you mean "gender"?',
    ],
    ["actions: { a: { needs: { reason: No } } }", '1:24 error: "needs" needs "that"'],
    ["table: { zoens: {} }", '1:10 error: unknown key "zoens"; did you mean "zones"?'],
    ["verbs:\n  hit {a}:\n  hit {a as card}:", '3:3 error: "hit {a}" is already declared on line 2'],
    ["uses: [bsae]", '1:8 error: unknown library module "bsae"; did you mean "base"?'],
    ["uses: [constructor]", '1:8 error: unknown library module "constructor"'],
    ["sheets: [more.csv]", `1:10 error: the file "more.csv" is not in the game's folder`],
    ["sheets: [../cards.csv]", `1:10 error: "../cards.csv" is outside the game's folder`],
    ["sheets: [cards.ods]", `1:10 error: "cards.ods" is in LibreOffice's format; choose File > Save As`],
    ["cards: [{ id: a, image: /etc/a.png }]", `1:25 error: "/etc/a.png" is outside the game's folder`],
    ["languages: [en, es]\ncards: [{ name: Jab }]", '2:17 warning: the name of "jab" has no "es" translation'],
  ])("%s", (yaml, expected) => {
    expect(messages(gameWith(yaml, {}, { base: BASE }))).toEqual([expect.stringContaining(`game.yaml:${expected}`)]);
  });

  it("asks for the format and the flow, and refuses a newer format without a word on its keys", () => {
    const of = (text: string) => messages({ files: { "game.yaml": text }, library: {} });
    expect(of("name: A")).toEqual([
      expect.stringContaining('"format" is missing'),
      expect.stringContaining('no "flow"'),
    ]);
    expect(of("format: 2\nnovelty: 1")).toEqual([
      "game.yaml:1:9 error: this file is in format 2, and this Cardwright reads format 1; update Cardwright",
    ]);
    expect(messages({ files: {}, library: {} })).toEqual(["game.yaml:1:1 error: the game's folder has no game.yaml"]);
  });

  it("goes on after an unknown key, so that the checker can add its own", () => {
    const { declarations, problems } = readDeclarations(gameWith("nmae: A\nparams: { a: x }"));
    expect(declarations?.flow.text).toBe("win");
    expect(problems.map(({ excerpt }) => excerpt)).toEqual(["nmae: A", "params: { a: x }"]);
  });

  it("quotes and sorts problems from elsewhere", () => {
    const at = (file: string, line: number) => errorAt({ file, line, column: 1 }, "wrong");
    const sources = { files: { "game.yaml": "\uFEFFone\r\ntwo" }, library: { base: "three" } };
    const problems = withExcerpts(
      [at("library/base.yaml", 1), at("game.yaml", 2), at("game.yaml", 1), at("game.yaml", 1)],
      sources,
    );
    expect(problems.map(({ excerpt }) => excerpt)).toEqual(["one", "two", "three"]);
  });
});

describe("collectSources", () => {
  const library: Record<string, string> = { top: "format: 1\nuses: [base]", base: BASE, unused: "format: 1" };
  const collect = (yaml: string, asked: string[] = []) =>
    collectSources({
      file: (path) => {
        asked.push(path);
        return path === "game.yaml" ? `format: 1\n${yaml}` : "name\nJab";
      },
      module: (name) => {
        asked.push(name);
        return library[name];
      },
      moduleNames: () => Object.keys(library),
    });

  it("gathers what the game names, and nothing else", () => {
    const sources = collect("uses: [top]\nsheets: [{ file: ./more/a.csv }]");
    expect([Object.keys(sources.files), Object.keys(sources.library)]).toEqual([
      ["game.yaml", "more/a.csv"],
      ["top", "base"],
    ]);
  });

  it("gathers a word list that a module names", () => {
    const folder: Record<string, string> = {
      "game.yaml": "uses: [more.yaml]",
      "more.yaml": "words: { own: { list: own.txt } }",
      "own.txt": "cat",
    };
    expect(collectSources({ file: (path) => folder[path], module: () => undefined }).files).toEqual(folder);
  });

  it("never asks for a path outside the folder", () => {
    const asked: string[] = [];
    collect("uses: [../x]\nsheets: [../a.csv, /b.csv, 'C:\\c.csv', 'd\\..\\..\\e.csv']", asked);
    expect(asked).toEqual(["game.yaml"]);
  });

  it("brings the module that a misspelt name was meant to be, for the suggestion", () => {
    expect(messages(collect("uses: [bsae]"))).toEqual([expect.stringContaining('did you mean "base"?')]);
  });
});
