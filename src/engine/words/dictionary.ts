import type { WordList } from "../../lang/declarations.ts";
import { WORDS_OPTION } from "../../lang/letters.ts";
import { type ParamValue, settleParams } from "../../lang/params.ts";
import type { Rules } from "../../lang/rules/rules.ts";
import { BUILT_IN_WORD_LISTS } from "../../lang/word-lists.ts";
import { wordListText } from "./shelf.ts";
import { buildTrie, type Trie } from "./trie.ts";

/** Most words of a list are too long for any rack, so a trie is only as deep as has been needed. */
const USUAL_DEPTH = 8;
const builtIn = new Map<string, Trie>();
const own = new WeakMap<WordList, Trie>();

/** The list that a match with these params spells from. */
export function wordListIn({ wordLists }: Rules, params: Readonly<Record<string, number>>): WordList | undefined {
  return wordLists[wordLists.length > 1 ? (params[WORDS_OPTION] ?? 0) : 0];
}

/** Throws `MissingWordList` for a built-in list that is not at hand. */
export function textOf({ from }: WordList): string {
  return "text" in from ? from.text : wordListText(from.builtIn);
}

export function trieOf(list: WordList, depth: number): Trie {
  const known = own.get(list);
  if (known && known.depth >= depth) return known;
  // Every compilation of a game shares the tries of the built-in lists.
  const key = "builtIn" in list.from ? `${list.from.builtIn} ${list.letters}` : undefined;
  const shared = builtIn.get(key ?? "");
  const trie =
    shared && shared.depth >= depth ? shared : buildTrie(textOf(list), list.letters, Math.max(USUAL_DEPTH, depth));
  if (key) builtIn.set(key, trie);
  own.set(list, trie);
  return trie;
}

/** How a save names the built-in list of a match. A game's own list is among the save's sources. */
export function builtInListOf(
  rules: Rules,
  given: Readonly<Record<string, ParamValue>>,
): { name: string; hash: string } | undefined {
  const from = wordListIn(rules, settleParams(rules, given).params)?.from;
  return from && "builtIn" in from
    ? { name: from.builtIn, hash: BUILT_IN_WORD_LISTS.get(from.builtIn) ?? "" }
    : undefined;
}
