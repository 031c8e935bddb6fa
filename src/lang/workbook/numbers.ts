// A workbook stores dates, times and percentages as plain numbers. Only a cell's format tells them apart.
import type { XmlElement } from "@rgrove/parse-xml";
import { listIn } from "./xml.ts";

const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");
const DAY = 86_400_000;
/** Excel keeps this many digits. Any beyond them are the noise of binary arithmetic. */
const DIGITS = 15;

/** A format of the same sort as the built-in one with this number. */
function builtIn(id: number): string {
  const within = (low: number, high: number): boolean => id >= low && id <= high;
  if (within(9, 10)) return "0%";
  if (within(12, 13)) return "?/?";
  if (id === 16) return "d-mmm";
  if (id === 17) return "mmm-yy";
  if (within(18, 21) || within(45, 47)) return "h:mm";
  return within(14, 22) || within(27, 36) || within(50, 58) ? "yyyy-mm-dd" : "";
}

/** Each cell style's format, in lower case and without its literal text and colours. */
export function formatsOf(styles: XmlElement | undefined): string[] {
  const own = new Map(listIn(styles, "numFmts", "numFmt").map(({ attributes }) => [attributes.numFmtId, attributes]));
  return listIn(styles, "cellXfs", "xf").map(({ attributes: { numFmtId } }) =>
    (own.get(numFmtId)?.formatCode ?? builtIn(Number(numFmtId)))
      .toLowerCase()
      .replace(/"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general|standard|estándar/g, ""),
  );
}

function dateText(days: number, format: string, from1904: boolean): string | undefined {
  const date = new Date((from1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30)) + Math.round(days * DAY));
  if (Number.isNaN(date.getTime())) return undefined;
  const [stamp, month] = [date.toISOString(), MONTHS[date.getUTCMonth()]];
  if (!/[dy]/.test(format) && /[hs]/.test(format)) return `${date.getUTCHours()}:${stamp.slice(14, 16)}`;
  if (!format.includes("y")) return `${date.getUTCDate()}-${month}`;
  return format.includes("d") ? stamp.slice(0, 10) : `${month}-${stamp.slice(2, 4)}`;
}

/** The number as a CSV file of the same sheet would have it, but never rounded for show. */
export function numberText(value: number, format: string, from1904: boolean): string {
  const plain = (number: number): string => `${Number(number.toPrecision(DIGITS))}`;
  if (/[dmyhs]/.test(format)) return dateText(value, format, from1904) ?? plain(value);
  if (format.includes("%")) return `${plain(value * 100)}%`;
  const padded = /^0+$/.test(format) && Number.isInteger(value) && value >= 0;
  return padded ? plain(value).padStart(format.length, "0") : plain(value);
}
