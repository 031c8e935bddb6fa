// Proposes which tabs hold cards, and what each heading means.
import type { Declarations } from "../declarations.ts";
import { idFromName } from "../read/ids.ts";
import { BUILT_IN, foldHeading, readHeadings, TRANSLATED } from "../read/sheets/headings.ts";
import { child, itemsOf, pairsOf, stringOf } from "../read/tree.ts";
import { columnName, type OwnCards } from "./flat.ts";
import type { Choices, Match, TabChoice } from "./import.types.ts";
import type { SourceColumn, SourceTab } from "./source.ts";
import { OTHER_TABS, PROPOSALS } from "./synonyms.ts";

/** The game that cards are brought into. */
export interface Target extends OwnCards {
  readonly declared: Declarations;
  /** It is played by hand, so an import may declare the stats and the kinds that it brings. */
  readonly open: boolean;
}

/** More types than this are more likely to be lines of text. */
const MOST_KINDS = 24;
export const NUMBER = /^[-+−]?\d+([.,]\d+)?$/;

/** The choices that the game remembers. */
export function remembered({ game }: Pick<OwnCards, "game">): Choices {
  const section = child(game, "import");
  const tabs = itemsOf(child(section, "tabs")).flatMap((tab) => stringOf(tab) ?? []);
  const columns = pairsOf(child(section, "columns")).map(({ key, value }) => [key.text, stringOf(value) ?? ""]);
  return {
    link: stringOf(child(section, "link")),
    tabs: tabs.length > 0 ? tabs : undefined,
    columns: Object.fromEntries(columns),
  };
}

/** The id of the kind or the stat that is called this, in any language. */
export function idCalled(among: Declarations["kinds" | "stats"], name: string): string | undefined {
  const wanted = idFromName(name);
  const calls = (word = ""): boolean => word !== "" && idFromName(word) === wanted;
  const named = among.find(({ look }) => Object.values(look.name).some(({ one, many }) => calls(one) || calls(many)));
  return (among.find(({ id }) => calls(id)) ?? named)?.id;
}

/** The columns of several tabs, with those of one heading joined. */
function joinedColumns(tabs: readonly SourceTab[]): SourceColumn[] {
  const joined = new Map<string, SourceColumn>();
  for (const { heading, cells } of tabs.flatMap(({ columns }) => columns)) {
    const first = joined.get(foldHeading(heading));
    joined.set(foldHeading(heading), {
      heading: first?.heading ?? heading,
      cells: [...(first?.cells ?? []), ...cells],
    });
  }
  return [...joined.values()];
}

/** By folded heading. Headings are proposed tab by tab, since one tab may say Title where another says Name. */
function propose({ columns }: SourceTab, given: ReadonlyMap<string, string>, target: Target): Map<string, string> {
  const { languages, declared, open } = target;
  const read = readHeadings(
    columns.map(({ heading }) => heading),
    { columns: given, languages },
  );
  const meanings = new Map(
    columns.map(({ heading }, index) => [foldHeading(heading), columnName(read[index] ?? { name: "" }, languages[0])]),
  );
  const isKinds = ({ cells }: SourceColumn): boolean =>
    open ? new Set(cells).size <= MOST_KINDS : cells.every((cell) => idCalled(declared.kinds, cell));
  for (const [column, headings] of PROPOSALS) {
    if ([...meanings.values()].includes(column)) continue;
    const fits = (each: SourceColumn): boolean =>
      column === "kind" ? isKinds(each) : column !== "copies" || each.cells.every((cell) => NUMBER.test(cell));
    const found = headings.find(
      (heading) => !given.has(heading) && columns.some((each) => foldHeading(each.heading) === heading && fits(each)),
    );
    if (found !== undefined) meanings.set(found, column);
  }
  for (const [heading, column] of meanings) {
    // "effect+" is the upgraded form of a column, and not another name for it.
    const stat = given.has(heading) || column.includes("+") ? undefined : idCalled(declared.stats, column);
    if (stat !== undefined && !BUILT_IN.includes(column) && ![...meanings.values()].includes(stat))
      meanings.set(heading, stat);
  }
  return meanings;
}

function givenIn(target: Target, choices: Choices): Map<string, string> {
  const wanted = [remembered(target).columns, choices.columns].flatMap((columns) => Object.entries(columns ?? {}));
  return new Map([
    ...target.sheets.flatMap(({ headings }) => [...headings.columns]),
    ...wanted.map(([heading, column]): [string, string] => [foldHeading(heading), column.trim()]),
  ]);
}

export function chooseTabs(tabs: readonly SourceTab[], target: Target, choices: Choices): TabChoice[] {
  const given = givenIn(target, choices);
  const picked = choices.tabs?.map(foldHeading);
  const whyNot = (tab: SourceTab): TabChoice["skipped"] => {
    if (picked?.includes(foldHeading(tab.name))) return undefined;
    if (tab.columns.length === 0) return tabs.length === 1 ? undefined : "empty";
    if (tab.hidden) return "hidden";
    if (picked !== undefined) return "notPicked";
    if (tabs.filter(({ columns, hidden }) => columns.length > 0 && !hidden).length === 1) return undefined;
    const columns = [...propose(tab, given, target).values()];
    const named = columns.includes("name") || columns.includes("id");
    return named && tab.rows > 0 && !OTHER_TABS.test(tab.name) ? undefined : "noCards";
  };
  return tabs.map((tab) => ({ name: tab.name, rows: tab.rows, skipped: whyNot(tab) }));
}

export function knownColumns({ declared, languages }: Target): string[] {
  const translations = TRANSLATED.flatMap((name) => languages.slice(1).map((language) => `${name}.${language}`));
  const stats = declared.stats.filter(({ holds }) => holds === undefined).map(({ id }) => id);
  return [...BUILT_IN, ...translations, ...stats];
}

export function matchColumns(tabs: readonly SourceTab[], target: Target, choices: Choices): Match[] {
  const given = givenIn(target, choices);
  const meanings = new Map(tabs.toReversed().flatMap((tab) => [...propose(tab, given, target)]));
  const stats = new Set(target.declared.stats.map(({ id }) => id.toLowerCase()));
  const taken = new Set([...target.declared.zones, ...target.declared.kinds].map(({ id }) => id.toLowerCase()));
  return joinedColumns(tabs).map(({ heading, cells }): Match => {
    const column = meanings.get(foldHeading(heading)) ?? heading;
    const match = { heading, sample: cells[0] ?? "", column };
    if (column === "") return { ...match, as: "nothing" };
    if (BUILT_IN.includes(column.replace(/\+$|\..*/, ""))) return { ...match, as: "column" };
    if (stats.has(column.toLowerCase().replace(/\+$/, ""))) return { ...match, as: "stat" };
    const id = idFromName(column);
    const counts = cells.length > 0 && cells.every((cell) => NUMBER.test(cell) || cell === heading);
    const declarable = target.open && counts && /^\p{L}/u.test(id) && !taken.has(id) && !column.endsWith("+");
    return declarable ? { ...match, column: id, as: "stat" } : { ...match, as: "note" };
  });
}
