// The typed form of a deck.
import type { Deck } from "../decks.types.ts";
import type { Format } from "../format.types.ts";
import type { Words } from "../words.ts";
import { readCardLine } from "./card-line.ts";
import type { CardNames } from "./card-names.ts";

/** The plainest line that reads back as this card: its name may be shared, or make another name with the count. */
function lineOf(names: CardNames, words: Words, id: string, count: number): string {
  const name = words.card(id).replace(/\s+/g, " ");
  const readsBack = (line: string): boolean => {
    const read = readCardLine(line, (each) => names.find(each).length > 0);
    return read.count === `${count}` && names.find(read.name).join() === id;
  };
  return [`${count} ${name}`, `${count}x ${name}`, `${count} ${id}`].find(readsBack) ?? `${count}x ${id}`;
}

/** There is no blank line between parts, since other programs would take one for the start of a sideboard. */
export function writeList({ parts, cards }: Format, names: CardNames, words: Words, deck: Deck): string {
  const counts = new Map(Object.entries(deck).filter(([, count]) => count !== 0));
  const linesOf = (ids: readonly string[]): string[] =>
    ids.filter((id) => counts.has(id)).map((id) => lineOf(names, words, id, counts.get(id) ?? 0));
  const strays = linesOf([...counts.keys()].filter((id) => !cards.has(id)));
  const lines = parts.flatMap((part, index) => {
    const own = linesOf(part.cards);
    if (index === 0) return [...own, ...strays];
    return own.length > 0 ? [`// ${words.text(part.name)}`, ...own] : [];
  });
  return lines.map((line) => `${line}\n`).join("");
}
