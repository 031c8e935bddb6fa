// How often a bot takes a card that is offered, and plays one that it could.
import type { Offer, Simulation } from "../../../engine/api.types.ts";
import type { Runner } from "../../runner.ts";
import { type Estimate, rateOf } from "../../studies/estimates.ts";
import { add, keyOf, type Ledger, sumOf } from "../../studies/ledger.ts";
import type { Laboratory } from "../laboratory.ts";

/** A choice with more options than this is of words, or of places, and not of cards. */
const MOST_OPTIONS = 200;

export function offersIn(simulation: Simulation): Offer[] {
  const { optionCount } = simulation;
  const offers: Offer[] = [];
  for (let option = 0; option < optionCount && optionCount <= MOST_OPTIONS; option++)
    offers.push(simulation.offerAt(option));
  return offers;
}

/** Whether the option is a card to take or leave: a new one, or one of a choice that the game has named. */
export function isReward({ rules }: Laboratory, { type, name, subject }: Offer): boolean {
  if (subject === undefined) return false;
  return type === "new" || rules.balance.offers.some(({ text }) => text.toLowerCase() === name.toLowerCase());
}

/** Plays a match to its end, and counts what its seats did with their cards. */
export function finishWatching(lab: Laboratory, runner: Runner, ledger: Ledger): void {
  const { simulation } = runner;
  const counted = new Set<string>();
  const count = (what: string, subject: string): void => {
    const key = keyOf(what, subject);
    if (!counted.has(key)) add(ledger, key);
    counted.add(key);
  };
  for (let turn = -1; simulation.seat >= 0; ) {
    // In a game with no turns, each decision stands for one.
    const now = simulation.turns || simulation.decisions;
    if (turn !== now) counted.clear();
    turn = now;
    const offers = offersIn(simulation);
    const option = runner.decide();
    const taken = offers[option];
    for (const { type, subject } of offers) if (type === "play" && subject) count("playable", subject);
    if (taken?.type === "play" && taken.subject) count("played", taken.subject);
    const rewards = offers.filter((offer) => isReward(lab, offer));
    for (const key of new Set(rewards.map(({ name, subject = "" }) => `${name} ${subject}`)))
      add(ledger, keyOf("offered", key));
    if (taken?.subject && rewards.includes(taken)) add(ledger, keyOf("picked", taken.name, taken.subject));
    simulation.choose(option);
  }
}

function rateIn(
  ledgers: readonly Ledger[],
  hit: string,
  chance: string,
  keys: readonly string[],
): Estimate | undefined {
  const total = (group: string): number =>
    ledgers.reduce((sum, ledger) => keys.reduce((inner, key) => inner + sumOf(ledger, keyOf(group, key)), sum), 0);
  return total(chance) > 0 ? rateOf(total(hit), total(chance)) : undefined;
}

export const playRateOf = (ledgers: readonly Ledger[], card: string): Estimate | undefined =>
  rateIn(ledgers, "played", "playable", [card]);

export const pickRateOf = (ledger: Ledger, choices: readonly string[], card: string): Estimate | undefined =>
  rateIn(
    [ledger],
    "picked",
    "offered",
    choices.map((name) => `${name} ${card}`),
  );
