import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { temporaryFolder } from "../node/folders.testing.ts";
import { cardwright, cardwrightJson } from "./cli.testing.ts";

/** Whoever brings a lion wins, and with `upset` whoever does not. */
const GAME = `
format: 1
id: zoo
languages: [en, es]
players: [2, 3]
options:
  size: { choices: { small: {}, large: {} } }
  upset: {}
kinds: [card]
zones: { pen: { of: player, holds: card } }
stats: { power: { of: card } }
values: { might: sum of power in pen }
cards:
  - { id: lion, name: { en: Lion, es: León }, power: 1 }
  - { id: mouse, name: { en: Mouse, es: Ratón } }
decks:
  standard: ready
  parts: { main: { name: { en: Deck, es: Mazo }, zone: pen, size: { size: { small: 3, large: 5 } } } }
  ready: { nest: { cards: { mouse: 3 } } }
flow: |
  as players
    if might > 0 and not upset, win
    if might is 0 and upset, win
`;

function zoo(files: Record<string, string | Uint8Array> = {}): string {
  const folder = temporaryFolder();
  for (const [name, content] of Object.entries({ "game.yaml": GAME, ...files }))
    writeFileSync(join(folder, name), content);
  return folder;
}

describe("deck", () => {
  it("reads a file as Windows saves it, and reads its own code and its own output", () => {
    const cwd = zoo({ "mine.txt": Buffer.from("\uFEFF2x León\r\nMouse\r\nSB: 1 Lion\r\n", "utf16le") });
    const { status, json, stderr } = cardwrightJson(["deck", ".", "mine.txt"], cwd);
    expect(json).toMatchObject({ legal: true, cards: { lion: 2, mouse: 1 }, problems: [{ line: 3 }] });
    expect([status, stderr]).toEqual([0, expect.stringMatching(/^mine.txt:3: warning: Left out 1 copy of Lion/)]);
    const stdout = `2 León\n1 Ratón\n// Legal, 3 cards. Deck code: ${json.code}\n`;
    const printed = { status: 0, stdout, stderr: "" };
    expect(cardwright(["deck", ".", json.code, "--lang", "es"], cwd)).toEqual(printed);
    expect(cardwright(["deck", ".", "-", "--lang", "es"], cwd, stdout)).toEqual(printed);
  });

  it("gives every reason, and exits with 1", () => {
    const { status, json, stderr } = cardwrightJson(["deck", ".", "a.txt"], zoo({ "a.txt": "1 Lion\n2 Muose" }));
    expect([status, json.legal, json.cards]).toEqual([1, false, { lion: 1 }]);
    expect(stderr.split("\n")).toEqual([
      'a.txt:2: error: There is no card named "Muose". Did you mean "Mouse"?',
      "a.txt: error: Deck: 1 card, but there must be exactly 3.",
      "",
    ]);
  });

  it("checks a ready deck under the options that are set", () => {
    const { status, stderr } = cardwright(["deck", ".", "nest", "--set", "size=large", "--lang", "es"], zoo());
    expect([status, stderr]).toEqual([1, "nest: error: Mazo: 3 cartas, pero debe haber exactamente 5.\n"]);
  });

  it.each([
    ["nets", 1, 'no such file or folder; did you mean the ready deck "nest"?'],
    ["nest --set size=huge", 2, "can be small or large, not huge"],
  ])("`%s` is refused", (line, status, cause) => {
    const result = cardwright(["deck", ".", ...line.split(" ")], zoo());
    expect(result).toMatchObject({ status, stderr: expect.stringContaining(cause) });
  });
});

describe("sim --deck", () => {
  const sim = (line: string) =>
    cardwrightJson(["sim", ".", "--runs", "80", "--workers", "1", ...line.split(" ")], zoo({ "pride.txt": "3 Lion" }));
  const seatsOf = (line: string) => sim(line).json.seats.map(({ deck, wins }) => `${deck} ${wins}`);

  it("once is for seat 1, against the standard deck", () => {
    expect(seatsOf("--deck pride.txt")).toEqual(["pride.txt 80", "standard 0"]);
    expect(seatsOf("--deck pride.txt --set upset=true")).toEqual(["pride.txt 0", "standard 80"]);
  });

  it("sets the number of seats, and reaches the workers", () => {
    const line = "--deck standard --deck nest --deck pride.txt --workers 2 --runs 5000";
    expect(seatsOf(line)).toEqual(["standard 0", "nest 0", "pride.txt 5000"]);
  });

  it("random is a new deck in each run", () => {
    // Seven decks in eight have a lion.
    const { wins } = sim("--deck random").json.seats[0];
    expect(wins).toBeGreaterThan(58);
    expect(wins).toBeLessThan(80);
  });

  it("tells the reasons of every illegal deck, and plays nothing", () => {
    const { status, json, stderr } = sim("--deck pride.txt --deck nest --set size=large");
    expect([status, json.ok, json.runs]).toEqual([1, false, undefined]);
    expect(stderr).toMatch(/^pride.txt: error: .*exactly 5.\nnest: error: .*exactly 5.\n/);
  });
});
