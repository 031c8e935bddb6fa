import { strToU8, zipSync } from "fflate";
import { columnLetters } from "../read/sheets/tabs.ts";

/** A string, a number, or the inside of a cell's XML from its attributes on. */
type Cell = string | number | { xml: string };

export interface TestTab {
  rows: Cell[][];
  merged?: string[];
  hidden?: boolean;
}

/** The formats of styles 1, 2 and 3 are `d-mmm`, `m/d` and `0%`. */
const STYLES = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="m/d"/></numFmts>
<cellXfs><xf numFmtId="0"/><xf numFmtId="16"/><xf numFmtId="164"/><xf numFmtId="9"/></cellXfs></styleSheet>`;

const escaped = (text: string) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/** An .xlsx file with shared strings, as Excel and Google Sheets write them. */
export function workbookOf(tabs: Record<string, TestTab | Cell[][]>): Uint8Array {
  const strings: string[] = [];
  const cell = (value: Cell, reference: string) => {
    if (typeof value === "object") return `<c r="${reference}" ${value.xml}</c>`;
    if (typeof value === "number") return `<c r="${reference}"><v>${value}</v></c>`;
    return value === "" ? "" : `<c r="${reference}" t="s"><v>${strings.push(value) - 1}</v></c>`;
  };
  const all = Object.entries(tabs).map(([name, tab]) => ({ name, ...(Array.isArray(tab) ? { rows: tab } : tab) }));
  const link = (id: string, type: string, target: string) =>
    `<Relationship Id="${id}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/${type}" Target="${target}"/>`;
  const parts = {
    ...Object.fromEntries(
      all.map(({ rows, merged = [] }: TestTab, index) => [
        `xl/worksheets/sheet${index}.xml`,
        `<worksheet><sheetData>${rows
          .map((row, at) => {
            const cells = row.map((value, column) => cell(value, `${columnLetters(column)}${at + 1}`));
            return `<row r="${at + 1}">${cells.join("")}</row>`;
          })
          .join(
            "",
          )}</sheetData><mergeCells>${merged.map((range) => `<mergeCell ref="${range}"/>`).join("")}</mergeCells></worksheet>`,
      ]),
    ),
    "xl/sharedStrings.xml": `<sst>${strings.map((text) => `<si><t>${escaped(text)}</t></si>`).join("")}</sst>`,
    "xl/styles.xml": STYLES,
    "xl/workbook.xml": `<workbook xmlns:r="r"><sheets>${all
      .map(
        (tab, index) =>
          `<sheet name="${escaped(tab.name)}" r:id="t${index}"${"hidden" in tab ? ' state="hidden"' : ""}/>`,
      )
      .join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${[
      ...all.map((_, index) => link(`t${index}`, "worksheet", `worksheets/sheet${index}.xml`)),
      link("s", "sharedStrings", "/xl/sharedStrings.xml"),
      link("f", "styles", "styles.xml"),
    ].join("")}</Relationships>`,
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])));
}
