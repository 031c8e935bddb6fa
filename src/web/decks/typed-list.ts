// Edits to the text in the import box.
import type { DeckProblem } from "../../lang/decks/decks.types.ts";

const MOST_LISTS = 10;

/** Even entries are the lines, and odd ones the line ends between them. */
function pieces(text: string): string[] {
  return text.split(/(\r*\n|[\r\u0085\u2028\u2029])/);
}

/** `line` counts from 1. */
export function lineOf(text: string, line: number): string {
  return pieces(text)[(line - 1) * 2] ?? "";
}

function inXml(name: string): string {
  return name.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");
}

/** The text with an unknown name put right and all else as it was, or undefined if there is nothing to offer. */
export function withSuggestion(text: string, { line, written, suggestion }: DeckProblem): string | undefined {
  if (line === undefined || !written || suggestion === undefined) return undefined;
  const old = lineOf(text, line);
  const isXml = text.trimStart().startsWith("<");
  const quote = old.includes(`'${written}'`) ? "'" : '"';
  const [wrong, right] = isXml ? [quote + written + quote, `"${inXml(suggestion)}"`] : [written, suggestion];
  if (!old.includes(wrong)) return undefined;
  // A function, so that a `$` in a name is not read as a pattern.
  const mended = old.replace(wrong, () => right);
  return pieces(text)
    .with((line - 1) * 2, mended)
    .join("");
}

/** Puts a text in the box, and keeps the one that was there. */
export function withList(lists: readonly string[], text: string): string[] {
  return [text, ...lists.filter((list) => list.trim() !== "" && list !== text)].slice(0, MOST_LISTS);
}

/** Brings back the text before. The one in the box goes to the end of the line. */
export function withEarlierList([current = "", ...earlier]: readonly string[]): string[] {
  return current.trim() === "" ? earlier : [...earlier, current];
}
