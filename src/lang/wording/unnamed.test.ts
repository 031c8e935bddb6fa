import { describe, expect, it } from "vitest";
import { readRules } from "../index.ts";
import { formatPlace, GameError } from "../problems.ts";
import { gameWith } from "../read/read.testing.ts";
import { createWording } from "./wording.ts";

function read(yaml: string, languages = "[en, es]") {
  const { rules, problems } = readRules(gameWith(`${yaml}\nlanguages: ${languages}`));
  if (!rules) throw new GameError(problems);
  const warnings = problems.map((problem) => `${formatPlace(problem)} ${problem.message}`);
  return { rules, warnings, en: createWording(rules, "en"), es: createWording(rules, "es") };
}

describe("a name that is only translated", () => {
  it("leaves the id, or a verb's pattern, as the name in the first language", () => {
    const { warnings, en, es } = read(`kinds: [card]
stats: { maxLoad: { name: { es: tope } } }
verbs:
  sell {amount} bales: { text: { es: "Vende {amount} fardos" }, does: raise maxLoad by amount }
actions: { end_turn: { name: { es: Pasar }, does: nothing } }
cards: { big_sale: { name: { es: Rebajas }, effect: sell 2 bales } }`);
    const words = [en, es].map((each) => [
      each.name("stat", "maxLoad"),
      each.name("action", "end_turn"),
      each.name("definition", "big_sale"),
      each.plainCard("big_sale"),
    ]);
    expect(words).toEqual([
      ["max load", "End turn", "Big sale", "Sell 2 bales."],
      ["tope", "Pasar", "Rebajas", "Vende 2 fardos."],
    ]);
    expect(warnings).toEqual([]);
  });

  it("does so in a Spanish game too, whose built-in nouns stay Spanish", () => {
    const { es } = read(
      "stats: { peso: { name: { en: weight } } }\nscopes: { turn: { name: { en: go } } }",
      "[es, en]",
    );
    expect([es.name("stat", "peso"), es.name("scope", "turn")]).toEqual(["peso", "turno"]);
  });

  it("leaves a game its id, and otherwise warns of the game's name", () => {
    expect(read("id: camel\nname: { es: Camello }").rules.about.name).toEqual({ en: "camel", es: "Camello" });
    expect(read("name: Camel").warnings).toEqual([`game.yaml:1:7 the game's name has no "es" translation`]);
  });

  it("is still missed on a card that has no id of its own", () => {
    expect(read("kinds: [card]\ncards: [{ name: { es: Heno } }]").warnings).toEqual([
      expect.stringContaining('the name of "heno" has no "en" translation'),
    ]);
  });
});

describe("an id in card text", () => {
  const game = (card: string): string => `stats: { weight: { of: card }, unseen: }
zones: { cargo: { holds: card } }
verbs: { sell: { does: raise unseen by 1 }, idle: { does: nothing } }
kinds: { card: { name: { es: carta } } }
cards: { rain: { ${card}effect: raise weight of cargo by 1; sell } }`;

  it("gets a warning where it is declared, unlike one that no card shows", () => {
    expect(read(game("")).warnings).toEqual([
      'game.yaml:1:10 the name of "weight" has no "es" translation',
      'game.yaml:2:10 the name of "cargo" has no "es" translation',
      'game.yaml:3:10 the text of "sell" has no "es" translation',
    ]);
  });

  it("gets none in a game of one language, or behind a card's own text", () => {
    expect(read(game(""), "[en]").warnings).toEqual([]);
    expect(read(game("text: { en: Wet, es: Moja }, ")).warnings).toEqual([]);
  });
});
