// Ways to play one seed with and without some cards.
import type { Random } from "../../../engine/api.types.ts";
import { createRandom } from "../../../engine/index.ts";
import type { Experiment } from "../../../lang/balance/balance.types.ts";
import type { Deck, DeckRules } from "../../../lang/decks/decks.types.ts";
import { isError } from "../../../lang/problems.ts";
import { seedOfRun } from "../../runner.ts";
import type { Ledger } from "../../studies/ledger.ts";
import type { Laboratory, Result } from "../laboratory.ts";
import { finishWatching } from "./usage.ts";

/** Plays the seed with these of the cards. */
type Trial = (present: readonly string[]) => Result;

export interface Treatment {
  readonly id: string;
  readonly name: string;
  readonly method: string;
  readonly relative: boolean;
  readonly subjects: readonly string[];
  /** Returns what makes a run's trial of some cards, or undefined where they cannot be tried in that run. */
  begin(run: number, ledger: Ledger): (cards: readonly string[]) => Trial | undefined;
}

function scripted(lab: Laboratory, { id, name, subjects, needs, does }: Experiment<readonly string[]>): Treatment {
  const { runner } = lab;
  const { simulation } = runner;
  const start = simulation.clone();
  return {
    id,
    name: lab.wording.text(name) || id,
    method: "The change is made at a match's first choice, and set against the same seed without it.",
    relative: false,
    subjects,
    begin(run, ledger) {
      const seat = lab.seatIn(run);
      runner.begin(run);
      start.copyFrom(simulation);
      // The match without any change is shared by all the cards.
      const played = new Map<string, Result>();
      const trial: Trial = (present) => {
        const known = played.get(present.join());
        if (known) return known;
        runner.begin(run);
        for (const card of present) simulation.runScript(lab.scriptOf(does), seat, card);
        if (present.length === 1) finishWatching(lab, runner, ledger);
        else runner.finish();
        const result = lab.resultOf(simulation, seat, run, ledger);
        played.set(present.join(), result);
        return result;
      };
      return (cards) => (cards.every((card) => lab.holds(needs, start, seat, card)) ? trial : undefined);
    },
  };
}

/** One copy in a whole deck is too seldom drawn to measure. */
const COPIES_SWAPPED = 2;
const REFILLS = 4;

const listOf = (deck: Deck): string[] =>
  Object.entries(deck)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([card, copies]) => new Array<string>(copies).fill(card));

function deckOf(list: readonly string[]): Deck {
  const counts = new Map<string, number>();
  for (const card of list) counts.set(card, (counts.get(card) ?? 0) + 1);
  return Object.fromEntries(counts);
}

/** What is left of a list once some of its cards are taken out. */
function without(list: readonly string[], taken: readonly string[]): string[] {
  const left = [...list];
  for (const card of taken) if (left.includes(card)) left.splice(left.indexOf(card), 1);
  return left;
}

/** The cards that both decks share, and for each of `slots` the card that stands there otherwise, if any. */
interface Swap {
  readonly shared: readonly string[];
  readonly others: readonly (string | undefined)[];
}

function inRandomDeck(rules: DeckRules, slots: readonly string[], random: Random): Swap | undefined {
  const whole = listOf(rules.random(random, deckOf(slots)));
  const shared = without(whole, slots);
  if (shared.length + slots.length !== whole.length) return undefined;
  for (let tries = 0; tries < REFILLS; tries++) {
    const others = without(listOf(rules.random(random, deckOf(shared))), shared);
    if (!others.some((card) => slots.includes(card)))
      return { shared, others: sameParts(rules, slots, others, random) };
  }
  return undefined;
}

/** For each slot, a different one of some cards, from the same part of the deck. */
function sameParts(
  { parts }: DeckRules,
  slots: readonly string[],
  cards: readonly string[],
  random: Random,
): Swap["others"] {
  let left = cards;
  return slots.map((slot) => {
    const part = parts.find((each) => each.cards.includes(slot));
    const fitting = left.filter((card) => part?.cards.includes(card) && !slots.includes(card));
    const other = fitting[random.below(Math.max(1, fitting.length))];
    left = without(left, other ? [other] : []);
    return other;
  });
}

function inGivenDeck(rules: DeckRules, deck: Deck, slots: readonly string[], random: Random): Swap | undefined {
  const whole = listOf(deck);
  const others = sameParts(rules, slots, whole, random);
  const shared = without(
    whole,
    others.filter((card) => card !== undefined),
  );
  return rules.check(deckOf([...shared, ...slots])).some(isError) ? undefined : { shared, others };
}

function swapping(lab: Laboratory, rules: DeckRules): Treatment {
  const { runner, setup } = lab;
  const copiesOf = (card: string): number =>
    Math.min(
      COPIES_SWAPPED,
      rules.copies(card),
      ...rules.parts.filter(({ cards }) => cards.includes(card)).map(({ max }) => max),
    );
  return {
    id: "swapping",
    name: "Swapping a card into a deck",
    method: `Up to ${COPIES_SWAPPED} copies take the places of other cards in a legal deck, and both decks play the same seed.`,
    relative: true,
    subjects: rules.parts.flatMap(({ cards }) => cards),
    begin: (run, ledger) => (cards) => {
      const seat = lab.seatIn(run);
      const random = createRandom(seedOfRun(setup.seed, run), "swap");
      const slots = cards.flatMap((card) => new Array<string>(copiesOf(card)).fill(card));
      const given = setup.decks?.[seat];
      const swap =
        given && typeof given === "object"
          ? inGivenDeck(rules, given, slots, random)
          : inRandomDeck(rules, slots, random);
      if (!swap) return undefined;
      return (present) => {
        // The cards that differ come last, so that the same shuffle puts all the others in the same places.
        const last = slots.flatMap((card, slot) => (present.includes(card) ? card : (swap.others[slot] ?? [])));
        runner.begin(run, { seat, cards: [...swap.shared, ...last] });
        if (present.length === 1) finishWatching(lab, runner, ledger);
        else runner.finish();
        return lab.resultOf(runner.simulation, seat, run, ledger);
      };
    },
  };
}

/** The first ranks the cards. */
export function treatmentsOf(lab: Laboratory): Treatment[] {
  const declared = lab.rules.balance.experiments.map((experiment) => scripted(lab, experiment));
  return [...(lab.decks ? [swapping(lab, lab.decks)] : []), ...declared]
    .map((treatment) => ({ ...treatment, subjects: treatment.subjects.filter(lab.tries) }))
    .filter(({ subjects }) => subjects.length > 0);
}
