// Which tabs of a workbook a game reads. See tabs.ts for the form in which they travel.
import { nearest } from "../../problems.ts";
import { foldHeading } from "./headings.ts";
import { tabFile, type Workbook } from "./tabs.ts";

const TABS = "workbook 1";
const UNREADABLE = "unreadable workbook 1";

const OTHER_FORMATS: Readonly<Record<string, string>> = {
  xls: "is in Excel's old format; in Excel, choose File > Save As > Excel Workbook (.xlsx)",
  xlsb: "is in Excel's binary format; in Excel, choose File > Save As > Excel Workbook (.xlsx)",
  ods: "is in LibreOffice's format; choose File > Save As > Excel 2007-365 (.xlsx)",
  numbers: "is in Apple's format; in Numbers, choose File > Export To > Excel",
  gsheet: "is only a link; in Google Sheets, choose File > Download > Microsoft Excel (.xlsx)",
};

/** What to do with a spreadsheet in a format that is not read. */
export function otherFormat(path: string): string | undefined {
  const advice = OTHER_FORMATS[/\.(xlsb?|ods|numbers|gsheet)$/i.exec(path)?.[1]?.toLowerCase() ?? ""];
  return advice && `"${path}" ${advice}, and use that file`;
}

/** A workbook with one tab needs no name for it. */
export function findTab(names: readonly string[], wanted: string | undefined): string | { readonly error: string } {
  const found = names.filter((name) => wanted === undefined || foldHeading(name) === foldHeading(wanted));
  if (found[0] !== undefined && found.length === 1) return found[0];
  const list = names.map((name) => `"${name}"`).join(", ");
  if (names.length === 0) return { error: "it has no tab with anything in it" };
  if (wanted === undefined) return { error: `it has the tabs ${list}; name each one that holds cards with "tab"` };
  const guess = nearest(wanted, names);
  return { error: `it has no tab "${wanted}"; ${guess ? `did you mean "${guess}"?` : `its tabs are ${list}`}` };
}

/** The entries of `Sources` for a workbook. Tabs that are not wanted stay behind, since they may be private. */
export function unpack(path: string, book: Workbook, wanted: readonly (string | undefined)[]): [string, string][] {
  const refuse = (error: string): [string, string][] => [[path, `${UNREADABLE}\n${error}`]];
  if ("error" in book) return refuse(book.error);
  const isNamed = (name: string): boolean => wanted.some((tab) => tab && foldHeading(tab) === foldHeading(name));
  const texts = new Map<string, string>();
  for (const { name, hidden, text } of book.tabs) {
    if (!isNamed(name) && (hidden || !wanted.includes(undefined))) continue;
    const read = text();
    if (typeof read !== "string") return refuse(read.error);
    if (read !== "" || isNamed(name)) texts.set(name, read);
  }
  const names = wanted.includes(undefined) ? [...texts.keys()] : book.tabs.map(({ name }) => name);
  return [
    [path, [TABS, ...names].join("\n")],
    ...[...texts].map(([name, text]): [string, string] => [tabFile(path, name), text]),
  ];
}

/** The tab that a game means, by the index that `unpack` made. */
export function tabIn(index: string, wanted: string | undefined): ReturnType<typeof findTab> {
  const [form, ...rest] = index.split("\n");
  if (form === TABS) return findTab(rest, wanted);
  return { error: form === UNREADABLE ? rest.join(" ") : "it was loaded as text, and not as a workbook" };
}
