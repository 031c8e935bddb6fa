// A project's sheets as things to edit. Each is read again only when its text has been changed by something else.
import { openSheet } from "../../../lang/edit/open-sheet.ts";
import { type EditableSheet, sheetText } from "../../../lang/edit/sheet.ts";
import { type Column, type HeadingRules, readHeadings } from "../../../lang/read/sheets/headings.ts";
import type { Project } from "./project.ts";

interface Held {
  readonly text: string;
  readonly sheet: EditableSheet | undefined;
}

const held = new Map<string, Held>();

function headingRules({ state: { outline } }: Project, file: string): HeadingRules {
  const columns = outline.sheets.find((sheet) => sheet.file === file)?.columns ?? new Map();
  return { columns, languages: outline.languages };
}

function keyOf(project: Project, file: string): string {
  const { columns, languages } = headingRules(project, file);
  return JSON.stringify([project.id, file, languages, ...columns]);
}

/** Undefined if the file is not a sheet, or has no table of cards. */
export function sheetIn(project: Project, file: string): EditableSheet | undefined {
  const outline = project.state.outline.sheets.find((sheet) => sheet.file === file);
  const text = outline && (outline.tab ?? project.text(file));
  if (text === undefined) return undefined;
  const last = held.get(keyOf(project, file));
  if (last?.text === text) return last.sheet;
  const sheet = openSheet(file, text, headingRules(project, file), last?.sheet);
  held.set(keyOf(project, file), { text, sheet });
  return sheet;
}

export function editSheet(
  project: Project,
  file: string,
  edit: (sheet: EditableSheet) => EditableSheet,
  group?: string,
): void {
  const before = sheetIn(project, file);
  if (before?.format === undefined) return;
  const sheet = edit(before);
  const text = sheetText(sheet);
  held.set(keyOf(project, file), { text, sheet });
  project.write(file, text, group);
}

/** What each heading means to the game. */
export function columnsOf(project: Project, file: string, headings: readonly string[]): Column[] {
  return readHeadings(headings, headingRules(project, file));
}

/** The sheet's own heading for a column, or else the one that it would get. */
export function headingFor(project: Project, file: string, name: string, language?: string): string {
  const headings = sheetIn(project, file)?.headings ?? [];
  const [usual] = project.state.outline.languages;
  const index = columnsOf(project, file, headings).findIndex(
    (column) => column.name === name && (column.language ?? usual) === (language ?? usual),
  );
  return headings[index] ?? (language === undefined || language === usual ? name : `${name}.${language}`);
}
