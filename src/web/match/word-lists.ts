import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import { MissingWordList, provideWordList } from "../../engine/index.ts";
import { BUILT_IN_WORD_LISTS } from "../../lang/word-lists.ts";

/** A word list did not arrive. That says nothing against the game or the save that needs it. */
export class WordListError extends Error {
  override readonly name = "WordListError";
}

async function fetchWordList(name: string, site: string | undefined): Promise<void> {
  const url = `words/${name}.txt`;
  try {
    const response = await fetch(site === undefined ? url : new URL(url, site));
    if (!response.ok) throw new Error(`${response.status} ${response.statusText}`);
    const bytes = new Uint8Array(await response.arrayBuffer());
    // A host or a hotel's network may answer with a page of its own, under which a good save would look altered.
    if (bytesToHex(sha256(bytes)) !== BUILT_IN_WORD_LISTS.get(name)) throw new Error("it is not that word list");
    provideWordList(name, new TextDecoder().decode(bytes));
  } catch (error) {
    throw new WordListError(`${url}: ${error instanceof Error ? error.message : error}`);
  }
}

/** Starts or resumes a match, after fetching the word list that it turns out to need. A worker must name the `site`. */
export async function withWordList<Result>(open: () => Result, onFetch: () => void, site?: string): Promise<Result> {
  try {
    return open();
  } catch (error) {
    if (!(error instanceof MissingWordList)) throw error;
    onFetch();
    await fetchWordList(error.list, site);
    return open();
  }
}
