// What a bare name means. One word may name several things: the first that fits its place wins.

import { type Place, unknownName } from "../problems.ts";
import type { Category, Expression } from "../rules/expressions.ts";
import type { Stat, Zone } from "../rules/rules.ts";
import { BOOLEAN, entityOf, kindsOf, listOf, NUMBER, type Type } from "../rules/types.ts";
import { mistake } from "../syntax/cursor.ts";
import type { Name, Node } from "../syntax/tree.ts";
import { type Context, read } from "./context.ts";
import { literal, overlap, truth } from "./fit.ts";
import type { DefinitionEntry, Glossary } from "./glossary.ts";
import { definitionNamed, type Group, groupOf, membersOf, namesOf } from "./groups.ts";
import { callValue } from "./values.ts";

export type Want = Type["is"] | undefined;

export function table(at: Place): Expression {
  return { op: "table", type: entityOf(["table"]), at };
}

export function statOf(stat: Stat, of: Expression, at: Place): Expression {
  return { op: "stat", stat: stat.id, of, type: stat.holds ? entityOf(stat.holds) : NUMBER, at };
}

export function zoneOf(zone: Zone, of: Expression, at: Place): Expression {
  return { op: "zone", zone: zone.id, of, type: { is: "zone", zones: [zone.id] }, at };
}

export function definition({ id, kind }: DefinitionEntry, at: Place): Expression {
  return { op: "definition", definition: id, type: { is: "definition", kinds: [kind] }, at };
}

export function findQuoted(glossary: Glossary, { text, at }: Name): DefinitionEntry {
  const entry = glossary.definitions.find(text) ?? definitionNamed(glossary, text);
  if (!entry) throw mistake(at, unknownName("definition", text, glossary.definitions.all.flatMap(namesOf)));
  return entry;
}

/** The category that a node names, unless a variable has that name. */
export function findCategory(context: Context, node: Node): Category | undefined {
  const { glossary } = context;
  if (node.is === "quoted") return { by: "definition", id: findQuoted(glossary, node).id };
  if (node.is !== "name" || context.find(node)) return undefined;
  const stat = glossary.stats.find(node.text);
  const found = [
    ["kind", glossary.kinds.find(node.text)],
    ["tag", glossary.tags.find(node.text)],
    ["keyword", stat?.standings && stat],
    ["definition", glossary.values.find(node.text) ? undefined : glossary.definitions.find(node.text)],
  ] as const;
  const [by, entry] = found.find(([, each]) => each) ?? [];
  if (by === "tag" && entry) glossary.tagsRead.add(entry.id);
  return by && entry && { by, id: entry.id };
}

/** The kinds that a category's members may have. Empty where that is not known. */
export function kindsIn(glossary: Glossary, category: Category, at: Place): readonly string[] {
  if (category.by === "kind") return glossary.family({ text: category.id, at });
  if (category.by === "keyword") return glossary.stats.find(category.id)?.kinds ?? [];
  if (category.by === "definition") return [glossary.definitions.get({ text: category.id, at }).kind];
  return membersOf(glossary, category).all.kinds;
}

function pool({ ids, kinds }: Group, at: Place, category?: Category): Expression {
  const type = listOf({ is: "definition", kinds: ids.length === 0 && category?.by === "kind" ? [category.id] : kinds });
  return { op: "pool", definitions: ids, type, at, ...(category && { category }) };
}

function builtIn(context: Context, key: string, at: Place): Expression | undefined {
  const player = entityOf(["player"]);
  if (key === "true" || key === "false") return truth(key === "true", at);
  if (key === "none") return { op: "none", type: entityOf([]), at };
  if (key === "table") return table(at);
  if (key === "active") return { op: "active", type: player, at };
  if (key === "opponent") return { op: "link", link: "next", of: context.you(at), type: player, at };
  return key === "opponents" ? { op: "opponents", of: context.you(at), type: listOf(player), at } : undefined;
}

/** A bare zone is the table's, else yours, else `this`'s. */
function bareZone(context: Context, zone: Zone, at: Place): Expression | undefined {
  const holders = [
    (): Expression => table(at),
    (): Expression => context.you(at),
    (): Expression => context.source(at),
  ];
  const holder = holders.find((each) => overlap(kindsOf(each().type), zone.kinds).length > 0);
  return holder && zoneOf(zone, holder(), at);
}

function* meanings(context: Context, name: Name): Generator<Expression | undefined> {
  const { glossary } = context;
  const { text, at } = name;
  const local = context.find(name);
  yield local && read(local, at);
  const stat = glossary.stats.find(text);
  const it = stat && context.find({ text: "it", at });
  if (stat && it && overlap(kindsOf(it.type), stat.kinds).length > 0) yield statOf(stat, read(it, at), at);
  const placed = !stat && text.toLowerCase() === "position" && context.find({ text: "it", at });
  if (placed && placed.type.is === "entity") yield { op: "position", of: read(placed, at), type: NUMBER, at };
  const value = glossary.values.find(text);
  if (value?.slots.length === 0) yield callValue(context, value, [], at);
  const param = glossary.params.find(text);
  const number = param && ({ op: "param", param: param.id, you: context.you(at), type: NUMBER, at } as const);
  yield number;
  if (number && param.option?.choices.length === 0)
    yield { op: "compare", operator: "=", left: number, right: literal(1, at), type: BOOLEAN, at };
  if (stat?.kinds.includes("table")) yield statOf(stat, table(at), at);
  const zone = glossary.zones.find(text);
  yield zone && bareZone(context, zone, at);
  yield builtIn(context, text.toLowerCase(), at);
  const weights = glossary.weights.find(text);
  if (weights)
    yield pool(groupOf(Object.keys(weights.entries).map((id) => glossary.definitions.get({ text: id, at }))), at);
  const [tag, kind] = [glossary.tags.find(text), glossary.kinds.find(text)];
  const category = tag ? ({ by: "tag", id: tag.id } as const) : kind && ({ by: "kind", id: kind.id } as const);
  const entry = glossary.definitions.find(text);
  if (entry?.listed || entry?.base) yield definition(entry, at);
  if (tag) glossary.tagsRead.add(tag.id);
  if (category) yield pool(membersOf(glossary, category).listed, at, category);
}

function suits({ type }: Expression, want: Want): boolean {
  if (want === undefined || type.is === want) return true;
  if (want === "list") return type.is === "zone" || type.is === "entity";
  if (want === "entity") return type.is === "zone" || (type.is === "list" && type.of.is === want);
  return type.is === "list" && type.of.is === "definition" && want === "definition";
}

export function checkBareName(context: Context, name: Name, want: Want): Expression {
  let fallback: Expression | undefined;
  for (const meaning of meanings(context, name)) {
    if (
      meaning &&
      (suits(meaning, want) || (meaning.op === "local" && want === "definition" && meaning.type.is === "entity"))
    )
      return meaning;
    fallback ??= meaning;
  }
  if (fallback) return fallback;
  const { glossary } = context;
  const { text, at } = name;
  if (glossary.stats.find(text) || glossary.zones.find(text) || glossary.values.find(text)) {
    throw mistake(at, `say whose "${text}" this is, as in "${text} of you"`);
  }
  if (text.toLowerCase() === "target")
    throw mistake(at, 'there is no target; start the effect with a step such as "target enemies"');
  const registries = [
    glossary.values,
    glossary.params,
    glossary.zones,
    glossary.stats,
    glossary.tags,
    glossary.kinds,
    glossary.definitions,
  ];
  throw mistake(
    at,
    unknownName("name", text, [...context.names, "opponent", "opponents", ...registries.flatMap(({ ids }) => ids)]),
  );
}
