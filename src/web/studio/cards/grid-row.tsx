import { memo, type ReactNode } from "react";
import type { SheetRow } from "../../../lang/edit/sheet.ts";
import type { Glossary } from "../code/glossary.ts";
import { Glyph } from "../ui/glyph.tsx";
import { CellContent } from "./cell.tsx";
import type { GridColumn } from "./columns.ts";
import type { CellProblem } from "./sheet.types.ts";

export const ROW_HEIGHT = 44;

interface RowProps {
  readonly row: SheetRow;
  /** Among the rows shown, and in the sheet. */
  readonly position: number;
  readonly index: number;
  readonly columns: readonly GridColumn[];
  readonly glossary: Glossary;
  readonly problems: readonly CellProblem[] | undefined;
  /** The columns that are selected in this row. None if `first` is -1. */
  readonly first: number;
  readonly last: number;
  /** The column that the keyboard is in, or -1. */
  readonly active: number;
  readonly activeId: string;
  readonly editor: ReactNode;
}

function worst(problems: readonly CellProblem[] | undefined): CellProblem | undefined {
  return problems?.find(({ severity }) => severity === "error") ?? problems?.[0];
}

// biome-ignore-start lint/a11y/useSemanticElements: the rows of a table cannot be placed freely, as a long list needs
// biome-ignore-start lint/a11y/useFocusableInteractive: the grid keeps the focus, and names its active cell
export const GridRow = memo(function GridRow(props: RowProps): ReactNode {
  const { row, position, index, columns, glossary, problems, first, last, active, activeId, editor } = props;
  const fault = worst(problems);
  return (
    <div
      role="row"
      aria-rowindex={position + 2}
      data-row={position}
      data-active={active >= 0}
      style={{ top: (position + 1) * ROW_HEIGHT }}
    >
      <div role="rowheader" data-severity={fault?.severity} title={fault?.message}>
        {fault && <Glyph name={fault.severity} />}
        {index + 1}
      </div>
      {columns.map((column, at) => {
        const problem = worst(problems?.filter(({ heading }) => heading === column.heading));
        return (
          <div
            key={column.heading}
            id={at === active ? activeId : undefined}
            role="gridcell"
            aria-selected={first <= at && at <= last}
            aria-invalid={problem?.severity === "error" || undefined}
            title={problem?.message}
            data-column={at}
            data-heading={column.heading}
            data-holds={column.holds}
            data-pinned={column.pinned}
            data-severity={problem?.severity}
            data-active={at === active}
          >
            {at === active && editor ? (
              editor
            ) : (
              <CellContent column={column} text={row.cells.get(column.heading) ?? ""} glossary={glossary} />
            )}
          </div>
        );
      })}
    </div>
  );
});
// biome-ignore-end lint/a11y/useSemanticElements: see above
// biome-ignore-end lint/a11y/useFocusableInteractive: see above
