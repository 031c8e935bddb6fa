// Reads .xlsx files. The usual libraries hide what a sheet of cards must not lose in silence: merged cells, formulas
// that were never calculated, and the format that shows a date to have been typed as 1/2.

import { parseXml, type XmlElement } from "@rgrove/parse-xml";
import { unzipSync } from "fflate";
import { figureOf, LIMITS, occurrences } from "../limits.ts";
import { decodeText } from "../read/decode.ts";
import { tabText, type Workbook } from "../read/sheets/tabs.ts";
import { formatsOf } from "./numbers.ts";
import { Refusal, readWorksheet } from "./worksheet.ts";
import { childOf, childrenOf, listIn, prefixedAttribute, richText } from "./xml.ts";

const USE_CSV = "save the tabs of cards as CSV";
const SAVE_AGAIN = "save it as an Excel workbook (.xlsx) or as CSV";

type PartReader = (path: string | undefined) => XmlElement | undefined;

/** Unpacks only the parts that are asked for, so pictures and tabs of notes cost nothing. */
function partReader(bytes: Uint8Array): PartReader {
  let room: number = LIMITS.workbookBytes;
  return (path) => {
    const [part] = Object.values(
      unzipSync(bytes, {
        filter: ({ name, size, originalSize }) => {
          if (name.replaceAll("\\", "/").toLowerCase() !== path?.toLowerCase()) return false;
          // The unpacker never writes more than a part's stated size.
          room -= Math.max(size, originalSize);
          if (room < 0) throw new Refusal(`it unpacks to more than ${figureOf("workbookBytes")}; ${USE_CSV}`);
          return true;
        },
      }),
    );
    if (part === undefined) return undefined;
    const xml = decodeText(part).trimStart();
    if (occurrences(xml, "<") - occurrences(xml, "</") > LIMITS.workbookElements)
      throw new Refusal(`a part of it has more than ${figureOf("workbookElements")} XML elements; ${USE_CSV}`);
    return parseXml(xml).root ?? undefined;
  };
}

/** The parts that one part refers to. */
function linksOf(read: PartReader, path: string): { id: string | undefined; type: string; path: string }[] {
  const folder = path.slice(0, path.lastIndexOf("/") + 1);
  const links = childrenOf(read(`${folder}_rels/${path.slice(folder.length)}.rels`), "Relationship");
  return links.map(({ attributes: { Id, Type = "", Target = "" } }) => ({
    id: Id,
    type: Type.slice(Type.lastIndexOf("/") + 1),
    path: Target.startsWith("/") ? Target.slice(1) : folder + Target.replace(/^\.\//, ""),
  }));
}

function explain(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  const cause = error instanceof Error ? error.message.replace(/ \(line \d+.*/s, "") : String(error);
  return `it is damaged or cut short (${cause}); open it in a spreadsheet and save it again`;
}

function open(bytes: Uint8Array): Workbook {
  if (bytes.length === 0) throw new Refusal("the file is empty");
  if (bytes[0] === 0xd0 && bytes[1] === 0xcf)
    throw new Refusal(`it has a password, or is in Excel's old .xls format; ${SAVE_AGAIN}, with no password`);
  if (bytes[0] !== 0x50 || bytes[1] !== 0x4b)
    throw new Refusal(`it is not a workbook; if it is CSV, end its name in .csv, or else ${SAVE_AGAIN}`);
  const read = partReader(bytes);
  const main = linksOf(read, "").find(({ type }) => type === "officeDocument")?.path ?? "xl/workbook.xml";
  const book = main.endsWith(".xml") ? read(main) : undefined;
  if (childOf(book, "sheets") === undefined) throw new Refusal(`it is in another program's format; ${SAVE_AGAIN}`);
  const links = linksOf(read, main);
  const part = (wanted: string): XmlElement | undefined => read(links.find(({ type }) => type === wanted)?.path);
  const shared = {
    room: { cells: LIMITS.cells, characters: LIMITS.characters },
    strings: childrenOf(part("sharedStrings"), "si").map(richText),
    formats: formatsOf(part("styles")),
    from1904: /^(1|true)$/.test(childOf(book, "workbookPr")?.attributes.date1904 ?? ""),
  };
  const tabs = listIn(book, "sheets", "sheet").flatMap((sheet) => {
    const link = links.find(({ id }) => id === prefixedAttribute(sheet, "id"));
    if (link !== undefined && link.type !== "worksheet") return [];
    const text = (): string | { error: string } => {
      try {
        const root = read(link?.path);
        if (root === undefined) throw new Error("a tab is missing");
        return tabText(readWorksheet(root, shared));
      } catch (error) {
        return { error: explain(error) };
      }
    };
    const { name = "", state = "visible" } = sheet.attributes;
    return [{ name, hidden: state !== "visible", text }];
  });
  return { tabs };
}

/** Never throws: a file that cannot be read has an `error`. */
export function openWorkbook(bytes: Uint8Array): Workbook {
  try {
    return open(bytes);
  } catch (error) {
    return { error: explain(error) };
  }
}
