import { describe, expect, it } from "vitest";
import { readRules } from "../lang/index.ts";
import { formatProblem } from "../lang/problems.ts";
import { gameOf, sourcesOf, start, Table } from "./games.testing.ts";
import { compileGame, createRandom } from "./index.ts";

function sources(flow, lines) {
  const { files, library } = sourcesOf(`
    flow: create [ant, bee, cat] in hand; ${flow}
    cards: [{ id: ant, power: 2 }, { id: bee, power: 5, effect: target hand except this }, { id: cat, power: 1 }]
  `);
  return { files: { ...files, "bots/mine.yaml": `format: 1\nprefer: |\n  ${lines.join("\n  ")}\n` }, library };
}

function advice(flow, lines, seed = "bot") {
  const table = new Table(compileGame(sources(flow, lines)));
  return table.options[table.match.simulation.advise(0, createRandom(seed, "bot"))];
}

describe("a scripted bot", () => {
  it.each([
    ["offer play or pass", ["do play where power of card > 9", "do pass"], "pass"],
    ["offer play or pass", ["do play by lowest power of card", "do pass"], "play cat"],
    ["offer play or pass", ["do play where card is bee", "  by highest power of target"], "play bee ant"],
    ["choose up to 2 of hand as prize", ["choose prize by highest power"], "bee"],
    ["choose up to 2 of hand as prize", ["choose prize where picked > 0", "skip prize"], "done"],
    ["choose 1 of numbers from 1 to 5 as bid", ["choose bid by lowest abs(it - 4)"], "4"],
    ["may ring", ["yes where no hand", "no"], "done"],
    ["either ring, or say 1, or say 2", ["yes", "branch 3"], "branch 2"],
    ["choose 1 of hand as prize", ["do pass", "skip prize"], undefined],
  ])("at %s, %j takes %s", (flow, lines, expected) => {
    expect(advice(flow, lines)).toBe(expected);
  });

  it("breaks ties at random", () => {
    const game = compileGame(sources("choose 1 of hand as prize", ["choose prize"])).simulate();
    const random = createRandom("ties", "bot");
    expect(new Set(Array.from({ length: 30 }, () => game.advise(0, random))).size).toBe(3);
  });

  it.each([
    ["do plya", 'bots/mine.yaml:3:6: error: unknown action "plya"; did you mean "play"?'],
    ["choose prise", 'unknown choice "prise"; did you mean "prize"?'],
    ["play", 'expected "do", "choose", "skip", "yes", "no" or "branch"'],
    ["do play by power", 'expected "where", "by highest", "by lowest"'],
    ["do play where card is random hand", '"random" works only in a step'],
  ])("reports the mistake in %s", (line, message) => {
    expect(readRules(sources("choose 1 of hand as prize", [line])).problems.map(formatProblem)[0]).toContain(message);
  });
});

describe("options", () => {
  const yaml = `
    options:
      long: { default: true }
      mood: { choices: { calm: , wild: } }
    flow: if long, say 1; if mood is wild, say 2; wait
  `;

  it("start at their defaults, and are kept in a save as they were set", () => {
    expect(start(yaml).said).toBe("1");
    const table = start(yaml, { params: { long: false, mood: "wild" } });
    expect([table.said, table.reload().match.options.params]).toEqual(["2", { long: false, mood: "wild" }]);
  });

  it("refuse a value that they do not have", () => {
    expect(() => start(yaml, { params: { mood: "mild" } })).toThrow('"mood" can be calm or wild, not mild');
    expect(() => start(yaml, { params: { long: 2 } })).toThrow('"long" can be false or true, not 2');
    expect(() => gameOf(yaml.replace("is wild", "is wold"))).toThrow('unknown choice "wold"; did you mean "wild"?');
  });
});
