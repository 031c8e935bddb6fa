import { formatCount } from "../../../lab/format.ts";
import type { CardChange, Plan } from "../../../lang/import/import.types.ts";
import { asArgument, formatTable } from "../../output.ts";

interface Outcome {
  readonly ok: boolean;
  readonly folder: string;
  readonly title: string;
  readonly created: boolean;
  readonly writes: boolean;
  readonly backup: string | undefined;
}

const MOST_LISTED = 12;
const SKIPPED = {
  empty: "empty",
  hidden: "hidden",
  noCards: "it does not seem to hold cards",
  notPicked: "not asked for",
};
const ROLES = { column: "", stat: " (a number)", note: " (kept as a note)", nothing: "(left out)" };

/** A stranger's sheet is printed to a terminal, which obeys control characters. */
const oneLine = (text: string): string => text.replace(/\p{Cc}+/gu, " ");

function listed(title: string, cards: readonly CardChange[], line: (card: CardChange) => string): string[] {
  const rest = cards.length > MOST_LISTED ? [`  and ${cards.length - MOST_LISTED} more`] : [];
  const lines = cards.slice(0, MOST_LISTED).map((card) => `  ${oneLine(line(card))}`);
  return cards.length === 0 ? [] : [title, ...lines, ...rest];
}

export function formatPlan(plan: Plan, { ok, folder, title, created, writes, backup }: Outcome): string {
  const { tabs, columns, added, changed, removed, kept, unchanged, unautomated, files } = plan;
  const reading = [
    ...tabs
      .filter(({ name }) => name !== "")
      .map(({ name, skipped }) =>
        oneLine(skipped ? `Skipped the tab "${name}": ${SKIPPED[skipped]}` : `Read the tab "${name}"`),
      ),
    formatTable(columns.map(({ heading, column, as }) => [`  ${oneLine(heading)}`, "->", oneLine(column) + ROLES[as]])),
  ];
  if (files === undefined)
    return [...reading, "Nothing was written. --tab and --column say how to read the sheet."].join("\n");
  const cellsOf = ({ name, cells }: CardChange): string =>
    `${name}: ${cells.map(({ column, from, to }) => `${column} "${from}" -> "${to}"`).join(", ")}`;
  const keptOf = ({ name, cells }: CardChange): string =>
    cells.length === 0 ? name : `the ${cells.map(({ column }) => column).join(", ")} of ${name}`;
  const argument = asArgument(folder);
  return [
    ...reading,
    ...listed("Changed:", changed, cellsOf),
    ...listed("Removed:", removed, ({ name }) => name),
    ...listed("Kept, though the sheet lacks them (--replace removes them):", kept, keptOf),
    `${formatCount(added.length, "card")} added, ${changed.length} changed, ${removed.length} removed, ${unchanged} unchanged.`,
    unautomated > 0 &&
      `${formatCount(unautomated, "card")} with text but no rules: people can play them by hand, but bots cannot.`,
    backup !== undefined && `The files as they were are in ${backup}`,
    !writes && `Nothing was written${ok ? "." : ". Correct the errors, or add --force."}`,
    created && `Created "${title}" in ${folder}. Try it:\n  cardwright play ${argument}`,
  ]
    .filter(Boolean)
    .join("\n");
}
