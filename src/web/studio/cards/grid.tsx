// Only the rows in sight are on the page, so that a sheet of thousands costs no more than a short one.
import {
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  type RefObject,
  useEffect,
  useEffectEvent,
  useId,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import { useGlossary } from "../code/editor.tsx";
import { CellEditor, type Exit } from "./cell.tsx";
import { GridRow, ROW_HEIGHT } from "./grid-row.tsx";
import { moved, type Spot, span } from "./selection.ts";
import type { SheetControl } from "./sheet.types.ts";
import { useCardsWords } from "./words.ts";

const NUMBER_WIDTH = 56;
const SPARE_ROWS = 6;

interface GridProps {
  readonly control: SheetControl;
  readonly ref: RefObject<HTMLDivElement | null>;
  readonly children: ReactNode;
}

/** Undefined outside the cells. A row's number is column -1. */
function spotOf({ target }: MouseEvent): Spot | undefined {
  if (!(target instanceof Element) || target.closest(".st-cell-editor")) return undefined;
  const [row, cell] = [target.closest<HTMLElement>("[data-row]"), target.closest<HTMLElement>("[data-column]")];
  return row ? { row: Number(row.dataset.row), column: Number(cell?.dataset.column ?? -1) } : undefined;
}

/** Some browsers send these to the page, and not to the focused element, unless that is a text field. */
function useClipboard(grid: GridProps["ref"], control: SheetControl): void {
  const handle = useEffectEvent((event: ClipboardEvent): void => {
    if (document.activeElement !== grid.current) return;
    event.preventDefault();
    const pasted = event.clipboardData?.getData("text/plain");
    if (event.type !== "paste") event.clipboardData?.setData("text/plain", control.copy());
    else if (pasted) control.paste(pasted);
    if (event.type === "cut") control.clear();
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["copy", "cut", "paste"] as const) document.addEventListener(type, handle, listening);
    return () => listening.abort();
  }, []);
}

export function Grid({ control, ref, children }: GridProps): ReactNode {
  const { file, sheet, columns, shown, selection, problems, draft, column, index } = control;
  const [words, glossary, activeId] = [useCardsWords(), useGlossary(), useId()];
  const [firstRow, setFirstRow] = useState(0);
  const [pageRows, setPageRows] = useState(20);
  const tapped = useRef(false);
  const { at } = selection;
  const ownProblems = useMemo(
    () => problems.get(index)?.filter(({ heading }) => heading === column?.heading) ?? [],
    [problems, index, column],
  );
  useClipboard(ref, control);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() =>
      setPageRows(Math.max(1, Math.floor((ref.current?.clientHeight ?? 0) / ROW_HEIGHT))),
    );
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, [ref]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: whenever the active cell is another, or is opened
  useLayoutEffect(() => {
    const cell = document.getElementById(activeId);
    (cell?.querySelector(".st-cell-editor") ?? cell)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [at.row, at.column, draft?.serial, control.query]);

  function exit(way: Exit): void {
    ref.current?.focus();
    control.closeCell(way !== "cancel");
    const key = { down: "ArrowDown", right: "ArrowRight", left: "ArrowLeft", cancel: "" }[way];
    control.select(moved(at, key, false, 0) ?? at);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.target !== event.currentTarget) return;
    const { key, shiftKey } = event;
    // AltGr, which types "#" and "@" on many keyboards, looks like Ctrl and Alt together.
    const command = (event.ctrlKey && !event.altKey) || event.metaKey;
    const to = moved(at, key, command, pageRows - 1);
    const beside = at.column + (shiftKey ? -1 : 1);
    if (to !== undefined) control.select(to, shiftKey);
    // Past either end of the row, Tab leaves the grid.
    else if (key === "Tab" && control.row && columns[beside]) control.select({ row: at.row, column: beside });
    else if (key === "Enter" && command) control.add();
    else if (key === "Enter" || key === "F2") control.openCell();
    else if (key === "Delete" || key === "Backspace") (command ? control.remove : control.clear)();
    else if (command && key.toLowerCase() === "d") control.duplicate();
    else if (command && key.toLowerCase() === "a") {
      control.select({ row: shown.length, column: columns.length });
      control.select({ row: 0, column: 0 }, true);
    } else if (!command && [...key].length === 1) control.openCell(key);
    else {
      // An accent or an input method finishes its letter in the editor.
      if (key === "Dead" || key === "Process") control.openCell("");
      return;
    }
    event.preventDefault();
  }

  function onMouseDown(event: MouseEvent): void {
    const spot = spotOf(event);
    tapped.current = spot?.row === at.row && spot.column === at.column && !event.shiftKey;
    if (spot === undefined || event.button !== 0) return;
    if (spot.column < 0 && !event.shiftKey) control.select({ row: spot.row, column: columns.length });
    control.select(spot, event.shiftKey || spot.column < 0);
  }

  const start = Math.max(0, Math.min(firstRow, shown.length - pageRows) - SPARE_ROWS);
  const inSight = Array.from({ length: pageRows + 2 * SPARE_ROWS }, (_, offset) => start + offset);
  const positions = [...new Set([...inSight, at.row])].sort((one, other) => one - other);
  const [[top, bottom], [left, right]] = [span(selection, "row"), span(selection, "column")];
  const tracks = columns.map(({ width, grows }) => (grows ? `minmax(${width}px, ${width}fr)` : `${width}px`));

  // biome-ignore-start lint/a11y/useSemanticElements: the rows of a table cannot be placed freely, as a long list needs
  // biome-ignore-start lint/a11y/useFocusableInteractive: the grid keeps the focus, and names its active cell
  return (
    <div className="st-grid-frame">
      <div
        ref={ref}
        className="st-grid"
        role="grid"
        tabIndex={0}
        aria-label={file}
        aria-rowcount={shown.length + 1}
        aria-multiselectable
        aria-readonly={sheet.format === undefined}
        aria-activedescendant={control.row && activeId}
        style={{
          "--columns": `${NUMBER_WIDTH}px ${tracks.join(" ")}`,
          "--row": `${ROW_HEIGHT}px`,
          "--number": `${NUMBER_WIDTH}px`,
          "--pinned": `${column?.pinned ? 0 : (columns.find(({ pinned }) => pinned)?.width ?? 0)}px`,
        }}
        onScroll={({ currentTarget }) => setFirstRow(Math.floor(currentTarget.scrollTop / ROW_HEIGHT))}
        onKeyDown={onKeyDown}
        onMouseDown={onMouseDown}
        onMouseMove={(event) => {
          const spot = event.buttons === 1 && draft === undefined ? spotOf(event) : undefined;
          if (spot && (spot.row !== at.row || spot.column !== at.column)) control.select(spot, true);
        }}
        onClick={(event) => tapped.current && spotOf(event) !== undefined && control.openCell()}
        onBlur={({ relatedTarget, currentTarget }) => {
          if (draft && document.hasFocus() && !currentTarget.contains(relatedTarget)) control.closeCell(true);
        }}
      >
        <div role="rowgroup" style={{ height: (shown.length + 1) * ROW_HEIGHT }}>
          <div role="row" aria-rowindex={1} className="st-grid-head">
            <div role="columnheader">
              <span className="visually-hidden">{words.row}</span>
            </div>
            {columns.map(({ heading, holds, pinned }, place) => (
              <div
                key={heading}
                role="columnheader"
                data-holds={holds}
                data-pinned={pinned}
                data-active={place === at.column}
              >
                <span>{heading}</span>
              </div>
            ))}
          </div>
          {positions.map((position) => {
            const own = shown[position] ?? -1;
            const [row, isActive, isSelected] = [
              sheet.rows[own],
              position === at.row,
              top <= position && position <= bottom,
            ];
            const editor = isActive && draft && column && (
              <CellEditor
                key={draft.serial}
                column={column}
                draft={draft}
                problems={ownProblems}
                onType={control.type}
                onExit={exit}
              />
            );
            return (
              row && (
                <GridRow
                  key={position}
                  {...{ row, position, columns, glossary, activeId, editor }}
                  index={own}
                  problems={problems.get(own)}
                  first={isSelected ? left : -1}
                  last={isSelected ? right : -1}
                  active={isActive ? at.column : -1}
                />
              )
            );
          })}
        </div>
      </div>
      {children}
    </div>
  );
  // biome-ignore-end lint/a11y/useSemanticElements: see above
  // biome-ignore-end lint/a11y/useFocusableInteractive: see above
}
