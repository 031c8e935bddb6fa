// From any list that people bring to a deck.
import { idFromName } from "../../read/ids.ts";
import { readCode } from "../code.ts";
import type { Deck, DeckProblem, ReadList } from "../decks.types.ts";
import type { Format } from "../format.types.ts";
import { quoted, type Words } from "../words.ts";
import type { CardNames } from "./card-names.ts";
import type { Entry, Listing } from "./entries.types.ts";
import { TextList } from "./text.ts";
import { listXml } from "./xml.ts";

const LONGEST_LIST = 200_000;
const MOST_LINES = 5_000;
const LARGEST_COUNT = 9_999;

interface Reader {
  readonly format: Format;
  readonly names: CardNames;
  readonly words: Words;
}

function readEntry({ format, names, words }: Reader, entry: Entry): DeckProblem | { card: string; count: number } {
  const { say } = words;
  const { line, name, written, section } = entry;
  const error = (message: string, about: Partial<DeckProblem> = {}): DeckProblem => ({
    severity: "error",
    message,
    line,
    ...about,
  });
  if (name === "") return error(say.noName());
  const found = names.find(name);
  const [card] = found;
  const shown = card === undefined ? quoted(name) : words.card(card);
  const about = card === undefined ? {} : { card };
  if (!/^\+?\d+([.,]0{1,2})?$/.test(entry.count)) return error(say.badCount(shown, quoted(entry.count || '""')), about);
  const count = Number.parseInt(entry.count, 10);
  if (count > LARGEST_COUNT) return error(say.hugeCount(shown, quoted(entry.count)), about);
  const guess = card === undefined ? names.guess(name) : undefined;
  const suggestion = guess && (guess.name ?? words.card(guess.id));
  const unknown = error(say.unknownCard(shown, suggestion), {
    ...(suggestion && { suggestion }),
    ...(written && { written }),
  });
  const besideMain = (format.cards.get(card ?? guess?.id ?? "")?.part ?? 0) > 0;
  if (section === "setAside" || (section !== "main" && !besideMain)) {
    const message = `${say[section](shown, count)}${card === undefined ? ` ${unknown.message}` : ""}`;
    return { ...(card === undefined ? unknown : { line, card }), severity: "warning", message };
  }
  if (card === undefined) return unknown;
  return found.length > 1 ? error(say.sharedName(quoted(name), words.list("or", found))) : { card, count };
}

function readEntries(reader: Reader, entries: readonly Entry[]): ReadList {
  const counts = new Map<string, number>();
  const problems: DeckProblem[] = [];
  for (const entry of entries) {
    const result = readEntry(reader, entry);
    if ("severity" in result) problems.push(result);
    else if (result.count > 0) counts.set(result.card, (counts.get(result.card) ?? 0) + result.count);
  }
  return { deck: Object.fromEntries(counts), problems };
}

function sameDeck(one: Deck, other: Deck): boolean {
  return Object.keys({ ...one, ...other }).every((id) => one[id] === other[id]);
}

/** A list beside a code is what people read and edit, so it wins. */
function readListing(reader: Reader, { entries, codes: [first, ...others] }: Listing): ReadList {
  const { format, words } = reader;
  const listed = readEntries(reader, entries);
  if (!first) return listed;
  const { line } = first;
  const coded = readCode(format.rules, words, first.code);
  const problems = [
    ...listed.problems,
    ...others
      .filter(({ code }) => code !== first.code)
      .map((other): DeckProblem => ({ severity: "error", line: other.line, message: words.say.severalCodes() })),
  ];
  if (Object.keys(listed.deck).length === 0) {
    return { deck: coded.deck, problems: [...problems, ...coded.problems.map((problem) => ({ ...problem, line }))] };
  }
  if (!sameDeck(listed.deck, coded.deck))
    problems.push({ severity: "warning", line, message: words.say.codeDiffers() });
  return { deck: listed.deck, problems };
}

export function readList(format: Format, names: CardNames, words: Words, given: string): ReadList {
  const refuse = (message: string): ReadList => ({ deck: {}, problems: [{ severity: "error", message }] });
  if (given.slice(0, LONGEST_LIST).includes("\0")) return refuse(words.say.notText());
  const text = given.slice(0, LONGEST_LIST).replace(/\r{0,2}\n|[\r\u0085\u2028\u2029]/g, "\n");
  if (given.length > LONGEST_LIST || text.split("\n").length > MOST_LINES) return refuse(words.say.tooLong());
  const parts = new Set(format.parts.flatMap(({ id, name }) => [id, ...Object.values(name)].map(idFromName)));
  const listing = /^<[?!a-z](?![a-z]*:\/\/)/i.test(text.trimStart())
    ? listXml(text, words)
    : new TextList(text, (name) => names.find(name).length > 0, parts, words).read();
  const { deck, problems } = readListing({ format, names, words }, listing);
  const all = [...listing.problems, ...problems].sort((one, other) => (one.line ?? 0) - (other.line ?? 0));
  const isEmpty = all.length + listing.entries.length + listing.codes.length === 0;
  return isEmpty ? refuse(words.say.noCards()) : { deck, problems: all };
}
