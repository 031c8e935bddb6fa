// The words that a list of tiles spells. They follow from the state, so they are kept outside it, for a few racks.
import type { WordList } from "../../lang/declarations.ts";
import { BLANK, splitLetters, WORDS_OPTION } from "../../lang/letters.ts";
import { definitionOf, kindOf } from "../state/entities.ts";
import { BONUS, DEFINITION, HOOKS, int, num, ORIGIN, SIBLING, ZONE } from "../state/memory.ts";
import { missing, program } from "../state/program.ts";
import { trieOf } from "./dictionary.ts";
import { findWords, type Twins, type Words } from "./finder.ts";

export interface Rack extends Words {
  readonly list: WordList;
  readonly alphabet: readonly string[];
  /** The fewest and the most tiles, then for each tile its definition and the position of its first twin. */
  readonly key: readonly number[];
}

const RACKS_KEPT = 8;
const MOST_TILES = 1000;
const recent: Rack[] = [];
const splits = new WeakMap<WordList, Map<string, string[]>>();

function hasBonus(tile: number): boolean {
  for (let hook = int(tile + HOOKS); hook; hook = int(hook + SIBLING)) if (int(hook + ORIGIN) === BONUS) return true;
  return false;
}

function areTwins(a: number, b: number): boolean {
  if (int(a + DEFINITION) !== int(b + DEFINITION) || int(a + ZONE) !== int(b + ZONE)) return false;
  return !hasBonus(a) && !hasBonus(b) && kindOf(a).stats.every(({ offset }) => num(a + offset) === num(b + offset));
}

/** What a tile spells. Empty for a blank, and undefined for what is no tile. */
export function lettersOf(tile: number, list: WordList): readonly string[] | undefined {
  const { letters } = definitionOf(tile).definition;
  if (letters === undefined) return undefined;
  const known = splits.get(list) ?? new Map<string, string[]>([[BLANK, []]]);
  splits.set(list, known);
  if (!known.has(letters)) known.set(letters, splitLetters(letters, list.letters));
  return known.get(letters);
}

function solve(tiles: number, list: WordList, key: readonly number[]): Rack {
  const [least = 1, most = 0] = key;
  const spelled = Array.from({ length: key.length / 2 - 1 }, (_, position) =>
    lettersOf(int(tiles + 1 + position), list),
  );
  const depth = spelled.reduce((sum, letters) => sum + Math.max(0, (letters?.length ?? 0) - 1), most);
  const trie = trieOf(list, depth);
  const byFirst = new Map<number, Twins>();
  for (const [position, letters] of spelled.entries()) {
    const codes = letters?.map((letter) => trie.alphabet.indexOf(letter));
    if (!codes || codes.includes(-1)) continue;
    const twin = key[3 + 2 * position] ?? position;
    if (twin === position) byFirst.set(position, { letters: codes, positions: [] });
    byFirst.get(twin)?.positions.push(position);
  }
  return { list, key, alphabet: trie.alphabet, ...findWords(trie, [...byFirst.values()], least, most) };
}

/** `tiles` is a list on the stack. */
export function rackOf(tiles: number, least: number, most: number): Rack {
  const { wordLists } = program.rules;
  const list =
    wordLists[wordLists.length > 1 ? int(program.params.get(WORDS_OPTION).address) : 0] ?? missing(WORDS_OPTION);
  const key = [Math.max(1, least), most];
  for (let position = 0; position < Math.min(MOST_TILES, int(tiles)); position++) {
    const tile = int(tiles + 1 + position);
    let twin = 0;
    while (twin < position && !areTwins(int(tiles + 1 + twin), tile)) twin++;
    key.push(int(tile + DEFINITION), twin);
  }
  const same = (rack: Rack): boolean =>
    rack.list === list && rack.key.length === key.length && rack.key.every((part, index) => part === key[index]);
  const index = recent.findIndex(same);
  const [rack = solve(tiles, list, key)] = index < 0 ? [] : recent.splice(index, 1);
  if (recent.unshift(rack) > RACKS_KEPT) recent.pop();
  return rack;
}
