// Cuts finished text into the runs that a table shows differently.
import { NUMBER_MARKS, withoutMarks } from "./phrase.ts";
import type { TextPart } from "./wording.types.ts";

const { same, up, down, end } = NUMBER_MARKS;
const NUMBER = new RegExp(`([+−]?[${same}${up}${down}][^${end}]*${end})`);

/** `reminders` is by term, in lower case. Terms are found in the text itself, so that those in a verb's template count too. */
export function partsOf(text: string, reminders: ReadonlyMap<string, string>): TextPart[] {
  const terms = [...reminders.keys()]
    .sort((a, b) => b.length - a.length)
    .map((term) => term.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
  const term = new RegExp(`(?<![\\p{L}\\d])(${terms.join("|") || "(?!)"})(?![\\p{L}\\d])`, "iu");
  const words = (run: string): TextPart[] =>
    run.split(term).map((piece, index) => {
      const reminder = index % 2 === 1 ? reminders.get(piece.toLowerCase()) : undefined;
      return reminder === undefined ? { type: "plain", text: piece } : { type: "term", text: piece, reminder };
    });
  const number = (run: string): TextPart => {
    const trend = run.includes(up) ? "up" : run.includes(down) ? "down" : undefined;
    return { type: "number", text: withoutMarks(run), ...(trend && { trend }) };
  };
  return text
    .split(NUMBER)
    .flatMap((run, index) => (index % 2 === 1 ? [number(run)] : words(run)))
    .filter((part) => part.text !== "");
}
