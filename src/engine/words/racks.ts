// The words that a list of tiles spells. They follow from the state, so they are kept outside it, for a few racks.
import type { WordList } from "../../lang/declarations.ts";
import { BLANK, splitLetters, WORDS_OPTION } from "../../lang/letters.ts";
import { definitionOf, kindOf } from "../state/entities.ts";
import { BONUS, DEFINITION, HOOKS, int, num, ORIGIN, SIBLING, ZONE } from "../state/memory.ts";
import { missing, program } from "../state/program.ts";
import { trieOf } from "./dictionary.ts";
import { type Twins, Words } from "./finder.ts";
import type { Trie } from "./trie.ts";

export interface Rack {
  readonly words: Words;
  readonly list: WordList;
  readonly alphabet: readonly string[];
  /** The fewest and the most tiles, then for each tile its definition and the position of its first twin. */
  readonly key: readonly number[];
}

const RACKS_KEPT = 8;
const MOST_TILES = 1000;
const recent: Rack[] = [];
const splits = new WeakMap<WordList, Map<string, string[]>>();
const codes = new WeakMap<Trie, Map<readonly string[], number[]>>();

function hasBonus(tile: number): boolean {
  for (let hook = int(tile + HOOKS); hook; hook = int(hook + SIBLING)) if (int(hook + ORIGIN) === BONUS) return true;
  return false;
}

function areTwins(a: number, b: number): boolean {
  if (int(a + DEFINITION) !== int(b + DEFINITION) || int(a + ZONE) !== int(b + ZONE)) return false;
  for (const offset of kindOf(a).changing) if (num(a + offset) !== num(b + offset)) return false;
  return !hasBonus(a) && !hasBonus(b);
}

/** What a tile spells. Empty for a blank, and undefined for what is no tile. */
export function lettersOf(tile: number, list: WordList): readonly string[] | undefined {
  const { letters } = definitionOf(tile).definition;
  if (letters === undefined) return undefined;
  const known = kept(splits, list, () => new Map<string, string[]>([[BLANK, []]]));
  return kept(known, letters, () => splitLetters(letters, list.letters));
}

function kept<Key, Value>(
  cache: { get(key: Key): Value | undefined; set(key: Key, value: Value): unknown },
  key: Key,
  make: () => Value,
): Value {
  const known = cache.get(key);
  if (known !== undefined) return known;
  const made = make();
  cache.set(key, made);
  return made;
}

function solve(tiles: number, list: WordList, key: readonly number[], words: Words): Rack {
  const [least = 1, most = 0] = key;
  const spelled: (readonly string[] | undefined)[] = [];
  let depth = most;
  for (let position = 0; position < key.length / 2 - 1; position++) {
    const letters = lettersOf(int(tiles + 1 + position), list);
    spelled.push(letters);
    depth += Math.max(0, (letters?.length ?? 0) - 1);
  }
  const trie = trieOf(list, depth);
  const known = kept(codes, trie, () => new Map<readonly string[], number[]>());
  const groups: Twins[] = [];
  const groupAt: (Twins | undefined)[] = [];
  for (const letters of spelled) {
    const position = groupAt.length;
    const own = letters && kept(known, letters, () => letters.map((letter) => trie.alphabet.indexOf(letter)));
    const twin = key[3 + 2 * position] ?? position;
    const group = twin === position && own && !own.includes(-1) ? { letters: own, positions: [position] } : undefined;
    if (group) groups.push(group);
    else groupAt[twin]?.positions.push(position);
    groupAt.push(group);
  }
  words.find(trie, groups, least, most);
  return { list, key, alphabet: trie.alphabet, words };
}

function hasKey(rack: Rack, key: readonly number[]): boolean {
  for (let index = 0; index < key.length; index++) if (rack.key[index] !== key[index]) return false;
  return rack.key.length === key.length;
}

/** `tiles` is a list on the stack. The rack's words hold until several others have been asked for. */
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
  const index = recent.findLastIndex((rack) => rack.list === list && hasKey(rack, key));
  const found = recent[index];
  if (found && index === recent.length - 1) return found;
  if (found) recent.splice(index, 1);
  const rack = found ?? solve(tiles, list, key, (recent.length >= RACKS_KEPT && recent.shift()?.words) || new Words());
  recent.push(rack);
  return rack;
}
