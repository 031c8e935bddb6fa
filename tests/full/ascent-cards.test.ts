import { describe, expect, test } from "vitest";
import { readRules } from "../../src/lang/index.ts";
import { createWording } from "../../src/lang/wording/wording.ts";
import { loadSources } from "../../src/node/index.ts";
import { runScript } from "./scripts.testing.ts";

const { rules } = readRules(await loadSources("ascent"));
const [english, spanish] = ["en", "es"].map((code) => createWording(rules, code));
const ofKind = (kind) => rules.definitions.filter((each) => each.listed && each.kind === kind);
const tagged = (cards, ...wanted) => cards.filter(({ tags }) => wanted.every((tag) => tags.includes(tag)));
const cards = ofKind("card").filter(({ tags }) => !tags.includes("curse") && !tags.includes("clutter"));
const upgradeOf = ({ upgrade }) => rules.definitions.find(({ id }) => id === upgrade);
const figures = ({ id }) => (english.plainCard(id).replace("twice", "2").match(/\d+/g) ?? []).map(Number);
const total = (numbers) => numbers.reduce((sum, each) => sum + each, 0);

describe("Ascent's cards", () => {
  test("are 120 or more, beside 40 relics and 12 potions", () => {
    expect(cards.length).toBeGreaterThanOrEqual(120);
    expect(ofKind("relic").length).toBeGreaterThanOrEqual(40);
    expect(ofKind("potion").length).toBeGreaterThanOrEqual(12);
  });

  test.each([
    ["keeper", ["lamp", "oil", "iron"]],
    ["diver", ["tide", "brine", "venom"]],
  ])("give the %s ten to start with, a relic, and plans at every rarity", (character, plans) => {
    expect(total(tagged(cards, character).map(({ stats }) => stats.starter ?? 0))).toBe(10);
    expect(tagged(ofKind("relic"), character, "starter")).toHaveLength(1);
    for (const plan of plans)
      for (const rarity of ["common", "uncommon", "rare"])
        expect(tagged(cards, character, plan, rarity).length, `${rarity} ${plan}`).toBeGreaterThanOrEqual(4);
  });

  test("each have an upgrade that reads or costs differently, and whose numbers are about half again", () => {
    const face = (card) => `${card.stats.cost} ${english.plainCard(card.id)}`;
    expect(cards.filter((card) => !card.upgrade || face(card) === face(upgradeOf(card))).map(({ id }) => id)).toEqual(
      [],
    );
    const ratios = cards
      .filter((card) => total(figures(upgradeOf(card))) > total(figures(card)))
      .map((card) => total(figures(upgradeOf(card))) / total(figures(card)));
    expect(ratios.length / cards.length).toBeGreaterThan(0.85);
    expect(Math.abs(total(ratios) / ratios.length - 1.5)).toBeLessThan(0.1);
  });

  test("differ from another only in numbers in at most a quarter of cases", () => {
    const shapes = cards.map(({ id }) =>
      english
        .plainCard(id)
        .replace(/\d+/g, "#")
        .replace(/(card|rivet|spike)s/g, "$1"),
    );
    const repeats = shapes.filter((shape) => shapes.indexOf(shape) !== shapes.lastIndexOf(shape));
    expect(repeats.length / shapes.length).toBeLessThanOrEqual(0.25);
  });

  test("have an icon, a colour, and text that fits a card in both languages", () => {
    const faulty = ["card", "relic", "potion"].flatMap(ofKind).filter(({ id, kind, look }) => {
      const lengths = [english, spanish].map((wording) => wording.plainCard(id).length);
      return !look.icon || !look.color || lengths.some((length) => length === 0 || (kind === "card" && length > 115));
    });
    expect(faulty.map(({ id }) => id)).toEqual([]);
  });

  test("explain every keyword, and every status that the table shows", () => {
    const { stats: layout } = rules.about.table;
    const shown = rules.stats.filter(
      ({ id, standings, kinds }) =>
        standings || (kinds.some((kind) => ["player", "enemy"].includes(kind)) && layout[id]?.widget !== "hidden"),
    );
    expect(shown.filter(({ look }) => !look.about.en || !look.about.es).map(({ id }) => id)).toEqual(["hp", "gold"]);
  });

  test("make no endless turn from two, though two free cards that draw would", () => {
    const { pairs, loops } = runScript("ascent-loops.ts");
    expect([pairs > 5000, loops]).toEqual([true, []]);
    expect(runScript("ascent-loops.ts", "draw 1").loops).toHaveLength(2);
  });
});
