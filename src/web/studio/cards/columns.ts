import type { EditableSheet } from "../../../lang/edit/sheet.ts";
import { BUILT_IN, type Column } from "../../../lang/read/sheets/headings.ts";
import type { Rules } from "../../../lang/rules/rules.ts";

export interface GridColumn {
  readonly heading: string;
  /** What it means to the game, without the mark of an upgrade. */
  readonly name: string;
  readonly holds: "rule" | "number" | "icon" | "color" | "text";
  /** In pixels. */
  readonly width: number;
  /** It takes a share of any room that is left over. */
  readonly grows: boolean;
  /** It holds the card's name, and stays in sight as the others scroll. */
  readonly pinned: boolean;
}

const SAMPLED_ROWS = 200;
const WIDTHS = { rule: [300, 440], number: [64, 120], icon: [150, 180], color: [108, 130], text: [96, 260] } as const;

function holdsOf(name: string, rules: Rules | undefined): GridColumn["holds"] {
  const isNamed = ({ id }: { readonly id: string }): boolean => id.toLowerCase() === name.toLowerCase();
  if (name === "icon" || name === "color") return name;
  if (name === "effect" || (!BUILT_IN.includes(name) && rules?.zones.some(isNamed))) return "rule";
  return name === "copies" || rules?.stats.some(isNamed) ? "number" : "text";
}

export function gridColumns(
  { headings, rows }: EditableSheet,
  meanings: readonly Column[],
  rules: Rules | undefined,
): GridColumn[] {
  const named = meanings.findIndex(({ name }) => name === "name");
  return headings.map((heading, index) => {
    const name = (meanings[index]?.name ?? heading).replace(/\s*\+$/, "").toLowerCase();
    const holds = holdsOf(name, rules);
    const lengths = rows
      .slice(0, SAMPLED_ROWS)
      .map(({ cells, broken }) => (broken ? 0 : (cells.get(heading)?.length ?? 0)));
    const [least, most] = WIDTHS[holds];
    const wanted = 24 + Math.max(heading.length, ...lengths) * (holds === "rule" ? 8 : 7.2);
    const width = Math.round(Math.min(most, Math.max(name === "name" ? 140 : least, wanted)));
    return {
      heading,
      name,
      holds,
      width,
      grows: holds === "rule" || (holds === "text" && wanted > most),
      pinned: index === named,
    };
  });
}
