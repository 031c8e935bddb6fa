// One sheet in the grid: which rows are shown, what is selected, and every edit that can be made.
import { useId, useMemo, useReducer, useRef, useState } from "react";
import {
  addColumn,
  type Cells,
  canSet,
  cellAt,
  type EditableSheet,
  removeRows,
  rowLines,
  setCells,
} from "../../../lang/edit/sheet.ts";
import { useNotify } from "../../ui/notices.tsx";
import { useProject, useProjectState, useStudio } from "../context.ts";
import { columnsOf, editSheet, headingFor, sheetIn } from "../project/sheets.ts";
import { readClipboard, writeClipboard } from "./clipboard.ts";
import { gridColumns } from "./columns.ts";
import { problemsByRow, search } from "./find.ts";
import { cardIdOf, pastedHeadings, withCopies, withNewCard, withPasted } from "./row-edits.ts";
import { only, type Spot, selected, span, within } from "./selection.ts";
import type { Draft, SheetControl } from "./sheet.types.ts";
import { useCardsWords } from "./words.ts";

const MOST_MARKED = 1000;

export function useSheet(file: string, sheet: EditableSheet, redraw: () => void): SheetControl {
  const [project, studio, words, notify, id] = [useProject(), useStudio(), useCardsWords(), useNotify(), useId()];
  const [rules, allProblems] = [useProjectState("game")?.rules, useProjectState("problems")];
  const [query, setQuery] = useState("");
  const [chosen, setChosen] = useState(only({ row: 0, column: 0 }));
  const [opened, setDraft] = useState<Draft & { readonly source: string | undefined }>();
  const serial = useRef(0);
  const [searches, searchAgain] = useReducer((count: number) => count + 1, 0);
  const { rows, headings } = sheet;

  // These three hold still while a cell is typed in: a row must not vanish, nor a column jump, at a keystroke.
  // biome-ignore-start lint/correctness/useExhaustiveDependencies: see above
  const shown = useMemo(() => search(sheet, query), [query, rows.length, searches]);
  const meanings = columnsOf(project, file, headings);
  const shape = JSON.stringify([headings, meanings, rules?.stats.length, rules?.zones.length, rows.length > 0]);
  const columns = useMemo(() => gridColumns(sheet, meanings, rules), [shape]);
  const problems = useMemo(
    () => problemsByRow(sheet, allProblems.filter((problem) => problem.file === file).slice(0, MOST_MARKED)),
    [allProblems, rows.length],
  );
  // biome-ignore-end lint/correctness/useExhaustiveDependencies: see above

  const size = { row: shown.length, column: columns.length };
  const selection = { at: within(chosen.at, size), anchor: within(chosen.anchor, size) };
  const index = shown[selection.at.row] ?? -1;
  const [row, column] = [rows[index], columns[selection.at.column]];
  // If something else has changed or moved the row, more typing would land in the wrong card.
  const draft = opened?.source === row?.source ? opened : undefined;
  if (opened !== draft) setDraft(undefined);
  const naming = {
    id: headingFor(project, file, "id"),
    name: headingFor(project, file, "name"),
    names: headings.filter((_, at) => meanings[at]?.name === "name"),
  };
  const takenIds = (): Set<string> =>
    new Set([...(rules?.definitions.map((each) => each.id) ?? []), ...rows.map((each) => cardIdOf(each, naming))]);
  const selectedHeadings = (): string[] => selected(headings, selection, "column");

  function edit(change: (sheet: EditableSheet) => EditableSheet, group?: string): EditableSheet {
    editSheet(project, file, change, group);
    redraw();
    return sheetIn(project, file) ?? sheet;
  }
  function put(cells: Cells, group?: string): string | undefined {
    return edit((old) => setCells(old, new Map([[index, cells]])), group).rows[index]?.source;
  }
  function write(next: Draft): void {
    if (column) setDraft({ ...next, source: put({ [column.heading]: next.text }, `${id} ${next.serial}`) });
  }
  function fill(text: string): void {
    const cells = Object.fromEntries(selectedHeadings().map((heading) => [heading, text]));
    edit((old) => setCells(old, new Map(selected(shown, selection, "row").map((each) => [each, cells]))));
  }
  function goTo(at: Spot): void {
    setQuery("");
    setDraft(undefined);
    setChosen(only(at));
  }

  return {
    ...{ file, sheet, columns, naming, shown, query, selection, index, row, column, problems, draft },
    search(typed): void {
      goTo({ row: 0, column: selection.at.column });
      setQuery(typed);
      searchAgain();
    },
    select(at, extend = false): void {
      setDraft(undefined);
      setChosen((last) => ({ at: within(at, size), anchor: extend ? last.anchor : within(at, size) }));
    },
    reveal(place): boolean {
      const address = cellAt(sheet, rowLines(sheet), place);
      const heading = problems.get(address?.row ?? -1)?.find((each) => each.column === place.column)?.heading;
      const found = address && !rows[address.row]?.broken;
      if (found) goTo({ row: address.row, column: headings.indexOf(address.heading ?? heading ?? "") });
      return Boolean(found) || sheet.format === undefined;
    },
    openCell(typed): void {
      if (row === undefined || column === undefined || sheet.format === undefined) return;
      const original = row.cells.get(column.heading) ?? "";
      const next = { serial: ++serial.current, original, text: typed || original, selectAll: typed === "" };
      if (!canSet(sheet, row, column.heading))
        studio.open({ file, line: rowLines(sheet)[index] ?? 1, column: 1 }, "rules");
      else if (typed) write(next);
      else setDraft({ ...next, source: row.source });
    },
    type: (text) => draft && write({ ...draft, text }),
    closeCell(keep): void {
      if (draft && !keep) write({ ...draft, text: draft.original });
      setDraft(undefined);
    },
    set: (name, text, group) => void put({ [headingFor(project, file, name)]: text }, group),
    clear: () => fill(""),
    copy: () =>
      writeClipboard(
        selected(shown, selection, "row").map((each) =>
          selectedHeadings().map((heading) => rows[each]?.cells.get(heading) ?? ""),
        ),
      ),
    paste(text): void {
      const pasted = readClipboard(text);
      const [[top], [left]] = [span(selection, "row"), span(selection, "column")];
      const own = pastedHeadings(headings, pasted, (each) => columnsOf(project, file, each));
      const width = pasted.reduce((most, texts) => Math.max(most, texts.findLastIndex(Boolean) + 1), 0);
      const spare = own ? 0 : left + width - headings.length;
      if (spare > 0) notify(words.tooWide(spare));
      else if (row && pasted.length === 1 && pasted[0]?.length === 1) fill(pasted[0][0] ?? "");
      else if (own === undefined) edit((old) => withPasted(old, shown.slice(top), headings.slice(left), pasted));
      else {
        edit((old) => withPasted(old, [], own, pasted.slice(1)));
        goTo({ row: rows.length, column: 0 });
      }
    },
    add(): void {
      const added = edit((old) => withNewCard(old, naming, words.newCard, takenIds()));
      const [heading = "", original = ""] = [...(added.rows.at(-1)?.cells ?? [])].findLast(([, text]) => text) ?? [];
      goTo({ row: rows.length, column: added.headings.indexOf(heading) });
      setDraft({
        serial: ++serial.current,
        original,
        text: original,
        selectAll: true,
        source: added.rows.at(-1)?.source,
      });
    },
    duplicate(): void {
      const originals = selected(shown, selection, "row");
      edit((old) => withCopies(old, naming, originals, takenIds()));
      goTo({ row: (originals[0] ?? 0) + 1, column: selection.at.column });
    },
    remove(): void {
      edit((old) => removeRows(old, new Set(selected(shown, selection, "row"))));
      setChosen(only({ row: span(selection, "row")[0], column: selection.at.column }));
    },
    addColumn(heading): void {
      edit((old) => addColumn(old, heading));
      setChosen(only({ row: selection.at.row, column: headings.length }));
    },
  };
}
