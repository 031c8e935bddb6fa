// A deck in a few letters. It is a stored format: `CW1_`, then these bytes in base 62.
//
//   width, game (2 bytes), then for each count: count (2), cards (2), a mark of `width` bytes a card; then a checksum (3)
//
// A card's mark is the start of the hash of its id, so it does not depend on the game's other cards.
import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils";
import type { Rules } from "../rules/rules.ts";
import type { Deck, DeckProblem, ReadList } from "./decks.types.ts";
import { isCount } from "./legality.ts";
import type { Words } from "./words.ts";

const VERSION = 1;
const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE = BigInt(DIGITS.length);
const LONGEST_CODE = 10_000;
const NARROWEST_MARK = 3;
const GAME_BYTES = 2;
const NUMBER_BYTES = 2;
const CHECKSUM_BYTES = 3;
const LARGEST_NUMBER = 256 ** NUMBER_BYTES - 1;

/** Bytes are kept as hex here, two letters each. */
function hash(text: string, bytes: number): string {
  return bytesToHex(sha256(utf8ToBytes(text))).slice(0, 2 * bytes);
}

function hex(value: number, bytes: number): string {
  return value.toString(16).padStart(2 * bytes, "0");
}

function toDigits(bytes: string): string {
  let digits = "";
  for (let rest = BigInt(`0x${bytes}`); rest > 0n; rest /= BASE) digits = DIGITS.charAt(Number(rest % BASE)) + digits;
  return digits;
}

function fromDigits(digits: string): string {
  const bytes = [...digits].reduce((value, digit) => value * BASE + BigInt(DIGITS.indexOf(digit)), 0n).toString(16);
  return bytes.length % 2 === 0 ? bytes : `0${bytes}`;
}

function idsOf({ definitions }: Rules): string[] {
  return definitions.filter(({ listed }) => listed).map(({ id }) => id);
}

export function writeCode(rules: Rules, deck: Deck): string {
  const ids = idsOf(rules);
  let width = NARROWEST_MARK;
  while (new Set(ids.map((id) => hash(id, width))).size < ids.length) width++;
  const byCount = new Map<number, string[]>();
  for (const [id, given] of Object.entries(deck).filter(([, count]) => isCount(count) && count > 0)) {
    const count = Math.min(given, LARGEST_NUMBER);
    byCount.set(count, [...(byCount.get(count) ?? []), hash(id, width)]);
  }
  const groups = [...byCount]
    .sort(([one], [other]) => one - other)
    .map(([count, marks]) => hex(count, NUMBER_BYTES) + hex(marks.length, NUMBER_BYTES) + marks.sort().join(""));
  const body = hex(width, 1) + hash(rules.about.id, GAME_BYTES) + groups.join("");
  return `CW${VERSION}_${toDigits(body + hash(body, CHECKSUM_BYTES))}`;
}

/** The code that a line is, or that a link in it holds. It may yet be damaged. */
export function codeIn(line: string): string | undefined {
  return /(?:^|[?&#/])deck=([^&#\s>)"]*)/.exec(line)?.[1] ?? /\bCW\d+_\S*/i.exec(line)?.[0];
}

function unpack(digits: string): { game: string; width: number; marks: [string, number][] } | undefined {
  if (digits.length > LONGEST_CODE || !/^[\dA-Za-z]+$/.test(digits)) return undefined;
  const bytes = fromDigits(digits);
  const body = bytes.slice(0, -2 * CHECKSUM_BYTES);
  if (body + hash(body, CHECKSUM_BYTES) !== bytes) return undefined;
  let at = 0;
  const take = (count: number): string => {
    at += 2 * count;
    return body.slice(at - 2 * count, at);
  };
  const width = Number.parseInt(take(1), 16);
  const game = take(GAME_BYTES);
  const marks: [string, number][] = [];
  while (at < body.length && width >= NARROWEST_MARK) {
    const count = Number.parseInt(take(NUMBER_BYTES), 16);
    const cards = Number.parseInt(take(NUMBER_BYTES), 16);
    for (let index = 0; index < cards && at <= body.length; index++) marks.push([take(width), count]);
  }
  return at === body.length ? { game, width, marks } : undefined;
}

export function readCode(rules: Rules, words: Words, code: string): ReadList {
  const { say } = words;
  const refuse = (message: string): ReadList => ({ deck: {}, problems: [{ severity: "error", message }] });
  const [, version = "0", digits = ""] = /^CW(\d+)_(.*?)[.,;!"'`)]{0,3}$/i.exec(code) ?? [];
  if (Number(version) > VERSION) return refuse(say.newerCode());
  const content = Number(version) === VERSION ? unpack(digits) : undefined;
  if (!content) return refuse(say.damagedCode());
  if (content.game !== hash(rules.about.id, GAME_BYTES)) return refuse(say.otherGame(words.text(rules.about.name)));
  const known = idsOf(rules).map((id) => ({ id, mark: hash(id, content.width) }));
  const deck = new Map<string, number>();
  const problems: DeckProblem[] = [];
  for (const [mark, count] of content.marks) {
    const [card, ...others] = known.filter((each) => each.mark === mark).map(({ id }) => id);
    if (card === undefined) problems.push({ severity: "error", message: say.goneCard(count) });
    else if (others.length === 0) deck.set(card, count);
    else {
      const names = [card, ...others].map((id) => words.card(id));
      problems.push({ severity: "error", message: say.unclearCard(count, words.list("or", names)) });
    }
  }
  return { deck: Object.fromEntries(deck), problems };
}
