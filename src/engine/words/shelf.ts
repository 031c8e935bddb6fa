// Built-in word lists are large, so whoever hosts the engine hands over each when a match first needs it.
import { MissingWordList } from "../errors.ts";

const texts = new Map<string, string>();
let readText: (name: string) => string | undefined = () => undefined;

export function provideWordList(name: string, text: string): void {
  texts.set(name, text);
}

/** For a host that can read a list at once. */
export function readWordListsWith(read: (name: string) => string | undefined): void {
  readText = read;
}

export function wordListText(name: string): string {
  const text = texts.get(name) ?? readText(name);
  if (text === undefined) throw new MissingWordList(name);
  texts.set(name, text);
  return text;
}

/** By name: the lists at hand, for passing on to a worker. */
export function providedWordLists(): Record<string, string> {
  return Object.fromEntries(texts);
}
