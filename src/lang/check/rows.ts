// Gives each row of the sheets its id, kind and tags. This comes before any rule is checked, since any may mention any row.
import type { Cell, Declarations, DefinitionDeclaration, Snippet } from "../declarations.ts";
import type { Zone } from "../rules/rules.ts";
import { attempt, mistake } from "../syntax/cursor.ts";
import { describeKinds } from "./fit.ts";
import { type DefinitionEntry, ENGINE_KINDS, type Glossary, NO_LOOK, nameIn } from "./glossary.ts";

export interface Row {
  readonly entry: DefinitionEntry;
  readonly declaration: DefinitionDeclaration;
  /** By zone: definitions that were written in place, and names still to look up. */
  readonly contents: ReadonlyMap<Zone, readonly (string | Snippet)[]>;
}

export const COUNTED_NAME = /^(?:(\d+)\s*x?\s+)?([\p{L}_][\p{L}\d_]*)$/u;
function blank(id: string, at: DefinitionDeclaration["at"]): DefinitionDeclaration {
  return { id, at, look: NO_LOOK, tags: [], text: {}, cells: [] };
}

/** A plain cell lists a zone's contents one a line, or as names with commas between them. */
function splitItems(items: Cell["items"]): Cell["items"] {
  const [only] = items;
  if (items.length !== 1 || !only || !("lines" in only)) return items;
  const names = only.text.split(/[,\n]/).filter((piece) => piece.trim());
  if (names.every((name) => COUNTED_NAME.test(name.trim()))) return names.map((text) => ({ text, lines: only.lines }));
  if (/^\s/m.test(only.text.trim())) return items;
  return only.text
    .split("\n")
    .flatMap((text, index) => (text.trim() ? [{ text, lines: [only.lines[index] ?? only.lines[0]] as const }] : []));
}

function nameRow(
  glossary: Glossary,
  declaration: DefinitionDeclaration,
  usualKind: string,
  listed: boolean,
  rows: Row[],
): void {
  const { id, at, look, base } = declaration;
  if (!declaration.kind && !glossary.kinds.find(usualKind)) {
    throw mistake(
      at,
      `this game has no kind "${usualKind}"; declare it, use the module "piles", or give this row a kind`,
    );
  }
  const kind = glossary.kinds.get(declaration.kind ? nameIn(declaration.kind) : { text: usualKind, at }).id;
  if (listed && ENGINE_KINDS.includes(kind)) throw mistake(at, `only the engine makes ${describeKinds([kind])}`);
  if (listed && ENGINE_KINDS.includes(id.toLowerCase()))
    throw mistake(at, `the id "${id}" is the engine's own; give this row another`);
  const tags = declaration.tags.map(({ text }) => {
    if (!glossary.tags.find(text)) glossary.tags.put({ id: text, look: NO_LOOK });
    return glossary.tags.find(text)?.id ?? text;
  });
  const entry = { id, kind, tags, look, listed, ...(base && { base }) };
  glossary.definitions.add(entry, at);
  const contents = new Map<Zone, (string | Snippet)[]>();
  rows.push({ entry, declaration, contents });
  for (const { heading, items } of declaration.cells) {
    const zone = glossary.zones.find(heading.text);
    if (!zone?.kinds.includes(kind)) continue;
    const named = splitItems(items).map((item, index) => {
      if (
        "lines" in item &&
        COUNTED_NAME.test(item.text.trim()) &&
        !glossary.patterns.has(item.text.trim().toLowerCase())
      )
        return item;
      const inner = "lines" in item ? { ...blank("", item.lines[0]), effect: item } : item;
      const innerId = inner.id || `${id}.${zone.id}.${index + 1}`;
      nameRow(glossary, { ...inner, id: innerId }, zone.holds[0] ?? kind, false, rows);
      return innerId;
    });
    contents.set(zone, named);
  }
}

export function nameDefinitions(glossary: Glossary, { definitions, flow }: Declarations): Row[] {
  const rows: Row[] = [];
  for (const id of ENGINE_KINDS) nameRow(glossary, blank(id, flow.lines[0]), id, false, rows);
  for (const row of definitions) attempt(glossary.problems, () => nameRow(glossary, row, "card", !row.base, rows));
  return rows;
}
