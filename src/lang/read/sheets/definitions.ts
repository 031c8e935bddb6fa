// Rows of sheets, whatever their format, become definitions.

import type { Cell, DefinitionDeclaration, Snippet } from "../../declarations.ts";
import { BLANK } from "../../letters.ts";
import { figureOf, LIMITS } from "../../limits.ts";
import { errorAt, formatPlace, type Place, passLimit } from "../../problems.ts";
import { titleFromId } from "../../wording/stand-ins.ts";
import { byLanguage, type Context, Entry, type Layer, ruleOf } from "../entry.ts";
import { idFromName } from "../ids.ts";
import { insideFolder, outsideFolder } from "../paths.ts";
import { cardSchema } from "../schema.ts";
import { checkShape } from "../shape.ts";
import { tooManyCards } from "../size.ts";
import { Translations } from "../translations.ts";
import {
  child,
  isEmpty,
  itemsOf,
  type Mapping,
  type Pair,
  pairsOf,
  scalarOf,
  snippetAt,
  stringOf,
  type Tree,
} from "../tree.ts";
import { COLON_TRAP } from "../yaml/traps.ts";
import { BUILT_IN, type Column, readHeadings, TRANSLATED } from "./headings.ts";
import type { Sheet } from "./sheets.ts";
import { splitRow, upgradedForm } from "./upgrades.ts";

/**
 * Each group is one library module's cards, or all of the game's own. A later group overrides an earlier one's card
 * column by column, but within a group an id may be used only once.
 */
export function readDefinitions(groups: readonly (readonly Sheet[])[], context: Context): DefinitionDeclaration[] {
  const entries = new Map<string, { entry: Entry; changes: readonly Layer[]; sheet: Sheet }>();
  // A count of rows refuses most games that are too large before any card is read.
  for (const rows of groups.map((group) => group.flatMap((sheet) => sheet.rows))) {
    const extra = rows[LIMITS.cards];
    if (extra) passLimit(tooManyCards(extra.at));
  }
  for (const group of groups) {
    const places = new Map<string, Place>();
    for (const sheet of group) {
      for (const row of sheet.rows) {
        const { plain, upgrade } = splitRow(row, columnsOf(row, sheet), context.problems);
        const tree = standardRow(plain, sheet, sheet.kind, context);
        const id = stringOf(child(tree, "id")) ?? idFromName(firstName(tree, sheet.language));
        const first = places.get(id);
        if (id === "") context.problems.push(errorAt(row.at, "this card has no id, and no name to make one from"));
        else if (first !== undefined) {
          const other = first.file === row.at.file ? `on line ${first.line}` : `at ${formatPlace(first)}`;
          context.problems.push(
            errorAt(row.at, `two cards have the id "${id}": this one on line ${row.at.line}, and the one ${other}`),
          );
        } else {
          places.set(id, row.at);
          const layers = [...(entries.get(id)?.entry.layers ?? []), { tree, language: sheet.language }];
          const changes = [...(entries.get(id)?.changes ?? [])];
          if (upgrade)
            changes.push({ tree: standardRow(upgrade, sheet, undefined, context), language: sheet.language });
          if (entries.size >= LIMITS.cards && !entries.has(id)) passLimit(tooManyCards(row.at));
          entries.set(id, { entry: new Entry(id, row.at, layers, context), changes, sheet });
        }
      }
    }
  }
  let tags = 0;
  return [...entries.values()].flatMap(({ entry, changes, sheet }) => {
    const base = readDefinition(entry, sheet);
    tags += base.tags.length;
    if (tags > LIMITS.tags) passLimit(errorAt(base.at, `the cards have at most ${figureOf("tags")} tags between them`));
    if (changes.length === 0) return [base];
    const upgraded = upgradedForm(base, readDefinition(new Entry(entry.id, entry.at, changes, context), sheet));
    return [{ ...base, upgrade: upgraded.id }, upgraded];
  });
}

function columnsOf(row: Mapping, sheet: Sheet): Column[] {
  const extra = row.pairs[LIMITS.columns];
  if (extra) passLimit(errorAt(extra.key.lines[0], `a card has at most ${figureOf("columns")} columns`));
  return readHeadings(
    row.pairs.map(({ key }) => key.text),
    sheet.headings,
  );
}

function firstName(row: Mapping, language: string): string {
  const names = child(row, "name");
  const name = child(names, language) ?? pairsOf(names)[0]?.value;
  return stringOf(child(name, "one") ?? name) ?? "";
}

/** The row without its empty cells, under standard headings, with `name` and `name.es` gathered into one map. */
function standardRow(row: Mapping, sheet: Sheet, kind: Snippet | undefined, { problems }: Context): Mapping {
  const columns = columnsOf(row, sheet);
  const pairs: Pair[] = [];
  const translated = new Map<string, { key: Snippet; at: Place; pairs: Pair[] }>();
  const taken = new Map<string, string>();
  for (const [index, { key: heading, value }] of row.pairs.entries()) {
    const { name, language = sheet.language } = columns[index] ?? { name: heading.text };
    const identity = `${name.toLowerCase()}.${language}`;
    const other = taken.get(identity);
    if (other !== undefined)
      problems.push(errorAt(heading.lines[0], `"${other}" and "${heading.text}" are the same column; keep one`));
    taken.set(identity, heading.text);
    if (other !== undefined || isEmpty(value) || name === "") continue;
    const key = { ...heading, text: name };
    if (!TRANSLATED.includes(name)) {
      pairs.push({ key, value });
      continue;
    }
    const group = translated.get(name) ?? { key, at: value.at, pairs: [] };
    const problem = checkShape({ ...row, pairs: [{ key, value }] }, cardSchema, name);
    problems.push(...problem);
    for (const [code, tree] of byLanguage({ tree: value, language }))
      group.pairs.push({ key: snippetAt(value.at, code), value: tree });
    translated.set(name, group);
  }
  problems.push(...checkShape({ ...row, pairs }, cardSchema, "card"));
  for (const { key, ...group } of translated.values()) pairs.push({ key, value: { type: "map", ...group } });
  if (kind !== undefined && !pairs.some(({ key }) => key.text === "kind")) {
    pairs.push({ key: { ...kind, text: "kind" }, value: scalarOf(kind) });
  }
  return { ...row, pairs };
}

function readDefinition(entry: Entry, sheet: Sheet): DefinitionDeclaration {
  const others = entry.layers.flatMap(({ tree }) => pairsOf(tree)).filter(({ key }) => !BUILT_IN.includes(key.text));
  const latest = new Map(others.map((pair) => [pair.key.text.toLowerCase(), pair]));
  return {
    id: entry.id,
    at: entry.at,
    // An id that was made from a translated name is no name in the first language.
    look: entry.look(entry.get("id") && titleFromId(entry.id)),
    kind: entry.rule("kind"),
    // A stray full stop, or full-width letters, would make a new tag that no rule knows.
    tags: entry.names("tags").map((tag) => ({ ...tag, text: tag.text.normalize("NFKC").replace(/(?<=.)\.$/, "") })),
    effect: entry.rule("effect"),
    text: entry.text("text"),
    image: readImage(entry),
    letters: readLetters(entry),
    cells: [...latest.values()].map(({ key, value }) => ({
      heading: key,
      items: readItems(value, sheet, entry.context),
    })),
  };
}

function readLetters(entry: Entry): string | undefined {
  const written = entry.rule("letters");
  const letters = written?.text.trim().normalize("NFC").toLowerCase();
  if (written && letters !== BLANK && !/^[\p{L}\p{M}]+$/u.test(letters ?? ""))
    entry.context.problems.push(
      errorAt(written.lines[0], `"letters" takes letters, or "${BLANK}" for a blank, not "${written.text}"`),
    );
  return letters;
}

function readImage(entry: Entry): string | undefined {
  const written = entry.rule("image");
  if (written === undefined) return undefined;
  const path = insideFolder(written.text);
  if (path === undefined) entry.context.problems.push(errorAt(written.lines[0], outsideFolder(written.text)));
  return path;
}

function readItems(cell: Tree, sheet: Sheet, context: Context): Cell["items"] {
  // A lone scalar may be a note, which is free to run over several lines.
  if (cell.type === "scalar") return [cell.snippet];
  return itemsOf(cell).flatMap((item): Cell["items"] => {
    if (item.type === "scalar") return [ruleOf(item, context) ?? item.snippet];
    const [first, second] = pairsOf(item);
    if (item.type === "list" || (first?.key.text.includes(" ") && second === undefined)) {
      context.problems.push(errorAt(item.at, item.type === "list" ? "a list cannot hold another list" : COLON_TRAP));
      return [];
    }
    const tree = standardRow(item, sheet, undefined, context);
    // Only the cards that a game lists must have every translation.
    const lenient = { ...context, translations: new Translations(context.translations.languages) };
    const layers = [{ tree, language: sheet.language }];
    return [readDefinition(new Entry(stringOf(child(tree, "id")) ?? "", item.at, layers, lenient), sheet)];
  });
}
