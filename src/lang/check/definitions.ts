// The cells of named rows into definitions: their stats, notes, contents and effects.

import type { Declarations, Snippet, StatDeclaration } from "../declarations.ts";
import { BLANK, LETTER_STAT, letterCode } from "../letters.ts";
import { errorAt, nearest, unknownName, warningAt } from "../problems.ts";
import type { Definition, Zone } from "../rules/rules.ts";
import { UPGRADE_MARK } from "../rules/rules.ts";
import { attempt, mistake } from "../syntax/cursor.ts";
import type { Name } from "../syntax/tree.ts";
import { checkEffectCell } from "./effects.ts";
import { describeKinds } from "./fit.ts";
import { type Glossary, nameIn } from "./glossary.ts";
import { COUNTED_NAME, type Row } from "./rows.ts";

type StatValue = Definition["stats"][string];

const USUAL_COLUMNS = ["effect", "tags", "kind", "name", "text", "icon", "color", "image"];
const MAX_COPIES = 1000;

function readNumber(glossary: Glossary, snippet: Snippet, what: string): StatValue {
  const text = snippet.text.trim().replace("−", "-");
  if (/^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text) && Math.abs(Number(text)) <= 1e300) return Number(text) + 0;
  if (/^(true|yes|false|no)$/i.test(text)) return /^(true|yes)$/i.test(text) ? 1 : 0;
  const param = glossary.params.find(text);
  if (!param) throw mistake(snippet.lines[0], `${what} must be a number or a param, not "${text}"`);
  return { param: param.id };
}

/** A column that no rule reads is a note, unless it looks like a slip. A definition inside another has no use for notes. */
function warnIfMeant(glossary: Glossary, { text, at }: Name, listed: boolean): void {
  const known = [...USUAL_COLUMNS, ...glossary.stats.ids, ...glossary.zones.ids];
  const guess = glossary.stats.shownAs(text)?.id ?? nearest(text, known);
  const advice = guess ? `did you mean "${guess}"?` : 'if it is a stat, declare it under "stats"';
  if (guess || !listed) glossary.problems.push(warningAt(at, `no rule reads "${text}" here; ${advice}`));
}

/** Call it last, once every rule has been read. */
export function warnOfStrayTags(glossary: Glossary, rows: readonly Row[], { tags, about }: Declarations): void {
  // A tag that is declared, or that deck rules name, is meant.
  const inDecks = JSON.stringify(about.decks ?? {});
  const meant = [...tags.map(({ id }) => id), ...glossary.tags.ids.filter((id) => inDecks.includes(`"${id}"`))];
  const warned = new Set([...glossary.tagsRead, ...meant]);
  for (const { text, lines } of rows.flatMap(({ declaration }) => declaration.tags)) {
    const id = glossary.tags.find(text)?.id ?? text;
    const guess = !warned.has(id) && nearest(id, glossary.tagsRead);
    if (guess) glossary.problems.push(warningAt(lines[0], `no rule reads the tag "${text}"; did you mean "${guess}"?`));
    warned.add(id);
  }
}

function readCells(
  glossary: Glossary,
  { entry, declaration, contents }: Row,
  warned: Set<string>,
): Pick<Definition, "stats" | "notes"> {
  const stats: Record<string, StatValue> = {};
  const notes: [string, string][] = [];
  for (const { heading, items } of declaration.cells) {
    const [stat, zone] = [glossary.stats.find(heading.text), glossary.zones.find(heading.text)];
    const [item] = items;
    if (!item || (zone && contents.has(zone))) continue;
    if (!stat) {
      notes.push([heading.text, items.map((each) => ("lines" in each ? each.text : each.id)).join("\n")]);
      const key = `${heading.lines[0].file} ${heading.text}`;
      if (!warned.has(key)) warnIfMeant(glossary, nameIn(heading), entry.listed || entry.base !== undefined);
      warned.add(key);
      continue;
    }
    attempt(glossary.problems, () => {
      if (items.length > 1 || !("lines" in item) || stat.holds)
        throw mistake(heading.lines[0], `"${stat.id}" takes one number`);
      const [at] = item.lines;
      if (!stat.kinds.includes(entry.kind))
        throw mistake(at, `${describeKinds([entry.kind])} has no stat "${stat.id}"`);
      const value = readNumber(glossary, item, `"${stat.id}"`);
      if (typeof value === "number" && value < 0 && !stat.signed)
        throw mistake(at, `"${stat.id}" cannot be below 0, unless the stat is declared "signed"`);
      if (typeof value === "number" && value % 1 !== 0 && !stat.decimal)
        throw mistake(at, `"${stat.id}" must be a whole number, unless the stat is declared "decimal"`);
      stats[stat.id] = value;
    });
  }
  return { stats, notes: Object.fromEntries(notes) };
}

function defaultOf(
  glossary: Glossary,
  declared: readonly StatDeclaration[],
  given: Definition["stats"],
  id: string,
  depth: number,
): StatValue {
  const snippet = declared.find((stat) => stat.id === id)?.default;
  if (!snippet || depth > declared.length) return 0;
  const other = glossary.stats.find(snippet.text.trim());
  const otherValue = other && given[other.id];
  if (otherValue !== undefined) return otherValue;
  if (other && !glossary.params.find(other.id)) return defaultOf(glossary, declared, given, other.id, depth + 1);
  return readNumber(glossary, snippet, "a default");
}

function readContents(glossary: Glossary, zone: Zone, item: string | Snippet): string[] {
  if (typeof item === "string") return [item];
  const [, count = "1", name = ""] = COUNTED_NAME.exec(item.text.trim()) ?? [];
  const [at] = item.lines;
  const entry = glossary.definitions.find(name);
  if (!entry) throw mistake(at, unknownName("definition", name, glossary.definitions.ids));
  if (!zone.holds.includes(entry.kind))
    throw mistake(at, `the zone "${zone.id}" cannot hold ${describeKinds([entry.kind])}`);
  if (Number(count) > MAX_COPIES) throw mistake(at, `a cell can list at most ${MAX_COPIES} copies`);
  return Array.from({ length: Number(count) }, () => entry.id);
}

function reportNesting(glossary: Glossary, definitions: readonly Definition[]): void {
  const byId = new Map(definitions.map((definition) => [definition.id, definition]));
  const state = new Map<string, "open" | "done">();
  const visit = (id: string): void => {
    const definition = byId.get(id);
    if (!definition || state.get(id) === "done") return;
    if (state.has(id)) return void glossary.problems.push(errorAt(definition.at, `"${id}" starts out holding itself`));
    state.set(id, "open");
    for (const inner of Object.values(definition.contents).flat()) visit(inner);
    state.set(id, "done");
  };
  for (const { id } of definitions) visit(id);
}

export function checkDefinitions(
  glossary: Glossary,
  rows: readonly Row[],
  declared: readonly StatDeclaration[],
): Definition[] {
  const { problems } = glossary;
  const warned = new Set<string>();
  const defaulted = declared.filter((stat) => stat.default).flatMap(({ id }) => glossary.stats.find(id) ?? []);
  const definitions = rows.map((row): Definition => {
    const { id, kind } = row.entry;
    const { at, text, image, letters, upgrade, base, effect: snippet } = row.declaration;
    const { stats: given, notes } = readCells(glossary, row, warned);
    glossary.variant = base ? UPGRADE_MARK : "";
    const cell = snippet && checkEffectCell(glossary, id, kind, snippet);
    glossary.variant = "";
    const stats = { ...given, ...Object.fromEntries(cell?.keywords ?? []) };
    if (letters && letters !== BLANK && glossary.spells) stats[LETTER_STAT] = letterCode(letters);
    for (const stat of defaulted.filter(({ kinds }) => kinds.includes(kind))) {
      stats[stat.id] ??= attempt(problems, () => defaultOf(glossary, declared, given, stat.id, 0)) ?? 0;
    }
    const contents = [...row.contents].map(([zone, items]): [string, string[]] => [
      zone.id,
      items.flatMap((item) => attempt(problems, () => readContents(glossary, zone, item)) ?? []),
    ]);
    return {
      ...row.entry,
      at,
      text,
      stats,
      notes,
      keywords: Object.keys(stats).filter((stat) => stats[stat] && glossary.stats.find(stat)?.standings),
      contents: Object.fromEntries(contents),
      ...(cell?.closing.length && { closing: cell.closing }),
      abilities: cell?.abilities ?? [],
      standings: cell?.standings ?? [],
      ...(cell?.effect && { effect: cell.effect }),
      ...(image && { image }),
      ...(letters && { letters }),
      ...(upgrade && { upgrade }),
    };
  });
  reportNesting(glossary, definitions);
  return definitions;
}
