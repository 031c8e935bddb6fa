import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { blocksIn, readPage } from "../../tests/docs/pages.testing.ts";
import { readRules } from "../lang/index.ts";
import { loadSources, packagePath } from "../node/index.ts";
import { createPress } from "../node/press.ts";
import { editFace, facesIn, moveBox, removeFace } from "../web/studio/faces/face-file.ts";
import { cardOf } from "./card.ts";
import { drawCard } from "./faces/draw.ts";
import { planJob } from "./job.ts";
import { simulatorSheets } from "./output/pictures.ts";
import { element, toSvg } from "./output/svg.ts";
import { createProofer } from "./proofs.ts";
import { NOTHING_PRINTED, readRecord } from "./record.ts";
import { leaves } from "./shapes.ts";

const { library } = await loadSources("skirmish");
const ICONS = { sword: "M1 1h9v9z" };
const OPTIONS = { paper: "a4", bleed: 0, backs: undefined, saveInk: false, changed: false };
const HEAD = `format: 1
languages: [en, es]
flow: win
kinds: [card, enemy]
stats: { cost: { of: card }, starter: { of: card }, block: { about: Stops damage. } }
`;
const COMBAT = "format: 1\nuses: [combat]\nflow: win\n";
const SHEET =
  "name,name.es,cost,Qty,tags,text,Flavor,Flavor (es)\nJab,Golpe,1,3,quick,gain 2 block,Ouch,Ay\nNap,Siesta,,,,,,\n";

function read(yaml = "", csv = SHEET, head = HEAD) {
  return readRules({ library, files: { "game.yaml": `${yaml}\n${head}`, "cards.csv": csv } });
}

async function print({ yaml, csv, head, language = "en", files = {}, record = NOTHING_PRINTED, ...options } = {}) {
  const { rules, problems } = read(yaml, csv, head);
  expect(problems.filter(({ severity }) => severity === "error")).toEqual([]);
  const press = {
    ...createPress("."),
    file: async (path) => files[path],
    decode: async (bytes) => ({ bytes }),
    rasterize: async (svg) => svg,
  };
  return planJob(await createProofer(rules, ICONS, language, press), { ...OPTIONS, ...options }, record);
}

const texts = ({ shapes }) => leaves(shapes).flatMap((shape) => (shape.type === "text" ? shape.text.trim() : []));
const counts = ({ cards }) => Object.fromEntries(cards.map(({ id, copies }) => [id, copies]));
const faults = ({ problems }) => problems.map(({ at, name, ...fault }) => ({ line: at.line, ...fault }));
const face = (body) => `table:\n  faces:\n    card: ${body}\n`;

/** Where a point of each card on a page lands. */
function points({ shapes }, x, y) {
  return shapes
    .filter(({ shapes: [first] = [] }) => first?.type === "group" && first.shapes[0].clip)
    .map(({ matrix: [a, b, c, d, e, f] }) => [a * x + c * y + e, b * x + d * y + f]);
}

describe("a face", () => {
  test("shows stats, notes and fixed text in the language asked for, and leaves out empty boxes", async () => {
    const yaml = face(`{ boxes: { name: { at: [0, 0, 60, 9] }, flavor: { at: [0, 9, 60, 9] },
      price: { at: [0, 20, 60, 9], fill: teal, text: { en: "for {cost}", es: "por {cost}" } } } }`);
    const [jab, nap] = (await print({ yaml, language: "es" })).cards.map(({ drawing }) => drawing);
    expect(texts(jab)).toEqual(["Golpe", "Ay", "por", "1"]);
    expect(texts(nap)).toEqual(["Siesta"]);
    expect([jab, nap].map(({ shapes }) => leaves(shapes).some(({ fill }) => fill === "#008080"))).toEqual([
      true,
      false,
    ]);
  });

  test("of a tag wins over that of the kind, and takes what it lacks from the one that it is like", async () => {
    const yaml = `${face("{ size: mini, boxes: { name: { at: [0, 0, 40, 9] } } }")}    quick: { like: card, size: [50, 50], boxes: { name: { italic: true } } }`;
    const drawn = (await print({ yaml })).cards.map(({ drawing: { width, shapes } }) => [
      width,
      leaves(shapes).at(-1).font.italic,
    ]);
    expect(drawn).toEqual([
      [50, true],
      [44.5, false],
    ]);
  });

  test("draws icons in place of a stat's name, a whole word and a mark", async () => {
    const yaml = face(
      '{ icons: { block: sword, ax: sword, "{T}": sword }, boxes: { text: { at: [0, 0, 63, 80], size: 6 } } }',
    );
    const csv = "name,text\nA,{T}: 2 Block or {block} and ax but no axe\n";
    const [{ drawing }] = (await print({ yaml, csv })).cards;
    expect(texts(drawing)).toEqual([": 2", "or", "and", "but no axe"]);
    expect(leaves(drawing.shapes).filter(({ d }) => d === ICONS.sword)).toHaveLength(4);
  });

  test("marks a stat that a match has changed", async () => {
    const { easel } = (await print({ yaml: face("{ background: white, boxes: { cost: { at: [0, 0, 20, 9] } } }") }))
      .proofer;
    const live = drawCard(easel, cardOf(easel, easel.definition("jab"), { stats: { cost: 0 }, params: {} }));
    expect(leaves(live.shapes).find(({ type }) => type === "text")).toMatchObject({ text: "0", color: "#a31515" });
  });

  test("has each mistake reported at its place", () => {
    const { problems } = read(`table:
  copies: { crad: 2, enemy: startr }
  faces:
    quik: { font: runes }
    enemy: { like: enemy, image: ../secret.png }
    card:
      boxes:
        nmae: { at: [0, 0, 9, 9] }
        cost: { size: 9 }
        art: { at: [70, 0, 9, 9] }
        both: { at: [0, 0, 9, 9], column: cost, text: x }
        line: { at: [0, 0, 9, 9], text: "{flavr}" }
        artist: { at: [0, 0, 9, 9] }`);
    expect(
      problems
        .filter(({ file, message }) => file === "game.yaml" && !message.includes('"es"'))
        .map(({ line, severity, message }) => `${line} ${severity} ${message}`)
        .sort((one, other) => Number.parseInt(one, 10) - Number.parseInt(other, 10)),
    ).toEqual([
      '2 error unknown card, kind or tag "crad"; did you mean "card"?',
      '2 error unknown column "startr"; did you mean "starter"?',
      '4 error unknown kind or tag "quik"; did you mean "quick"?',
      '4 error unknown font "runes" (a font file gets its name under table.theme.fonts)',
      '5 error the face "enemy" is like itself',
      `5 error "../secret.png" is outside the game's folder; a game reads only its own files`,
      '8 error unknown column "nmae"; did you mean "name"?',
      '9 error the box "cost" needs "at": [left, top, width, height], in mm',
      '10 error the box "art" is off the card, which is 63.5 by 88.9 mm',
      '11 error the box "both" has "column" and "text"; keep one',
      '12 error unknown column "flavr"; did you mean "Flavor"?',
      '13 warning no card has anything in a column "artist"',
    ]);
  });

  test("in the manual prints Skirmish's cards with nothing to report", async () => {
    const [yaml] = blocksIn(readPage("docs", "card-faces.md"), "yaml");
    const csv = readFileSync(packagePath("games", "skirmish", "cards.csv"), "utf8")
      .replace("color\n", "color,flavor\n")
      .replace("#c0392b", "#c0392b,Plain steel.");
    const job = await print({ yaml, csv, head: COMBAT });
    expect([job.problems, texts(job.cards[0].drawing).at(-1), texts(job.back({ width: 63, height: 88 }))]).toEqual([
      [],
      "Plain steel.",
      ["game"],
    ]);
    const [copies] = blocksIn(readPage("docs", "printing.md"), "yaml");
    const counted = counts(await print({ yaml: copies, csv, head: COMBAT }));
    expect([counted.strike, counted.heavy, counted.surge]).toEqual([5, 2, undefined]);
  });
});

describe("a print", () => {
  test("takes copies from the sheet, a deck or a flag, and refuses a count that is no number", async () => {
    expect(counts(await print())).toEqual({ jab: 3, nap: 1 });
    expect(counts(await print({ copies: 2, only: ["quick"] }))).toEqual({ jab: 2 });
    expect(counts(await print({ deck: { nap: 4 } }))).toEqual({ nap: 4 });
    await expect(print({ csv: "name,Qty\nA,0\nB,two\n" })).rejects.toThrow(
      'cards.csv:3:1: error: "copies" must be a whole number',
    );
  });

  test("reports, by card, text that does not fit, characters that no font has, and missing pictures", async () => {
    const csv = `name,text,image\nLong,${"word ".repeat(300)},\nSnug,${"word ".repeat(60)}${"x".repeat(90)},\n龍 Дракон,Żółć ◆ ♠,\nLost,,art/lost.png\n`;
    const job = await print({ csv });
    expect(faults(job)).toEqual([
      { line: 2, card: "long", type: "overflow", box: "text" },
      { line: 4, card: job.cards[2].id, type: "characters", characters: "龍" },
      { line: 5, card: "lost", type: "picture", file: "art/lost.png", isMissing: true },
    ]);
    expect(texts(job.cards[0].drawing).at(-1)).toMatch(/…$/);
    expect(texts(job.cards[1].drawing).join("").replaceAll(" ", "")).toBe(`Snug${"word".repeat(60)}${"x".repeat(90)}`);
    const large = await print({ yaml: face("{ size: [200, 200] }"), bleed: 3, only: ["nap"] });
    expect([faults(large), large.pages]).toEqual([[{ line: 3, card: "nap", type: "size" }], []]);
  });

  test.each([
    ["a4", 0, 9],
    ["letter", 0, 9],
    ["a4", 3, 8],
    ["letter", 3, 6],
  ])("on %s with %i mm of bleed has %i cards a page, each with its back behind it", async (paper, bleed, perPage) => {
    for (const backs of ["long", "short"]) {
      const { pages } = await print({ paper, bleed, backs, deck: { jab: perPage + 2 } });
      expect(pages.map((page) => points(page, 0, 0).length)).toEqual([perPage, perPage, 2, 2]);
      const [, , front, back] = pages;
      const turnedOver = ([x, y]) => (backs === "long" ? [front.width - x, y] : [x, front.height - y]);
      // Seen from behind, a card's top left corner is its back's top right.
      const expected = points(front, 0, 0).map((point) => turnedOver(point).map((length) => expect.closeTo(length)));
      expect(points(back, 63.5 + 2 * bleed, 0)).toEqual(expected);
      const [[x, y]] = points(front, bleed, bleed).map((point) =>
        point.map((length) => Math.round(length * 1000) / 1000),
      );
      const marks = front.shapes.find(({ type }) => type === "path").d;
      expect(marks).toContain(`M${x} `);
      expect(marks).toContain(` ${y}L`);
    }
  });

  test("of what has changed has new looks and added copies, language by language", async () => {
    const csv = "name,Qty,text,image\nA,2,One,\nB,1,Two,\nC,1,,c.png\nD,1,Same,\n";
    const files = { "c.png": Uint8Array.of(1) };
    const record = readRecord((await print({ csv, files })).record());
    expect(counts(await print({ csv, files, record, changed: true, saveInk: true, bleed: 3 }))).toEqual({});
    const edited = {
      csv: `${csv.replace("A,2", "A,5").replace("Two", "Too")}E,1,,\n`,
      files: { "c.png": Uint8Array.of(2) },
      changed: true,
    };
    const second = await print({ ...edited, record });
    expect(counts(second)).toEqual({ a: 3, b: 1, c: 1, e: 1 });
    expect(counts(await print({ ...edited, record: readRecord(second.record()) }))).toEqual({});
    expect(counts(await print({ csv, files, record, changed: true, language: "es" }))).toEqual({
      a: 2,
      b: 1,
      c: 1,
      d: 1,
    });
    expect([readRecord("{"), readRecord('{ "format": 2, "cards": {} }')]).toEqual([undefined, undefined]);
  });

  test("keeps sheets within Tabletop Simulator's limits, with a place for the hidden card", async () => {
    const files = {};
    for await (const { name, bytes } of simulatorSheets(await print({ deck: { nap: 70 } }))) files[name] = bytes;
    expect(new TextDecoder().decode(files["sheets.txt"])).toMatch(
      /Width: 10, Height: 7, Number: 69\n.*Width: 2, Height: 2, Number: 1\n/,
    );
    expect(files["sheet-1.png"]).toContain('width="4090" height="4011"');
  });

  test("keeps markup in a name as text", async () => {
    const [{ drawing }] = (await print({ csv: "id,name\na,</g><b>&\n" })).cards;
    const svg = toSvg(drawing, 1, 1, {
      prefix: "s",
      picture: () => undefined,
      text: ({ text }) => element("text", {}, text),
    });
    expect(svg).toContain("<text>&#60;/g&#62;&#60;b&#62;&#38;</text>");
  });
});

test("the studio edits a face and leaves every other byte of the file", () => {
  const before = "# Mine\r\ntable:\r\n  pace: 9 # quick\r\n\r\n# Last\r\nflow: win\r\n";
  let text = editFace(before, "card", [
    [["boxes", "name"], { at: [1, 2, 30, 4] }],
    [["boxes", "tag"], { at: [1, 2, 3, 4], text: "5", fill: "#123" }],
    [["icons", "{T}"], "sword"],
  ]).replace("30, 4] }", "30, 4] } # top");
  text = editFace(text, "card", [
    [
      ["boxes", "name", "at"],
      [0, 0.5, 9, 9],
    ],
    [["boxes", "tag", "fill"], undefined],
    [["size"], "mini"],
  ]);
  text = moveBox(text, "card", "name", 1);
  expect(text.replaceAll("\r\n", "\n")).toBe(`# Mine
table:
  pace: 9 # quick
  faces:
    card:
      boxes:
        tag: { at: [1, 2, 3, 4], text: "5" }
        name: { at: [0, 0.5, 9, 9] } # top
      icons:
        "{T}": sword
      size: mini

# Last
flow: win
`);
  expect(editFace(text, "card", [[["size"], [1, 1]]])).toBeUndefined();
  const emptied = removeFace(text, "card");
  expect(emptied).toBe(before.replace("quick", "quick\r\n  faces: {}"));
  expect([...facesIn(editFace(emptied, "back", [[["frame"], "gold"]]))]).toEqual([["back", { frame: "gold" }]]);
});
