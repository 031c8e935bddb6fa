import { MissingWordList, provideWordList } from "../../engine/index.ts";
import { fetchWordList } from "../../publish/word-lists.ts";

/** Starts or resumes a match, after fetching the word list that it turns out to need. A worker must name the `site`. */
export async function withWordList<Result>(open: () => Result, onFetch: () => void, site?: string): Promise<Result> {
  try {
    return open();
  } catch (error) {
    if (!(error instanceof MissingWordList)) throw error;
    onFetch();
    provideWordList(error.list, await fetchWordList(error.list, site));
    return open();
  }
}
