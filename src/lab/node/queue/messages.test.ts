import { expect, it } from "vitest";
import { emptyLedger } from "../../studies/ledger.ts";
import { BRIEF, checked, ENTRY } from "./messages.ts";

const sent = (schema, value) => checked("it", schema, JSON.parse(JSON.stringify(value)));

it("a brief arrives whole, with every sort of deck and param", () => {
  const brief = {
    type: "balance",
    cards: ["jab"],
    sources: { files: { "game.yaml": "name: Año" }, library: { piles: "" }, pictures: ["images/jab.png"] },
    setup: {
      seed: "1",
      bots: ["greedy"],
      players: 3,
      params: { a: 0.5, b: true, c: "red" },
      decks: [{ jab: 2 }, "random", null],
    },
  };
  expect(sent(BRIEF, brief)).toEqual(brief);
});

it("a sum that is not a number stays so", () => {
  const entry = { ledger: { ...emptyLedger(), sums: { "sum a": Number.NaN, "sum b": -1.5 } }, milliseconds: 1 };
  expect(sent(ENTRY, entry)).toEqual(entry);
});
