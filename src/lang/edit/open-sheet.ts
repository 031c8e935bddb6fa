import type { HeadingRules } from "../read/sheets/headings.ts";
import { sheetFormat } from "../read/sheets/sheets.ts";
import { isTabFile } from "../read/sheets/tabs.ts";
import { openCsvSheet } from "./csv-sheet.ts";
import type { EditableSheet } from "./sheet.ts";
import { openYamlSheet } from "./yaml-sheet.ts";

/** Undefined if the file has no table of cards. An `earlier` version of it makes this quicker. */
export function openSheet(
  file: string,
  text: string,
  rules: HeadingRules,
  earlier?: EditableSheet,
): EditableSheet | undefined {
  if (isTabFile(file) || sheetFormat(file) !== "yaml") return openCsvSheet(file, text, rules);
  return openYamlSheet(text, rules.languages[0] ?? "en", earlier);
}
