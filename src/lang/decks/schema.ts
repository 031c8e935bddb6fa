// A game's `decks:` section. It is a stored format: saves carry it.
import * as z from "zod/mini";
import { described, text } from "../read/fields.ts";

/** The most cards in a part, even one with no maximum of its own. */
export const MOST_CARDS = 500;
/** Random decks are planned for every set of factions. */
const MOST_FACTIONS = 12;

const names = z.union([z.string(), z.array(z.string())]);
const count = z.int().check(z.minimum(0), z.maximum(MOST_CARDS));

/** A number, a param's name, or "any". */
const bound = z.union([count, z.string()]);
const range = z.tuple([bound, bound]);
/** A bound in place of an option's choices is a mistake, such as `{ min: 40 }`, which `Lookup` words better. */
const amount = z.union([bound, z.record(z.string(), z.union([z.record(z.string(), bound), bound]))]);
const choices = z.record(z.string(), z.union([bound, range]));
const size = z.union([bound, range, z.record(z.string(), z.union([choices, bound]))]);

const part = z.strictObject({
  name: described(text, "What players call it."),
  zone: z.string().check(z.describe("The player's zone in which its cards start, unshuffled.")),
  takes: described(names, "Kinds, tags or cards. Default: all that the zone holds and no earlier part takes."),
  never: described(names, "Kinds, tags or cards that it does not take."),
  size: size.check(z.describe("A number, a param, [fewest, most], [fewest, any], or { OPTION: { CHOICE: size } }.")),
  copies: described(amount, "The most copies of one card. Default: any."),
  copiesOf: described(z.record(z.string(), amount), "By kind, tag or card: another limit. The first that fits counts."),
  totals: described(z.record(z.string(), amount), "By kind or tag: the most such cards in all."),
  mix: described(
    z.record(z.string(), z.number().check(z.minimum(0), z.maximum(1))),
    "By kind or tag: its share of a random deck, from 0 to 1.",
  ),
});

const factions = z.strictObject({
  tags: z
    .array(z.string())
    .check(z.minLength(1), z.maxLength(MOST_FACTIONS), z.describe("A card with none of these tags is neutral.")),
  most: described(amount, "How many of them a deck may use. Default: any."),
  mix: described(z.int().check(z.minimum(1)), "How many of them a random deck uses. Default: the most."),
});

const ready = z.strictObject({
  name: described(text, "What players call it."),
  about: described(text, "Its plan, in a line."),
  cards: z.record(z.string(), count).check(z.describe("How many of each card, by id, for all the parts.")),
});

export const decksSchema = z.strictObject({
  secret: described(z.boolean(), "Seats do not know which cards the others brought."),
  parts: described(z.record(z.string(), part), "The main deck, then anything that players bring beside it."),
  factions: described(factions, "Classes or colours, of which a deck may mix only a few."),
  ready: described(z.record(z.string(), ready), "Ready-made decks."),
  standard: described(z.enum(["random", "ready"]), "What a seat that brings no deck gets. Default: random."),
  curve: described(z.string(), "The stat that the deck builder draws a curve over."),
  sampleHand: described(count.check(z.minimum(1)), "The number of cards in a sample hand. Default: 5."),
});

export type DeckSection = z.infer<typeof decksSchema>;
export type PartSection = z.infer<typeof part>;
export type Bound = z.infer<typeof bound>;
export type Amount = z.infer<typeof amount>;
export type Size = z.infer<typeof size>;
