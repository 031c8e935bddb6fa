// A site's built-in word lists, which lie under `words/`.
import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import type { Rules } from "../lang/rules/rules.ts";
import { BUILT_IN_WORD_LISTS } from "../lang/word-lists.ts";

/** A word list did not arrive. That says nothing against the game or the save that needs it. */
export class WordListError extends Error {
  override readonly name = "WordListError";
}

/** The built-in lists that any of the game's matches may need. */
export function wordListsOf({ wordLists }: Rules): string[] {
  return [...new Set(wordLists.flatMap(({ from }) => ("builtIn" in from ? from.builtIn : [])))];
}

/** With no `site`, from beside the page. */
export async function fetchWordList(name: string, site: string | undefined): Promise<string> {
  const url = `words/${name}.txt`;
  try {
    const response = await fetch(site === undefined ? url : new URL(url, site));
    if (!response.ok) throw new Error(`${response.status} ${response.statusText}`);
    const bytes = new Uint8Array(await response.arrayBuffer());
    // A host or a hotel's network may answer with a page of its own, under which a good save would look altered.
    if (bytesToHex(sha256(bytes)) !== BUILT_IN_WORD_LISTS.get(name)) throw new Error("it is not that word list");
    return new TextDecoder().decode(bytes);
  } catch (error) {
    throw new WordListError(`${url}: ${error instanceof Error ? error.message : error}`);
  }
}
