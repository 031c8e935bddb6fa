// Why a deck is not legal. A deck may come from anywhere, so nothing in it is trusted.
import { nearest } from "../problems.ts";
import type { Deck, DeckProblem } from "./decks.types.ts";
import type { Format, Part } from "./format.types.ts";
import { MOST_CARDS } from "./schema.ts";
import { quoted, type Words } from "./words.ts";

type Counts = ReadonlyMap<string, number>;

function error(message: string, about: Partial<DeckProblem> = {}): DeckProblem {
  return { severity: "error", message, ...about };
}

export function isCount(count: unknown): count is number {
  return typeof count === "number" && Number.isInteger(count) && count >= 0;
}

function checkCard({ rules, cards }: Format, words: Words, id: string, count: unknown): DeckProblem[] {
  const { say } = words;
  const problems: DeckProblem[] = [];
  const copies = cards.get(id)?.copies;
  if (!rules.definitions.some((definition) => definition.id === id)) {
    const suggestion = nearest(quoted(id), cards.keys());
    problems.push(error(say.unknownCard(quoted(id), suggestion), { card: id, ...(suggestion && { suggestion }) }));
  } else if (!copies && count !== 0) {
    problems.push(error(say.notForDecks(words.card(id)), { card: id }));
  }
  if (!isCount(count)) {
    const shown = typeof count === "string" ? `"${count}"` : typeof count === "object" && count ? "{…}" : String(count);
    problems.push(error(say.badCount(words.card(id), quoted(shown)), { card: id }));
  } else if (copies && count > copies) {
    problems.push(error(say.tooManyCopies(words.card(id), count, copies), { card: id }));
  }
  return problems;
}

function checkPart(part: Part, words: Words, counts: Counts): DeckProblem[] {
  const { say } = words;
  const { min, max, cards, totals } = part;
  const name = words.text(part.name);
  const sum = (ids: readonly string[]): number => ids.reduce((total, id) => total + (counts.get(id) ?? 0), 0);
  const size = sum(cards);
  const most = Math.min(max, MOST_CARDS);
  const messages: string[] = [];
  if (min === max && size !== min) messages.push(say.notExactly(name, size, min));
  else if (size < min) messages.push(say.tooFew(name, size, min));
  else if (size > most) messages.push(say.tooMany(name, size, most));
  for (const group of totals) {
    const count = sum(cards.filter((id) => group.cards.has(id)));
    if (count > group.most) messages.push(say.overTotal(name, words.name(group), count, group.most));
  }
  return messages.map((message) => error(message));
}

function checkFactions({ factions, mostFactions }: Format, words: Words, counts: Counts): DeckProblem[] {
  const used = factions.filter(({ cards }) => [...cards].some((id) => counts.get(id))).map((each) => words.name(each));
  return used.length > mostFactions ? [error(words.say.tooManyFactions(words.list("and", used), mostFactions))] : [];
}

export function checkDeck(format: Format, words: Words, deck: Deck): DeckProblem[] {
  const entries = Object.entries(deck);
  const counts = new Map(entries.filter(([id, count]) => format.cards.has(id) && isCount(count)));
  return [
    ...format.parts.flatMap((part) => checkPart(part, words, counts)),
    ...checkFactions(format, words, counts),
    ...entries.flatMap(([id, count]) => checkCard(format, words, id, count)),
  ];
}
