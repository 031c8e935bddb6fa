// The shape of game.yaml and of library modules. Editors get it as schema/game.schema.json.

import * as z from "zod/mini";
import { balanceSchema } from "../balance/schema.ts";
import { decksSchema } from "../decks/schema.ts";
import { profileSchema } from "../profile/schema.ts";
import { tableSchema } from "../table/schema.ts";
import { tutorialSchema } from "../tutorial/tips.ts";
import { field, language, names, section, textSchema, words } from "./fields.ts";

export const FORMAT = 1;
const MOST_PLAYERS = 8;

function sectionOrNames(shape: z.core.$ZodLooseShape): z.ZodMiniType {
  return z.union([section(shape), z.array(z.string())]);
}

const count = z.int().check(z.minimum(1));
const seats = count.check(z.maximum(MOST_PLAYERS));
const audience = z.enum(["all", "controller", "none"]);

const forms = z.strictObject({
  one: words.check(z.describe("The singular.")),
  many: field(words, "The plural, where the language's usual ending is wrong."),
  gender: field(z.enum(["m", "f", "n"]), "The grammatical gender."),
});

const nounSchema = z
  .union([words, z.record(language, z.nullable(z.union([words, forms]))), forms])
  .register(z.globalRegistry, { id: "noun" });

const look = {
  name: field(nounSchema, "What players call it: a word, or one for each language, or { one, many, gender }."),
  about: field(textSchema, "Reminder text."),
  icon: field(z.string(), "The name of an icon from game-icons.net."),
  color: field(z.string(), 'A colour. Put one that starts with "#" in quotes.'),
};

const need = z.union([
  words,
  z.strictObject({
    that: words.check(z.describe("The condition.")),
    reason: field(textSchema, "What a player is told when it does not hold."),
  }),
]);
const needs = field(z.union([need, z.array(need)]), "What must hold first: a condition, { that, reason }, or a list.");

const kind = {
  ...look,
  is: field(z.string(), "The kind that it extends."),
  acts: field(z.boolean(), 'Whether it can be "you" in a rule, as players always can.'),
};

const stat = {
  ...look,
  of: field(names, "The kinds that have it."),
  holds: field(z.string(), "A kind, for a stat that points at an entity instead of holding a number."),
  default: field(words, "Its value where a card gives none: a number, a param, or another stat."),
  signed: field(z.boolean(), "It may go below 0."),
  decimal: field(z.boolean(), "It is not rounded down."),
  kept: field(z.boolean(), "A change to it survives a move to another zone."),
};

const zone = {
  ...look,
  of: field(names, "The kinds that have one. Default: the table."),
  holds: field(names, "The kinds that it can hold. Default: any."),
  seen: field(audience, "Who sees each card, in order. Default: all."),
  contents: field(audience, "Who knows what it holds, though not in what order. Default: as seen."),
  pile: field(z.boolean(), "Cards leave from known positions, as from a deck."),
  active: field(z.boolean(), "Standing rules work here."),
  keeps: field(z.boolean(), "An entity keeps its changes when it enters."),
  stream: field(z.string(), "The random stream that shuffles it."),
  exit: field(z.string(), "The owner's zone that its entities go to when they lose their place."),
  limit: field(words, "The most that it holds."),
  full: field(words, "The steps to take when something does not fit."),
  empty: field(words, "The steps to take when something is pulled from it while it is empty."),
};

const verb = {
  text: field(textSchema, "Its wording on a card, with {slots}. A part in [ ] is left out when its slot is usual."),
  when: field(textSchema, 'Its wording in a trigger, as in "{actor} draws a card".'),
  moment: field(textSchema, 'The opening of a trigger, in place of "Whenever...", as in "at the start of your turn".'),
  log: field(textSchema, "Its line in the log."),
  about: field(textSchema, "Reminder text, shown on the first word of its text."),
  show: field(z.enum(["silent", "animated", "popup"]), "How the table shows it. Default: animated."),
  icon: look.icon,
  usual: field(z.record(z.string(), words), "By slot: the argument that card text leaves unsaid."),
  needs,
  does: field(words, "Its steps."),
  affects: field(z.string(), 'The slot, or "you", whose controller picks among several "instead of" rules.'),
  whole: field(z.boolean(), "No checks and no waiting triggers run until it has ended, even where the flow calls it."),
  triggers: field(z.enum(["now", "later"]), 'Whether its "after" triggers go ahead of those waiting. Default: later.'),
};

const value = z.strictObject({
  is: field(words, "The expression."),
  text: field(textSchema, "Its wording on a card, with {slots}."),
  name: field(nounSchema, "For a list: what one of its members is called, in place of a text."),
});

const action = {
  ...look,
  with: field(words, 'What the player picks, one a line, such as "card in hand".'),
  plays: field(z.string(), "The pick whose own targets, costs and needs apply."),
  uses: field(z.string(), "The pick of which an ability is used, with that ability's targets, costs and needs."),
  passes: field(z.boolean(), "It gives up the rest of a turn, or a chance to act. Bots try it last."),
  needs,
  cost: field(words, "A verb that must be possible, and is done first."),
  does: field(words, "Its steps."),
  key: field(words, "A keyboard shortcut: one character."),
};

const keyword = {
  ...look,
  of: field(names, "The kinds that can have it. Default: any."),
  rules: field(words, "The triggers and modifiers that it stands for."),
};

const option = {
  ...look,
  choices: field(
    section({
      name: field(textSchema, "What players call it."),
      card: field(z.string(), "A card that stands for it, and gives it any art and description that it lacks."),
      about: field(textSchema, "What it means, for the title screen."),
      icon: look.icon,
      color: look.color,
      image: field(z.string(), "A picture in the game's folder, in place of the icon."),
      language: field(language, "A table in this language starts with this choice."),
    }),
    "What it can be. Without them it is a switch.",
  ),
  default: field(words, "One of its choices, or true. Default: the first choice, or false."),
};

const wordList = {
  list: field(z.string(), 'A built-in list, "english" or "spanish", or a .txt file in the game\'s folder.'),
  letters: field(names, "Letters of their own: pairs that one tile stands for, and letters that keep their accent."),
};

const measure = z.strictObject({
  is: field(words, "The expression."),
  per: field(z.enum(["turn"]), "Divides it by the number of turns."),
  range: field(z.tuple([z.number(), z.number()]), "The lowest and the highest average that you aim for."),
  bot: field(z.string(), "The bot that it is measured with. Default: greedy."),
});

const sheet = z.strictObject({
  file: z.string().check(z.describe("A .csv, .tsv, .xlsx or .yaml file in the game's folder.")),
  tab: field(z.union([words, z.array(words)]), "In a workbook: the tab that holds the cards, or a list of tabs."),
  kind: field(z.string(), "The kind of its rows. Default: card."),
  columns: field(z.record(z.string(), z.string()), "By the sheet's own heading: the column that it means."),
});

const importing = z.strictObject({
  link: field(z.string(), "The address of a published Google Sheet. It is fetched only when you ask."),
  tabs: field(z.array(words), "The tabs that hold cards. Default: each one that looks as if it does."),
  columns: field(z.record(z.string(), z.nullable(z.string())), "By heading: the column that it means, or nothing."),
});

export const cardSchema = z.looseObject({
  id: field(words, "Its name in rules. Default: made from its name."),
  ...look,
  kind: field(z.string(), "Its kind. Default: card."),
  tags: field(z.union([words, z.array(words)]), "Its tags."),
  effect: field(words, "Its rules."),
  text: field(textSchema, "Your own card text, in place of the generated one."),
  image: field(z.string(), "A picture in the game's folder."),
  letters: field(z.string(), 'What it spells. "?" is a blank.'),
});

const caps = z.strictObject({
  resolutions: field(count, "The most resolutions in one action. Default: 10000."),
  turnActions: field(count, "The most actions in one turn. Default: 1000."),
  matchActions: field(count, "The most actions in one match. Default: 100000."),
});

export const gameSchema = z.strictObject({
  format: z.literal(FORMAT).check(z.describe("The version of the file format.")),
  id: field(z.string(), "The game's name in saves and addresses. Default: made from its name."),
  name: field(textSchema, "The game's title."),
  tagline: field(textSchema, "One line under the title."),
  help: field(textSchema, "Short rules, in plain text."),
  credits: field(textSchema, "Who made it."),
  languages: field(z.union([language, z.array(language)]), "The first is that of plain strings. Default: [en]."),
  players: field(z.union([seats, z.tuple([seats, seats])]), "A number, or [fewest, most]. Default: 1."),
  uses: field(names, "Library modules, and the game's own by their paths, such as rules/shop.yaml."),
  sheets: field(z.union([z.string(), z.array(z.union([z.string(), sheet]))]), "Card sheets. Default: cards.csv."),
  import: field(importing, "Where the cards are imported from, and how."),
  cards: field(
    z.union([z.array(cardSchema), z.record(z.string(), z.nullable(cardSchema))]),
    "Cards, as in a YAML sheet.",
  ),
  params: field(z.record(z.string(), z.number()), "Numbers that rules read, and that a match or a simulation may set."),
  resolution: field(z.enum(["queue", "stack"]), "How waiting triggers resolve. Default: queue."),
  order: field(z.enum(["age", "slot", "play"]), "The order of simultaneous triggers. Default: age."),
  options: field(section(option), "Params that players set before a match."),
  words: field(section(wordList), 'Word lists, for the step "spell". The option "words" picks among several.'),
  decks: field(decksSchema, "The decks that players bring."),
  caps: field(caps, "Where a rule that never ends is stopped."),
  streams: field(names, "Named random streams."),
  scopes: field(sectionOrNames(look), "Spans of time, such as a turn."),
  tags: field(sectionOrNames(look), "How tags are shown."),
  kinds: field(sectionOrNames(kind), "The kinds of entity."),
  stats: field(section(stat), "The numbers that entities carry."),
  zones: field(section(zone), "The places where entities are."),
  keywords: field(section(keyword), "Names that stand for rules."),
  verbs: field(section(verb), 'By pattern, such as "give {amount} to {target as player}".'),
  values: field(z.record(z.string(), z.nullable(z.union([words, value]))), "Named expressions."),
  actions: field(section(action), "What a seat may be offered."),
  weights: field(
    z.record(z.string(), z.nullable(z.record(z.string(), z.number().check(z.minimum(0))))),
    "Tables that give each of some cards a weight.",
  ),
  rules: field(words, "The game's own triggers and modifiers."),
  checks: field(words, "Steps that run between resolutions."),
  flow: field(words, "The steps of a whole match."),
  score: field(words, 'How good a position is for "you". Bots read it.'),
  horizon: field(z.string(), "The scope at whose end bots stop looking."),
  measures: field(z.record(z.string(), z.union([words, measure])), "Figures that a simulation reports."),
  balance: field(balanceSchema, "What the balance lab measures, and the limits that the game must keep."),
  prompts: field(z.record(z.string(), textSchema), "By the name that a choice binds: the question to ask."),
  phrases: field(z.record(language, z.record(z.string(), z.string())), "By language: your own phrases for card text."),
  profile: field(profileSchema, "What lasts between matches, and what that unlocks."),
  tutorial: field(tutorialSchema, "Tips for a first match, in the order in which they are shown."),
  table: field(tableSchema, "The layout of the table."),
});
