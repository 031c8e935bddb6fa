import { expect, test } from "vitest";
import { deckRulesOf, sourcesOf } from "../../lang/decks/decks.testing.ts";
import { readRules } from "../../lang/index.ts";
import { createKit } from "../table/kit.ts";
import { createCatalog } from "./catalog.ts";
import { bandsOf } from "./curve.ts";
import { choicesOf, filtered, NO_FILTER } from "./filter.ts";

const sources = sourcesOf(
  `
  curve: cost
  parts:
    main: { name: { en: Deck, es: Mazo }, zone: draw, never: evolution, size: 3 }
    extra: { name: { en: Evolutions, es: Evoluciones }, zone: pool, takes: evolution, size: [0, 2] }`,
  `
  - { id: lair, name: { en: Dragon’s Lair, es: Guarida del dragón }, kind: land }
  - { id: king, name: { en: Fox King, es: Rey zorro }, cost: 1, tags: [evolution, beast] }
  - { id: vial, name: { en: Æther Vial, es: Frasco de éter }, cost: 12, text: { en: Burns brightly., es: Arde. } }
  - { id: fox, name: { en: Ember Fox, es: Zorro de ascuas }, cost: 2, tags: beast }`,
);
const { rules } = readRules(sources);
const catalogIn = (language) => createCatalog(createKit("tiny", rules, language), deckRulesOf(sources), rules.params);
const catalog = catalogIn("en");
const found = (filter, entries = catalog) =>
  filtered(entries, { ...NO_FILTER, ...filter }, { fox: 1 }).map(({ id }) => id);

test("the pool is in the order of the parts, then of cost", () => {
  expect(found({})).toEqual(["lair", "fox", "vial", "king"]);
});

test.each([
  ["AETHER", "en", ["vial"]],
  ["dragon's", "en", ["lair"]],
  ["  fox   ember ", "en", ["fox"]],
  ["bright", "en", ["vial"]],
  ["beast", "en", ["fox", "king"]],
  ["ETER", "es", ["vial"]],
  ["zórro", "es", ["fox", "king"]],
  ["wolf (", "en", []],
])("a search for %j in %s finds %j", (search, language, cards) => {
  expect(found({ search }, catalogIn(language))).toEqual(cards);
});

test("filters narrow one another, and costs add up", () => {
  const bands = bandsOf(catalog);
  expect(bands.map(({ label }) => label)).toEqual(["0", "1", "2", "3", "4", "5", "6", "7+"]);
  expect(found({ bands: [bands[2], bands[7]] })).toEqual(["fox", "vial"]);
  expect(found({ facets: { tag: { id: "beast" } } })).toEqual(["fox", "king"]);
  expect(found({ facets: { tag: { id: "beast" }, part: { id: "extra" } } })).toEqual(["king"]);
  expect(found({ facets: { kind: { id: "land" } } })).toEqual(["lair"]);
  expect(found({ inDeck: true })).toEqual(["fox"]);
});

test("a filter offers only what would narrow the pool", () => {
  expect(choicesOf(catalog, "tag").map(({ id }) => id)).toEqual(["beast", "evolution"]);
  expect(choicesOf(catalog.slice(0, 3), "part")).toEqual([]);
  expect(bandsOf([{ cost: undefined }])).toEqual([]);
});
