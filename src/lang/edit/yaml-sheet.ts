// A YAML sheet is cut into cards by its indentation, so that one card's mistake, or edit, leaves the rest unread.
import { isCollection, isMap, parseDocument } from "yaml";
import { idFromName } from "../read/ids.ts";
import { type Cells, type EditableSheet, lineEndOf, type SheetRow } from "./sheet.ts";
import { readCard, rowOf, withCell, type YamlCard } from "./yaml-row.ts";
import { inlineYaml } from "./yaml-text.ts";

const CARDS_KEY = /^(["']?)cards\1\s*:/;
const isFilled = (line: string): boolean => !/^\s*(#|$)|^(---|\.\.\.)\s*(#|$)|^%/.test(line);
const indentOf = (line: string): number => line.search(/\S/);
const linesOf = (text: string): string[] => text.match(/[^\r\n]*(\r*\n|\r)|[^\r\n]+$/g) ?? [];

/** Cards that are all inside one pair of brackets, as in JSON, get a line each. */
function unbracketed(text: string): string | undefined {
  const document = parseDocument(text, { schema: "failsafe" });
  const cards = (isMap(document.contents) && document.contents.get("cards", true)) || document.contents;
  if (document.errors.length > 0 || !isCollection(cards)) return undefined;
  for (const each of [document.contents, cards]) if (isCollection(each)) each.flow = false;
  return document.toString({ lineWidth: 0 }).replace(/^(cards: ?)?\s*(\[\]|\{\})/m, "$1");
}

interface Layout {
  readonly indent: string;
  readonly byId: boolean;
  readonly usual: string;
  /** Of the rows' sources. It is handed on when the file is read again. */
  readonly cards: Map<string, YamlCard | undefined>;
}

const layouts = new WeakMap<object, Layout>();

function yamlFormat(layout: Layout): NonNullable<EditableSheet["format"]> {
  const { indent, byId, usual, cards } = layout;
  const cardIn = (source: string): YamlCard | undefined => cards.get(source) ?? readCard(source, usual);
  const listHeadings = new Set(
    [...cards.values()]
      .flatMap((card) => card?.spots.filter(({ shape }) => shape === "list") ?? [])
      .map(({ heading }) => heading),
  );
  function opening(cells: Cells): string {
    const [heading = "name", text = ""] = Object.entries(cells).find(([key]) => key === "id" || key === "name") ?? [];
    if (!byId) return `${indent}- ${heading}: ${inlineYaml(text, false)}`;
    return `${indent}${inlineYaml(cells.id ?? idFromName(text), false)}:\n${indent}  name:`;
  }
  return {
    write({ lineEnd }: EditableSheet, row: SheetRow | undefined, cells: Cells): SheetRow {
      const source = Object.entries(cells).reduce(
        (edited, [heading, text]) => withCell(edited, usual, heading, text, listHeadings.has(heading)),
        row?.source ?? `${opening(cells)}\n`.replaceAll("\n", lineEnd),
      );
      return rowOf(row?.lead ?? "", source, cardIn(source));
    },
    widen: (sheet, heading) => ({ ...sheet, headings: [...sheet.headings, heading] }),
    headingAt: (_, { source }, offset) =>
      cardIn(source)?.spots.find(({ from, to }) => from <= offset && offset <= to)?.heading,
  };
}

/** Each heading goes after the one that it follows in the first card to have it. */
function headingsOf(rows: readonly SheetRow[]): string[] {
  const headings: string[] = [];
  for (const { cells } of rows) {
    let place = 0;
    for (const heading of cells.keys()) {
      if (!headings.includes(heading)) headings.splice(place, 0, heading);
      place = headings.indexOf(heading) + 1;
    }
  }
  return headings.length > 0 ? headings : ["name"];
}

/**
 * The cards of a YAML sheet, or those under `cards:` in any YAML file. `usual` is the language of plain strings.
 * An `earlier` version of the sheet saves reading again the cards that have not changed.
 */
export function openYamlSheet(text: string, usual: string, earlier?: EditableSheet): EditableSheet | undefined {
  const lines = linesOf(text);
  const key = lines.findIndex((line) => CARDS_KEY.test(line));
  const opening =
    key < 0
      ? lines.find(isFilled)
      : [lines[key]?.replace(CARDS_KEY, ""), ...lines.slice(key + 1)].find((line) => isFilled(line ?? ""));
  if (/^\s*[[{]/.test(opening ?? "")) {
    const plain = unbracketed(text);
    return plain === undefined || plain === text ? undefined : openYamlSheet(plain, usual);
  }
  const after = lines.findIndex((line, index) => key >= 0 && index > key && isFilled(line) && /^[^\s-]/.test(line));
  const body = lines.slice(key + 1, after < 0 ? undefined : after);
  const first = body.find(isFilled) ?? (key < 0 ? "-" : "  -");
  const [depth, byId] = [indentOf(first), !/^\s*-(\s|$)/.test(first)];
  const starts = body.flatMap((line, index) =>
    isFilled(line) && indentOf(line) <= depth && !/^\s*[\]}]/.test(line) ? [index] : [],
  );

  const known = earlier?.format && layouts.get(earlier.format);
  const cards: Layout["cards"] = new Map();
  let taken = 0;
  const rows = starts.map((start, index) => {
    const own = body.slice(start, starts[index + 1]);
    const end = start + 1 + own.findLastIndex((line) => isFilled(line) || indentOf(line) > depth);
    const [lead, source] = [body.slice(taken, start).join(""), body.slice(start, end).join("")];
    taken = end;
    cards.set(source, (known?.usual === usual ? known.cards.get(source) : undefined) ?? readCard(source, usual));
    return rowOf(lead, source, cards.get(source));
  });
  const layout = { indent: " ".repeat(depth), byId, usual, cards };
  const format = yamlFormat(layout);
  layouts.set(format, layout);
  // With no cards yet, the first goes below whatever comments there are.
  const cut = key + 1 + (rows.length === 0 && key < 0 ? body.length : taken);
  const [head, tail] = [lines.slice(0, rows.length === 0 ? cut : key + 1).join(""), lines.slice(cut).join("")];
  return { headings: headingsOf(rows), head, tail, rows, lineEnd: lineEndOf(text), format };
}
