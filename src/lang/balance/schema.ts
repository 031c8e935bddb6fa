// A game's `balance:` section. It is a stored format: saves carry it.
import * as z from "zod/mini";
import { field, names, section, textSchema, words } from "../read/fields.ts";
import { LIMITED } from "./balance.types.ts";

const range = z.tuple([z.number(), z.number()]);
const rates = z.record(z.string(), z.nullable(z.number().check(z.positive())));

const experiment = {
  name: field(textSchema, "Its heading in the report."),
  each: field(names, "The kinds or tags of the cards that it is tried on."),
  never: field(names, "Kinds or tags to leave out."),
  needs: field(
    words,
    'A condition on "subject", the definition of the card. Where it does not hold, the card is not tried.',
  ),
  does: field(words, "The steps that make the change, at a match's first choice."),
};

const budget = z.strictObject({
  cost: field(z.string(), "The stat that pays for a card."),
  base: field(z.number(), "What a card may be worth beyond its cost. Default: 0."),
  verbs: field(rates, "By a verb's first words: how much of it one point of cost buys."),
  stats: field(rates, "By stat or keyword: how much of it one point of cost buys."),
});

const limit = {
  of: field(z.enum(LIMITED), "The figure that is limited."),
  bot: field(z.string(), "Default: the section's bot."),
  range: field(range, "The lowest and the highest that it may be."),
  runs: field(z.int().check(z.minimum(1)), "How many runs measure it. Default: 200."),
};

export const balanceSchema = z.strictObject({
  bot: field(z.string(), "The bot that plays the experiments. Default: greedy."),
  outcome: field(
    z.strictObject({ name: field(textSchema, "What it is called."), is: field(words, 'A number for "you".') }),
    "A finer outcome than winning, read at the end of a match. More is better. Default: the score.",
  ),
  experiments: field(section(experiment), "Changes whose effect is measured card by card. The first ranks the cards."),
  offers: field(names, "Further choices and actions that offer cards to take or leave."),
  enemies: field(
    z.strictObject({
      each: experiment.each,
      never: experiment.never,
      does: field(words, 'The steps that put "subject" in place of the first enemy.'),
      turns: field(range, "How many turns each should last against the starting deck."),
    }),
    "How enemies are sized.",
  ),
  plans: field(
    z.record(z.string(), z.nullable(words)),
    'By name: a number for "you" at the end of a match. The highest is the plan that the seat followed.',
  ),
  budget: field(budget, "What a card's cost should buy."),
  endurance: field(words, "Steps that keep a match from ending while loops are hunted."),
  limits: field(section(limit), 'By name: a figure that "cardwright test" holds within a range.'),
});
