import { describe, expect, it } from "vitest";
import { compileGame } from "../../engine/index.ts";
import { Runner } from "../../lab/runner.ts";
import { loadSources, sourcesOf } from "../../node/sources.ts";
import { formatProblem } from "../problems.ts";
import { unautomatedWarning } from "../rules/unautomated.ts";
import { workbookOf } from "../workbook/workbook.testing.ts";
import { csvOf, exportedCards, xlsxOf } from "./export.ts";
import { downloadAddress } from "./link.ts";
import { freeGame } from "./new-game.ts";
import { planImport } from "./plan.ts";
import { openSource } from "./source.ts";

const NEW = { "game.yaml": freeGame("Grove") };

function bring(sheet, files = NEW, choices = {}, paths = Object.keys(files)) {
  const source =
    typeof sheet === "string" ? openSource("in.csv", new TextEncoder().encode(sheet)) : openSource("in.xlsx", sheet);
  const plan = planImport(source, { sources: sourcesOf(files), paths }, choices);
  return { ...plan, after: { ...files, ...plan.files }, messages: plan.problems.map(formatProblem) };
}

const cardsIn = (files) =>
  compileGame(sourcesOf(files))
    .rules.definitions.filter(({ at }) => at.file.startsWith("cards"))
    .map(({ id, kind, stats, notes, text }) => ({ id, kind, ...stats, ...notes, ...text }));

describe("an import into a new game", () => {
  it("matches headings, declares numbers and types, and takes prose under Effect for text", () => {
    const { after, messages, unautomated } = bring(
      "My cards;v2\nCard Name;Type;Qty;Mana Cost;Odds;Effect;Flavour\nFox;Counter;2;3;-1,5;Bite, then run.;Red\nPlayer;Beast;1;;;Wait.;",
    );
    expect([messages, unautomated]).toEqual([[], 2]);
    expect(cardsIn(after)).toEqual([
      { id: "fox", kind: "card_counter", copies: 2, mana_cost: 3, odds: -1.5, en: "Bite, then run.", Flavour: "Red" },
      { id: "player_card", kind: "beast", copies: 1, en: "Wait." },
    ]);
  });

  it("reads a tab for each type, and lists the tabs that it skips", () => {
    const book = workbookOf({
      Beasts: [["Name"], ["Fox"]],
      Spells: [["Title"], ["Zap"]],
      Stats: [
        ["Name", "Wins"],
        ["Fox", 3],
      ],
      Ideas: [["Some thoughts"], ["More"]],
      Old: { rows: [["Name"], ["Owl"]], hidden: true },
      Blank: [],
    });
    const { after, tabs } = bring(book);
    expect(cardsIn(after).map(({ id, kind }) => `${id} ${kind}`)).toEqual(["fox beasts", "zap spells"]);
    expect(tabs.map(({ skipped }) => skipped)).toEqual([undefined, undefined, "noCards", "noCards", "hidden", "empty"]);
    expect(bring(book, NEW, { tabs: ["old"] }).added.map(({ name }) => name)).toEqual(["Owl"]);
  });

  it.each([
    ["Fox,Bite\nOwl,Hoot", {}, 'no heading is matched to "name"'],
    [
      "Name,Text\nFox,a\nfox!,b",
      {},
      'in.csv:3:1: error: two cards have the id "fox": this one on row 3, and the one in in.csv, row 2',
    ],
    ["Name,Size\nFox,2-Jan", {}, '"2-Jan" is a date'],
    ["Name,Size,Size\nFox,1,2", {}, "this card has two cells for"],
    ["Name,A,B\nFox,x,y", { columns: { A: "text", B: "text" } }, '"A" and "B" are both matched to "text"'],
  ])("refuses %j", (sheet, choices, message) => {
    const { files, messages } = bring(sheet, NEW, choices);
    expect([files, messages[0]]).toEqual([undefined, expect.stringContaining(message)]);
  });
});

describe("an import into a game that has cards", () => {
  const sheet = "id;Title;Text;effect;Artist\r\n# Animals\r\nf1;Fox;Old;draw 1;Ana\r\nowl;Owl;Hoot;;\r\n";
  const game = { ...NEW, "cards.csv": sheet };
  const incoming = "Name,Text,Artist\nFox,New; better,\nElk,Run,";

  it("changes and adds, and keeps the cards, cells, columns and comments that the sheet lacks", () => {
    const { files, changed, kept } = bring(incoming, game);
    expect(files).toEqual({ "cards.csv": `${sheet.replace("Old", '"New; better"')};Elk;Run;;\r\n` });
    expect(changed).toEqual([{ id: "f1", name: "Fox", cells: [{ column: "text", from: "Old", to: "New; better" }] }]);
    expect(kept.map(({ name, cells }) => [name, cells.length])).toEqual([
      ["Fox", 1],
      ["Owl", 0],
    ]);
  });

  it("removes and clears only when told to replace", () => {
    expect(bring(incoming, game, { replace: true }).files["cards.csv"].split("\r\n").slice(1)).toEqual([
      "# Animals",
      'f1;Fox;"New; better";draw 1;',
      ";Elk;Run;;",
      "",
    ]);
  });

  it("changes a YAML sheet in place, and leaves alone a file that the game does not read", () => {
    const files = {
      "game.yaml": `${NEW["game.yaml"]}sheets: [own.yaml]\n`,
      "own.yaml": "- name: Fox # red\n  text: Old\n",
    };
    const { after } = bring("Name,Text\nFox,New\nElk,Run", files, {}, [...Object.keys(files), "cards.csv"]);
    expect(after).toMatchObject({
      "own.yaml": "- name: Fox # red\n  text: New\n",
      "cards-2.csv": "name,text,effect\nElk,Run,\n",
    });
    expect([after["cards.csv"], after["game.yaml"]]).toEqual([
      undefined,
      expect.stringContaining("[own.yaml, cards-2.csv]"),
    ]);
  });

  it("reports the errors that the game would have", () => {
    expect(bring("Name,Effect\nOwl,drwa 1", game).messages).toEqual([expect.stringContaining('did you mean "draw"?')]);
  });
});

describe("an export", () => {
  const texts = [
    "=1+1",
    "+2 luck",
    "-1 each",
    "@you",
    "'=x",
    '="a"',
    "1/2",
    "007",
    'a "b", c;\nd',
    "<b>é</b> & _x000D_",
    "3",
  ];
  const files = {
    "game.yaml": `${NEW["game.yaml"]}cards: ${JSON.stringify(texts.map((text, id) => ({ name: `c${id}`, text })))}`,
  };
  const { rows } = exportedCards(sourcesOf(files));

  it("has no cell that a spreadsheet would run or convert", () => {
    const cells = csvOf(rows)
      .split("\r\n")
      .slice(1, 9)
      .map((line) => line.slice(3));
    expect(cells).toEqual(["'=1+1", "'+2 luck", "'-1 each", "'@you", "''=x", `"'=""a"""`, '"=""1/2"""', '"=""007"""']);
  });

  it.each([
    ["CSV", csvOf],
    ["xlsx", xlsxOf],
  ])("reads back unchanged from %s", async (_, write) => {
    expect(cardsIn(bring(await write(rows)).after).map(({ en }) => en)).toEqual(texts);
  });

  it("changes nothing when it is imported into its own game", async () => {
    const sources = await loadSources("skirmish");
    const exported = exportedCards(sources).rows;
    expect(bring(await xlsxOf(exported), sources.files)).toMatchObject({
      files: {},
      unchanged: exported.length - 1,
      messages: [],
    });
  });
});

describe("a sheet's link", () => {
  const google = "https://docs.google.com/spreadsheets/d";
  it.each([
    [`${google}/e/2PACX-a_b/pubhtml`, `${google}/e/2PACX-a_b/pub?output=xlsx`],
    [`${google}/e/2PACX/pubhtml?gid=7&single=true`, `${google}/e/2PACX/pub?gid=7&single=true&output=csv`],
    [`${google}/e/2PACX/pub?output=csv`, `${google}/e/2PACX/pub?output=csv`],
    [` ${google}/1abc/edit#gid=0`, `${google}/1abc/export?format=xlsx`],
  ])("%s leads to its file", (link, address) => {
    expect(downloadAddress(link).href).toBe(address);
  });

  it.each(["cards", "file:///cards.csv", "https://docs.google.com.invalid/spreadsheets/d/1"])(
    "%s is refused",
    (link) => {
      expect(() => downloadAddress(link)).toThrow("not the link of a Google Sheet");
    },
  );
});

describe("the free table", () => {
  const { after } = bring(
    "Name,Qty,Text,Effect\nFox,4,Run.,\nTithe,4,,costs spend 1 points; draw 1\nCrop,4,,gain 2 points",
  );
  const game = compileGame(sourcesOf(after));
  function sit(options) {
    const match = game.start({ seed: "a", players: 2, ...options });
    const act = (action, ...picks) => {
      const seat = match.waitingFor;
      const fits = (pick, index) => picks[index] === undefined || (pick.definition ?? pick) === picks[index];
      match.act(
        seat,
        match.actions(seat).find((each) => each.action === action && each.picks.every(fits)),
      );
    };
    const zone = (seat, holder, id) => {
      const { table } = match.view(seat);
      return (table.zones.players.entities[holder] ?? table).zones[id].entities;
    };
    return { match, act, zone };
  }

  it("enforces the cards that have rules, and leaves the rest to be moved by hand", () => {
    const { match, act, zone } = sit();
    act("deal_some", 6);
    expect(zone(0, 1, "hand").map(({ definition }) => definition)).toEqual(Array(6).fill(undefined));
    expect(() => act("play", "tithe")).toThrow("not one of the legal actions");
    act("play", "crop");
    act("play", "tithe");
    expect(zone(0, 0, "counters")[0].stats.tally).toBe(1);
    act("play", "fox");
    act("mark", "fox", -1);
    act("flip", "fox");
    act("flip", "fox");
    expect(zone(1, 0, "board").at(-1)).toMatchObject({ definition: "fox", stats: { marks: -1 } });
    act("hide");
    expect([0, 1].map((seat) => zone(seat, 0, "board_down")[0].definition !== undefined)).toEqual([true, false]);
    act("crown");
    expect(match.outcome.winners).toEqual([0]);
  });

  it("can give each player a deck, and returns a card to its owner's pile", () => {
    const { act, zone } = sit({ params: { ownDecks: true } });
    act("draw");
    act("give");
    act("end_turn");
    act("discard", zone(1, 1, "hand")[0].definition);
    expect(
      [zone(0, 0, "deck"), zone(0, 1, "deck"), zone(0, 0, "discard"), zone(0, undefined, "deck")].map(
        ({ length }) => length,
      ),
    ).toEqual([11, 12, 1, 0]);
  });

  it("gives bots no moves by hand, and names the cards that they cannot play", () => {
    const runner = new Runner(game, { seed: "a", bots: ["random"] });
    const offered = runner
      .beginLive(0)
      .actions(0)
      .map(({ action }) => action);
    expect(new Set(offered)).toEqual(new Set(["play", "end_turn"]));
    expect(unautomatedWarning(game.rules).message).toBe("1 card has text but no rules, so bots cannot play it: Fox");
  });
});
