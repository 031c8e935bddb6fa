// What a spreadsheet program does to cells on their way into a file.
import type { Snippet } from "../../declarations.ts";
import { errorAt, type Problem } from "../../problems.ts";
import { BUILT_IN, type Column } from "./headings.ts";

/** Stands for a formula in a workbook that was written by a program which does not calculate. */
export const NO_STORED_VALUE = "#UNCALCULATED!";

const FORMULA_ERROR =
  /^(#(REF!|DIV\/0!|VALUE!|NAME\?|N\/A|NUM!|NULL!|ERROR!|SPILL!|CALC!|FIELD!|BLOCKED!|CONNECT!|BUSY!|UNKNOWN!|GETTING_DATA|¡[A-Z/0]+!|¿NOMBRE\?|N\/D)|Err:\d{3}|#{4,})$/;
const MONTH = "(jan|ene|feb|mar|mär|mrz|apr|abr|may|mai|jun|jul|aug|ago|sep|sept|oct|okt|nov|dec|dez|dic)\\.?";
const SHORT_DATE = new RegExp(`^(\\d{1,2}(-|/|\\. ?)${MONTH}|${MONTH}-\\d{1,2})$`, "i");
const FULL_DATE = new RegExp(
  `^(\\d{4}-\\d\\d-\\d\\d|\\d{1,2}([/.-])(\\d{1,2}|${MONTH})\\2(\\d\\d|\\d{4}))([ T]\\d+:\\d\\d.*)?$`,
  "i",
);
const NUMBER_OR_PAIR = /^[-+]?\d+([.,/-]\d+)?$/;

/** A number with a decimal comma or full-width digits, spelt plainly. Other text is left alone. */
function plainNumber(text: string): string {
  const narrow = text.normalize("NFKC");
  return /^[-+−]?[\d０-９]+([.,][\d０-９]+)?$/.test(text) ? narrow.replace(",", ".") : text;
}

/** The cells of one column as their author typed them. Where that cannot be known, it is an error and the cell is empty. */
export function cleanColumn(
  cells: readonly (Snippet | undefined)[],
  column: Column,
  separator: string | undefined,
  problems: Problem[],
): (Snippet | undefined)[] {
  const builtIn = BUILT_IN.includes(column.name);
  // A column of notes may hold real dates.
  const datesAreWrong = builtIn || cells.some((cell) => NUMBER_OR_PAIR.test(cell?.text ?? ""));
  const damage = (text: string): string | undefined => {
    if (text === NO_STORED_VALUE)
      return `the formula for "${column.name}" has no stored value; open the workbook in a spreadsheet and save it again`;
    if (FORMULA_ERROR.test(text))
      return `the spreadsheet's formula for "${column.name}" failed with ${text}; fix it and save again`;
    if (SHORT_DATE.test(text) || (datesAreWrong && FULL_DATE.test(text))) {
      return `"${text}" is a date: a spreadsheet turns 1/2 or 3-4 into one; format the "${column.name}" column as text and type it again`;
    }
    // Where cells are separated by semicolons, a point often groups thousands.
    const grouped = separator === ";" ? /^[-+−]?[1-9]\d{0,2}[.,]\d{3}$/ : /^[-+−]?[1-9]\d{0,2},\d{3}$/;
    if (builtIn || !grouped.test(text)) return undefined;
    return `"${text}" could be thousands or a decimal; write ${text.replace(/[.,]/, "")}, or ${text.replace(",", ".")}0 for the decimal`;
  };
  return cells.map((cell) => {
    if (cell === undefined) return undefined;
    const message = damage(cell.text);
    if (message !== undefined) {
      problems.push(errorAt(cell.lines[0], message));
      return undefined;
    }
    // An apostrophe, or ="...", is how a cell is kept from being read as a formula or a number.
    const unwrapped = separator === undefined ? cell.text : cell.text.replace(/^="(.*)"$/, "$1");
    const text = unwrapped.replace(/^'(?='*[-=+@])/, "");
    return { lines: cell.lines, text: builtIn ? text : plainNumber(text) };
  });
}
