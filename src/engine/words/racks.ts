// The words that a list of tiles spells. They follow from the state, so they are kept outside it, for a few racks.

import type { WordList } from "../../lang/declarations.ts";
import { BLANK, splitLetters, WORDS_OPTION } from "../../lang/letters.ts";
import type { Definition } from "../../lang/rules/rules.ts";
import { kindOf } from "../state/entities.ts";
import { BONUS, DEFINITION, HOOKS, int, num, ORIGIN, SIBLING, ZONE } from "../state/memory.ts";
import { missing, program } from "../state/program.ts";
import { trieOf } from "./dictionary.ts";
import { findWords } from "./finder.ts";
import { type Twins, Words } from "./found.ts";
import type { Trie } from "./trie.ts";

type Splits = readonly (readonly string[] | undefined)[];
type Codes = readonly (readonly number[] | undefined)[];

export interface Rack {
  readonly words: Words;
  readonly list: WordList;
  readonly spelled: Splits;
  readonly alphabet: readonly string[];
  /** The fewest and the most tiles, then for each tile its definition and the position of its first twin. */
  readonly key: readonly number[];
}

const RACKS_KEPT = 8;
const MOST_TILES = 1000;
/** The latest first. */
const recent: Rack[] = [];
const splits = new WeakMap<WordList, Splits>();
const codes = new WeakMap<WordList, { readonly trie: Trie; readonly made: Codes }>();

function hasBonus(tile: number): boolean {
  for (let hook = int(tile + HOOKS); hook; hook = int(hook + SIBLING)) if (int(hook + ORIGIN) === BONUS) return true;
  return false;
}

/** For two tiles of one definition. */
function areTwins(a: number, b: number): boolean {
  if (int(a + ZONE) !== int(b + ZONE)) return false;
  for (const offset of kindOf(a).changing) if (num(a + offset) !== num(b + offset)) return false;
  return !hasBonus(a) && !hasBonus(b);
}

/** By definition: what a tile spells. Empty for a blank, and undefined for what is no tile. */
function splitsFor(list: WordList): Splits {
  const known = splits.get(list);
  if (known) return known;
  const split = ({ letters }: Definition): string[] | undefined =>
    letters === undefined ? undefined : letters === BLANK ? [] : splitLetters(letters, list.letters);
  const made = [undefined, ...program.rules.definitions.map(split)];
  splits.set(list, made);
  return made;
}

/** The same, as indexes into the trie's alphabet. Undefined too for a tile with a letter that no word has. */
function codesFor(list: WordList, trie: Trie): Codes {
  const known = codes.get(list);
  if (known?.trie === trie) return known.made;
  const made = splitsFor(list)
    .map((letters) => letters?.map((letter) => trie.alphabet.indexOf(letter)))
    .map((own) => (own?.includes(-1) ? undefined : own));
  codes.set(list, { trie, made });
  return made;
}

function solve(list: WordList, key: readonly number[], words: Words): Rack {
  const [least = 1, most = 0] = key;
  const spelled = splitsFor(list);
  let depth = most;
  for (let at = 2; at < key.length; at += 2) depth += Math.max(0, (spelled[key[at] ?? 0]?.length ?? 0) - 1);
  const trie = trieOf(list, depth);
  const coded = codesFor(list, trie);
  const groups: Twins[] = [];
  for (let position = 0; 2 + 2 * position < key.length; position++) {
    const letters = coded[key[2 + 2 * position] ?? 0];
    const twin = key[3 + 2 * position];
    if (letters && twin === position) groups.push({ letters, positions: [position] });
    else groups.find(({ positions }) => positions[0] === twin)?.positions.push(position);
  }
  findWords(words, trie, groups, least, most);
  return { list, key, spelled, alphabet: trie.alphabet, words };
}

/** The key of the rack that is being looked for. It is copied only for a new one. */
const wanted: number[] = [];

function hasKey({ key }: Rack, length: number): boolean {
  if (key.length !== length) return false;
  for (let index = 0; index < length; index++) if (key[index] !== wanted[index]) return false;
  return true;
}

/** Returns its length. */
function writeKey(tiles: number, least: number, most: number): number {
  const count = Math.min(MOST_TILES, int(tiles));
  wanted[0] = Math.max(1, least);
  wanted[1] = most;
  for (let position = 0; position < count; position++) {
    const tile = int(tiles + 1 + position);
    const definition = int(tile + DEFINITION);
    let twin = 0;
    while (twin < position && !(wanted[2 + 2 * twin] === definition && areTwins(int(tiles + 1 + twin), tile))) twin++;
    wanted[2 + 2 * position] = definition;
    wanted[3 + 2 * position] = twin;
  }
  return 2 + 2 * count;
}

/** `tiles` is a list on the stack. The rack's words hold until several others have been asked for. */
export function rackOf(tiles: number, least: number, most: number): Rack {
  const { wordLists } = program.rules;
  const list =
    wordLists[wordLists.length > 1 ? int(program.params.get(WORDS_OPTION).address) : 0] ?? missing(WORDS_OPTION);
  const length = writeKey(tiles, least, most);
  const index = recent.findIndex((rack) => rack.list === list && hasKey(rack, length));
  const last = index >= 0 ? index : Math.min(recent.length, RACKS_KEPT - 1);
  const old = recent[last];
  // A search may fail, so the rack whose room it takes is forgotten first.
  if (old && index < 0) recent.pop();
  const rack = old && index >= 0 ? old : solve(list, wanted.slice(0, length), old?.words ?? new Words());
  for (let at = last; at > 0; at--) recent[at] = recent[at - 1] ?? rack;
  recent[0] = rack;
  return rack;
}
