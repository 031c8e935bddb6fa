// Exact odds of drawing from a shuffled deck. Nothing here is sampled or rounded.
import { OptionError } from "../../engine/index.ts";
import { formatCount } from "../format.ts";
import { copiesOf, createBudget, holds, merged, type Spend, sizeOf, waysToMeet } from "./counting.ts";
import { binomial, complement, type Fraction, fraction, plus } from "./fractions.ts";
import { keptHands, without } from "./mulligans.ts";
import type { Odds, Question, Spread, TurnOdds } from "./odds.types.ts";

export const MOST_CARDS = 1000;
export const MOST_MULLIGANS = 10;
const MOST_GROUPS = 8;
const LISTED_TURNS = 10;
const NEVER = fraction(0n);

function mistakeIn({ lots, needs, hand, replace }: Question): string | undefined {
  const size = sizeOf(lots);
  const cards = formatCount(size, "card");
  const backwards = needs.find(({ least, most }) => least > most);
  if (size === 0) return "the deck is empty";
  if (size > MOST_CARDS) return `the deck has ${cards}, and odds are counted for at most ${MOST_CARDS}`;
  if (needs.length > MOST_GROUPS) return `odds are counted for at most ${MOST_GROUPS} groups, not ${needs.length}`;
  if (hand > size) return `cannot draw ${hand} from a deck of ${cards}`;
  if (backwards) return `no hand has at least ${backwards.least} and at most ${backwards.most} of the same cards`;
  if (replace && 2 * hand > size) return `a deck of ${cards} has too few left to replace a hand of ${hand}`;
  return undefined;
}

function seenBy({ lots, hand, perTurn, firstTurnDraws }: Question, turn: number): number {
  return Math.min(sizeOf(lots), hand + perTurn * (firstTurnDraws ? turn : turn - 1));
}

/** The chance that the needs hold, for any number of cards seen from the opening hand up to `limit`. */
function chancesOf(asked: Question, limit: number, spend: Spend): (seen: number) => Fraction {
  const question = { ...asked, lots: merged(asked.lots) };
  const { lots, needs, hand } = question;
  const size = sizeOf(lots);
  if (question.mulligans === 0 && !question.replace) {
    const ways = waysToMeet(needs, [], lots, limit, spend);
    return (seen) => fraction(ways[seen] ?? 0n, binomial(size, seen));
  }
  const lasting = needs.every(({ most }) => most === Infinity);
  const totals: bigint[] = [];
  let [weights, settled] = [0n, 0n];
  for (const { cards, weight } of keptHands(question, spend)) {
    weights += weight;
    if (lasting && holds(needs, cards)) settled += weight;
    else {
      for (const [drawn, ways] of waysToMeet(needs, cards, without(lots, cards), limit - hand, spend).entries()) {
        totals[drawn] = (totals[drawn] ?? 0n) + weight * ways;
      }
    }
  }
  return (seen) => {
    const draws = binomial(size - hand, seen - hand);
    return fraction(settled * draws + (totals[seen - hand] ?? 0n), weights * draws);
  };
}

/** The hypergeometric distribution. */
export function spreadOf(size: number, copies: number, drawn: number): Spread {
  const exactly = Array.from({ length: Math.min(copies, drawn) + 1 }, (_, count) =>
    fraction(binomial(copies, count) * binomial(size - copies, drawn - count), binomial(size, drawn)),
  );
  return { copies, mean: fraction(BigInt(copies * drawn), BigInt(size)), exactly };
}

function cycleOf(question: Question): number | undefined {
  const unseen = sizeOf(question.lots) - seenBy(question, 1);
  if (unseen === 0) return 1;
  return question.perTurn === 0 ? undefined : 1 + Math.ceil(unseen / question.perTurn);
}

/** Throws `OptionError` for a question that makes no sense, or is too large to count. */
export function oddsOf(question: Question): Odds {
  const mistake = mistakeIn(question);
  if (mistake !== undefined) throw new OptionError(mistake);
  const { lots, needs } = question;
  const spend = createBudget();
  const size = sizeOf(lots);
  const cycle = cycleOf(question);
  const last = cycle ?? 1;
  const listed = Math.min(last, Math.max(question.turn, LISTED_TURNS));
  const lasting = needs.every(({ most }) => most === Infinity);
  const chanceAt = chancesOf(question, seenBy(question, lasting ? last : listed), spend);
  const onTurn = (turn: number): TurnOdds => {
    const seen = seenBy(question, turn);
    return { turn, seen, chance: chanceAt(seen) };
  };
  const turns = Array.from({ length: lasting ? last : listed }, (_, index) => onTurn(index + 1));
  const certain = lasting && complement(onTurn(last).chance).top === 0n;
  const withOneMore = (groups: number): Fraction => {
    const larger = { ...question, lots: [...lots, { groups, count: 1 }] };
    const seen = seenBy(larger, question.turn);
    return chancesOf(larger, seen, spend)(seen);
  };
  const asked = onTurn(question.turn);
  return {
    ...asked,
    size,
    spreads: needs.map((_, need) => spreadOf(size, copiesOf(lots, need), asked.seen)),
    turns: turns.slice(0, listed),
    cycle,
    // Each turn on which the needs still fail puts the first hit off by one.
    firstHit: certain ? turns.map(({ chance }) => complement(chance)).reduce(plus, fraction(1n)) : undefined,
    dilution: { miss: withOneMore(0), hits: needs.map((_, need) => withOneMore(1 << need)) },
  };
}

/** For each count of a spread: the chance of at most that many, and of at least that many. */
export function tailsOf({
  exactly,
}: Spread): { count: number; exactly: Fraction; atMost: Fraction; atLeast: Fraction }[] {
  let atMost = NEVER;
  return exactly.map((chance, count) => {
    const atLeast = complement(atMost);
    atMost = plus(atMost, chance);
    return { count, exactly: chance, atMost, atLeast };
  });
}
