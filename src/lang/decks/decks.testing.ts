// Tiny games with decks, for the tests of this folder.
import { createRandom } from "../../engine/state/random.ts";
import type { Sources } from "../declarations.ts";
import { readRules } from "../index.ts";
import { type ParamValue, settleParams } from "../params.ts";
import { GameError } from "../problems.ts";
import type { Chance, DeckRules } from "./decks.types.ts";
import { createDeckRules } from "./index.ts";

const KIT = `
languages: [en, es]
players: 2
params: { deckSize: 6 }
options: { mode: { choices: { full: {}, short: {} } }, wild: {} }
kinds: { card: {}, land: { is: card }, hero: {} }
stats: { cost: { of: card } }
zones:
  draw: { of: player, holds: card }
  pool: { of: player, holds: card }
  throne: { of: player, holds: hero }
  market: { holds: card }
actions: { pass: { does: nothing } }
flow: offer pass
format: 1
`;

export const CARDS = `
  - { id: fox, name: { en: Ember Fox, es: Zorro de ascuas } }
  - { id: ward, name: { en: Stone Ward, es: Guardián pétreo } }
  - { id: vial, name: { en: Æther Vial, es: Frasco de éter } }
  - { id: lair, name: { en: Dragon’s Lair, es: Guarida del dragón } }
  - { id: needles, name: { en: Needles, es: Agujas } }
  - { id: thousand, name: { en: 1000 Needles, es: 1000 agujas } }
  - { id: king, name: { en: Fox King, es: Rey zorro }, tags: evolution }
  - { id: queen, name: { en: Fox Queen, es: Reina zorro }, tags: evolution }
  - { id: spark, name: { en: Spark, es: Chispa }, tags: token }`;

export const DECKS = `
  parts:
    main: { name: { en: Deck, es: Mazo }, zone: draw, never: [evolution, token], size: deckSize, copies: 3 }
    extra: { name: { en: Evolutions, es: Evoluciones }, zone: pool, takes: evolution, size: [0, 2], copies: 1 }`;

/** `decks` starts on line 2 of game.yaml, after its opening line break. */
export function sourcesOf(decks = DECKS, cards = CARDS, id = "tiny"): Sources {
  return { files: { "game.yaml": `decks:${decks}\ncards:${cards}\nid: ${id}${KIT}` }, library: {} };
}

export function deckRulesOf(sources = sourcesOf(), params: Record<string, ParamValue> = {}): DeckRules {
  const { rules, problems } = readRules(sources);
  const decks = rules && createDeckRules(rules, settleParams(rules, params).params);
  if (!decks) throw new GameError(problems);
  return decks;
}

export function chanceOf(seed: number): Chance {
  return createRandom(`${seed}`, "deck");
}

const COLOURS = ["red", "blue", "green"];

/** For each colour: a hero, a basic land, eight spells and a legend. Then a neutral card, and one of two colours. */
export const COLOURED_CARDS = [
  ...COLOURS.flatMap((colour) => [
    `id: ${colour}_hero, kind: hero, tags: ${colour}`,
    `id: ${colour}_land, kind: land, tags: [${colour}, basic]`,
    `id: ${colour}_legend, tags: [${colour}, legend]`,
    ...Array.from({ length: 8 }, (_, index) => `id: ${colour}_${index}, tags: ${colour}`),
  ]),
  "id: golem",
  "id: storm, tags: [red, blue]",
]
  .map((fields) => `\n  - { ${fields} }`)
  .join("");

/** One class and its hero. */
export const CLASSES = `
  factions: { tags: [red, blue, green], most: 1 }
  parts:
    main: { zone: draw, never: land, size: 16, copies: 2, copiesOf: { legend: 1 } }
    leader: { zone: throne, size: 1 }`;

/** Any colours, and a size that depends on an option. */
export const LANDS = `
  factions: { tags: [red, blue, green], mix: 2 }
  parts:
    main:
      zone: draw
      size: { mode: { full: [60, any], short: [40, any] } }
      copies: { mode: { full: 4, short: any } }
      copiesOf: { basic: any }
      totals: { legend: 2 }
      mix: { land: 0.4 }`;
