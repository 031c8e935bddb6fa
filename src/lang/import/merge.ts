// Lays incoming cards over a game's own. Unless told to replace, it only adds cards and fills or changes cells.
import { errorAt, type Problem } from "../problems.ts";
import { idFromName } from "../read/ids.ts";
import { DEFAULT_SHEET, listedSheets, sheetFormat, USUAL_SHEETS } from "../read/sheets/sheets.ts";
import { isTabFile } from "../read/sheets/tabs.ts";
import type { FlatCard } from "./flat.ts";
import type { CardChange, CellChange, Plan } from "./import.types.ts";
import type { Target } from "./matching.ts";

export interface SheetEdit {
  readonly changed: { readonly card: FlatCard; readonly cells: readonly CellChange[] }[];
  readonly added: (readonly CellChange[])[];
  readonly removed: FlatCard[];
}

export interface Merged extends Pick<Plan, "added" | "changed" | "removed" | "kept" | "unchanged"> {
  /** By path. */
  readonly edits: ReadonlyMap<string, SheetEdit>;
}

const kindOf = ({ cells, usualKind }: FlatCard): string => cells.get("kind")?.text || usualKind || "card";

function differences(card: FlatCard, old: FlatCard | undefined, usualKind = "card"): CellChange[] {
  const words = (text: string): string => text.split(/[\s,;]+/).join(" ");
  return [...card.cells].flatMap(([key, { column, text: to = "" }]) => {
    const from = old?.cells.get(key)?.text ?? "";
    const implied = from === "" && to === { kind: old?.usualKind ?? usualKind, id: old?.id }[key];
    const same = from === to || (key === "tags" && words(from) === words(to));
    return same || implied || (key === "id" && to === "") ? [] : [{ column, from, to }];
  });
}

/** Finds the sheet for a new card: the CSV or TSV sheet that holds most of its kind, or else the first. */
function homeFinder(
  { cards, game }: Target,
  files: readonly string[],
): (kind: string) => { file: string; kind?: string | undefined } {
  const listed = listedSheets(game)?.map(({ file, kind }) => ({
    file: file.text.replace(/^\.\//, ""),
    kind: kind?.text,
  }));
  const usual = USUAL_SHEETS.filter((file) => files.includes(file)).map((file) => ({ file }));
  const sheets = (listed ?? usual.slice(0, 1)).filter(({ file }) => sheetFormat(file) === "delimited");
  let spare = DEFAULT_SHEET;
  for (let number = 2; files.some((file) => file.toLowerCase() === spare); number++) spare = `cards-${number}.csv`;
  const counts = new Map<string, number>();
  for (const card of cards) {
    const key = `${card.at.file} ${kindOf(card)}`;
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return (kind) => {
    const held = ({ file }: { file: string }): number => counts.get(`${file} ${kind}`) ?? 0;
    return sheets.toSorted((first, second) => held(second) - held(first))[0] ?? { file: spare };
  };
}

export function merge(
  incoming: readonly FlatCard[],
  target: Target,
  files: readonly string[],
  replace: boolean,
  problems: Problem[],
): Merged {
  const byId = new Map(target.cards.map((card) => [card.id, card]));
  const byName = new Map(target.cards.toReversed().map((card) => [idFromName(card.name), card]));
  const homeOf = homeFinder(target, files);
  const edits = new Map<string, SheetEdit>();
  const editOf = (file: string): SheetEdit => {
    const edit = edits.get(file) ?? { changed: [], added: [], removed: [] };
    edits.set(file, edit);
    return edit;
  };
  const isWritable = ({ name, at }: FlatCard): boolean => {
    if (isTabFile(at.file))
      problems.push(errorAt(at, `an import does not write to a workbook; change "${name}" there`));
    return !isTabFile(at.file);
  };
  const lists: Record<"added" | "changed" | "removed" | "kept", CardChange[]> = {
    added: [],
    changed: [],
    removed: [],
    kept: [],
  };
  const claimed = new Set(incoming.flatMap(({ id }) => byId.get(id) ?? []));
  const touched = new Set<string>();
  let unchanged = 0;
  for (const card of incoming) {
    const namesake = card.cells.get("id")?.text ? undefined : byName.get(card.id);
    const old = byId.get(card.id) ?? (namesake && !claimed.has(namesake) ? namesake : undefined);
    const { name } = card;
    if (old === undefined) {
      const home = homeOf(kindOf(card));
      // A sheet of another kind must not lend it its own.
      const own = home.kind && !card.cells.get("kind")?.text ? [{ column: "kind", from: "", to: "card" }] : [];
      const cells = [...differences(card, undefined, home.kind), ...own];
      editOf(home.file).added.push(cells);
      touched.add(home.file);
      lists.added.push({ id: card.id, name, cells });
      continue;
    }
    claimed.add(old);
    touched.add(old.at.file);
    const all = differences(card, old);
    const cells = all.filter(({ to }) => replace || to !== "");
    if (cells.length < all.length) lists.kept.push({ id: old.id, name, cells: all.filter(({ to }) => to === "") });
    if (cells.length === 0) unchanged++;
    else if (isWritable(old)) {
      editOf(old.at.file).changed.push({ card: old, cells });
      lists.changed.push({ id: old.id, name, cells });
    }
  }
  // Sheets that the source has nothing to do with, such as one of enemies, are not its to empty.
  for (const old of target.cards.filter((card) => !claimed.has(card) && touched.has(card.at.file))) {
    lists[replace ? "removed" : "kept"].push({ id: old.id, name: old.name, cells: [] });
    if (replace && isWritable(old)) editOf(old.at.file).removed.push(old);
  }
  return { ...lists, unchanged, edits };
}
