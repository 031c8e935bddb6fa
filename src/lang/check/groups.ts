// Any card's rule may ask for a card by name, or for all those with a tag. Each answer is worked out once, so that
// checking a game takes time in proportion to its cards.
import type { Category } from "../rules/expressions.ts";
import { union } from "./fit.ts";
import type { DefinitionEntry, Glossary } from "./glossary.ts";

export interface Group {
  readonly ids: readonly string[];
  readonly kinds: readonly string[];
}

interface Members {
  readonly all: Group;
  readonly listed: Group;
}

interface Index {
  readonly byName: ReadonlyMap<string, DefinitionEntry>;
  readonly members: Map<string, Members>;
}

const indexes = new WeakMap<readonly DefinitionEntry[], Index>();

export const namesOf = ({ look }: DefinitionEntry): string[] => Object.values(look.name).map(({ one }) => one);

function indexOf({ definitions: { all } }: Glossary): Index {
  const named = (entry: DefinitionEntry): [string, DefinitionEntry][] =>
    namesOf(entry).map((name) => [name.toLowerCase(), entry]);
  const index = indexes.get(all) ?? { byName: new Map(all.toReversed().flatMap(named)), members: new Map() };
  indexes.set(all, index);
  return index;
}

/** The first that has this name in some language. */
export function definitionNamed(glossary: Glossary, name: string): DefinitionEntry | undefined {
  return indexOf(glossary).byName.get(name.toLowerCase());
}

export function groupOf(entries: readonly DefinitionEntry[]): Group {
  return { ids: entries.map(({ id }) => id), kinds: union(entries.map(({ kind }) => [kind])) };
}

/** Of a kind or a tag. */
export function membersOf(glossary: Glossary, { by, id }: Category): Members {
  const known = indexOf(glossary).members.get(`${by} ${id}`);
  if (known) return known;
  const entries = glossary.definitions.all.filter(({ kind, tags }) =>
    by === "kind" ? glossary.kinds.find(kind)?.lineage.includes(id) : tags.includes(id),
  );
  const members = { all: groupOf(entries), listed: groupOf(entries.filter(({ listed }) => listed)) };
  indexOf(glossary).members.set(`${by} ${id}`, members);
  return members;
}
