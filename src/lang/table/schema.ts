// A game's `table:` section. It is a stored format: saves carry it, so a name here never changes its meaning.
// No field has a default here, so that a game's section can be laid over those of its modules.
import * as z from "zod/mini";
import { described, text } from "../read/fields.ts";
import { color } from "./color-schema.ts";
import { faceSchema } from "./face-schema.ts";
import { screensSchema } from "./run-schema.ts";
import { music, sound } from "./sound-schema.ts";
import { place, stat, zone } from "./widget-schema.ts";

const theme = z.strictObject({
  backdrop: described(z.enum(["felt", "landscape", "clouds"]), "What is drawn behind the table. Default: felt."),
  image: described(z.string(), "A picture in the game's folder, in place of the drawn backdrop."),
  weather: described(z.enum(["motes", "bubbles", "rain"]), "What drifts over that picture."),
  cover: described(z.string(), "A picture in the game's folder, behind the title screen alone."),
  sky: described(color, "The top of a landscape, and the tint of panels."),
  horizon: described(color, "The glow at a landscape's horizon, or in the middle of the felt."),
  ground: described(color, "The ground of a landscape, or the felt."),
  accent: described(color, "Buttons and headings. Pick a light colour: dark text is set on it."),
  fonts: described(
    z.record(z.string(), z.string()),
    "Font files in the game's folder, by name. `display` and `text` replace the usual ones.",
  ),
  emblem: described(z.string(), "The icon on the title screen and on the backs of cards."),
  scenery: described(z.array(z.string()).check(z.maxLength(8)), "Icons that stand on a landscape's horizon."),
});

const verb = z.strictObject({
  motion: described(
    z.enum(["lunge", "pulse", "soar", "turn", "none"]),
    "How the figure or the flock that does it moves. Default: none.",
  ),
  mover: described(
    z.enum(["actor", "source", "subject"]),
    "What moves: who does it (default), the card whose rule it is, or its first slot.",
  ),
  color: described(color, "Its colour in a forecast, and on a card that has no colour of its own."),
  sound: described(sound, "Played when it happens."),
});

const action = z.strictObject({
  place: described(place, "Draws it here, as a large button that shows what it would change."),
  color: described(color, "The colour of that button. Pick a light one: dark text is set on it."),
  price: described(z.string(), "On a screen: the stat, or else the param, on its price tag."),
  purse: described(z.string(), "The stat that pays that price."),
});

const scope = z.strictObject({
  total: described(z.int().check(z.minimum(1)), "How many a whole match has."),
  sound: described(sound, "Played when one begins."),
  music: described(music, "Played while one is open, in place of the match's."),
  counted: described(z.boolean(), "Whether the header counts it. Default: true."),
  announced: described(z.boolean(), "Whether a banner is shown as one begins. Default: true."),
  chapters: described(
    z.array(z.strictObject({ name: z.optional(text), theme: z.optional(theme) })),
    "For the first, the second and so on: its name, and what it changes in the theme.",
  ),
});

const tag = z.strictObject({
  frame: described(z.enum(["iron", "bronze", "silver", "gold"]), "The frame of cards with this tag. Default: iron."),
  shape: described(z.enum(["pointed", "round", "torn"]), "The shape of their picture. Default: square."),
  color: described(color, "The colour of those that have none of their own."),
  size: described(z.number().check(z.minimum(0.5), z.maximum(2)), "How large figures with this tag are. Default: 1."),
});

const count = z.int().check(z.minimum(1), z.maximum(64));

const sprite = z.strictObject({
  image: z.string(),
  columns: count,
  rows: described(count, "Default: 1."),
  fps: described(count, "Frames a second. Default: 8."),
});

const result = z.strictObject({
  label: text,
  when: described(z.enum(["won", "lost", "drawn"]), "Show it only after this outcome. Default: always."),
  zone: described(z.string(), "Show how many entities this zone holds."),
  stat: described(z.string(), "Show this stat of the player, or else of the table."),
  scope: described(z.string(), "Show how many times this scope has begun."),
});

const playingCards = z.strictObject({
  rank: described(z.string(), "The stat that holds a card's rank: 2 to 10, then 11 to 14 for J, Q, K and A."),
  suit: described(z.string(), "The stat that holds its suit: 1 to 4 for spades, hearts, clubs and diamonds."),
  dims: described(z.string(), "A stat that greys out a card that has it."),
  lifts: described(z.string(), "A stat that raises a card that has it."),
});

const scoreboard = z.strictObject({
  place: described(place, "Where it is drawn. Default: left."),
  factors: described(z.array(z.string()), "The stats that are multiplied together. Each change to one is a step."),
  total: described(z.string(), "The stat that holds the score."),
  target: described(z.string(), "The stat, or else the param, that the score must reach."),
  subject: described(z.string(), "A stat that holds the entity that is being scored, such as a kind of hand."),
  level: described(z.string(), "A stat of that entity, shown beside its name."),
  counters: described(z.array(z.string()), "Further stats, shown in a row."),
});

export const tableSchema = z
  .strictObject({
    theme: described(theme, "The palette and the backdrop."),
    zones: described(z.record(z.string(), zone), "By zone: its widget and its place."),
    stats: described(z.record(z.string(), stat), "By stat: its widget and its sounds."),
    verbs: described(z.record(z.string(), verb), "By a verb's first words, such as `turn over`: its motion and sound."),
    actions: described(z.record(z.string(), action), "By action: where its button is drawn."),
    scopes: described(z.record(z.string(), scope), "The scopes that are counted in the header and announced."),
    tags: described(z.record(z.string(), tag), "By tag: how its cards are framed."),
    faces: described(z.record(z.string(), faceSchema), "By kind or tag: the face of its cards. `back` is their back."),
    copies: described(
      z.record(z.string(), z.union([z.int().check(z.minimum(0), z.maximum(1000)), text])),
      "By card, tag or kind: how many are printed, or the column that says so.",
    ),
    playingCards: described(playingCards, "Draws each card that has a rank and a suit as a playing card."),
    scoreboard: described(scoreboard, "A score that is counted up step by step, against a target."),
    sounds: described(
      z.strictObject({
        shuffle: described(sound, "Default: riffle."),
        won: described(sound, "Default: fanfare."),
        lost: described(sound, "Default: lament."),
      }),
      "Sounds for the events that every game has.",
    ),
    music: described(
      z.strictObject({ title: z.optional(music), match: z.optional(music) }),
      "What plays on the title screen, and during a match: { file }, or { tempo, voices } to synthesise.",
    ),
    options: described(
      z.record(z.string(), z.strictObject({ widget: z.enum(["switch", "portraits", "ladder"]) })),
      "By option: how the title screen offers it. Default: portraits if its choices have art, and otherwise a switch.",
    ),
    summary: described(
      z.strictObject({
        cause: described(z.array(z.string()), "Zones. What is in the first that is not empty is what beat the player."),
        zones: described(z.array(z.string()), "Zones whose cards are listed, such as the final deck."),
      }),
      "What the end screen shows besides the results.",
    ),
    results: described(z.array(result), "The figures on the end screen and in the history of matches."),
    standings: described(
      z.strictObject({
        columns: described(z.array(z.string()), "Stats of each player. The first one ranks them."),
        lowest: described(z.boolean(), "The lowest is best."),
        cards: described(z.string(), "A zone of each player, whose cards are counted."),
      }),
      "A table of every seat on the end screen, in place of the results.",
    ),
    bots: described(
      z.strictObject({ easy: z.optional(z.string()), normal: z.optional(z.string()), hard: z.optional(z.string()) }),
      "The opponent at each strength, by a bot's name. The hard one also gives hints.",
    ),
    screens: described(screensSchema, "The scopes, such as a visit to a shop, that have a screen of their own."),
    upgrading: described(z.array(z.string()), "The choices, by name, that show a card before and after its upgrade."),
    sprites: described(
      z.record(z.string(), sprite),
      "By card or figure: a sheet of square frames, in place of its picture.",
    ),
    manual: described(z.string(), "The param that lets people move things by hand. Bots play with it at 0."),
    labelled: described(z.array(z.string()), "The kinds whose name is printed on their cards."),
    passing: described(
      z.strictObject({
        windows: described(z.array(z.string()), "The actions that decline a chance to respond."),
        also: described(z.array(z.string()), "Other actions that are taken for a player who has no other."),
        ignore: described(z.array(z.string()), "Actions that are no reason to stop, such as tapping for mana."),
      }),
      "The table passes for a player who can do nothing else, unless they ask to stop.",
    ),
    pace: described(z.int().check(z.minimum(0), z.maximum(5000)), "Milliseconds an animated step takes. Default: 260."),
  })
  .register(z.globalRegistry, { description: "How the game looks and sounds in a browser. No rule reads it." });

export type TableLayout = z.infer<typeof tableSchema>;
export type Theme = z.infer<typeof theme>;
export type ZoneLayout = z.infer<typeof zone>;
export type StatLayout = z.infer<typeof stat>;
export type VerbLayout = z.infer<typeof verb>;
export type Sprite = z.infer<typeof sprite>;
