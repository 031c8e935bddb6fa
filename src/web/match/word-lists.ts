import { MissingWordList, provideWordList } from "../../engine/index.ts";

/** Starts or resumes a match, after fetching the word list that it turns out to need. */
export async function withWordList<Result>(open: () => Result): Promise<Result> {
  try {
    return open();
  } catch (error) {
    if (!(error instanceof MissingWordList)) throw error;
    const url = `words/${error.list}.txt`;
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url}: ${response.status} ${response.statusText}`);
    provideWordList(error.list, await response.text());
    return open();
  }
}
