import { type Expression, LINKS, type Link } from "../rules/expressions.ts";
import { entityOf, kindsOf, listOf, NUMBER } from "../rules/types.ts";
import { mistake } from "../syntax/cursor.ts";
import type { Name, NodeOf } from "../syntax/tree.ts";
import type { Context } from "./context.ts";
import { checkExpression } from "./expressions.ts";
import { coerce, definitionOf, describeKinds, itemOf, misfit, opened, overlap, union } from "./fit.ts";
import type { Glossary } from "./glossary.ts";
import { statOf, type Want, zoneOf } from "./names.ts";
import { callValue } from "./values.ts";

const OTHERS = ["position", "definition", "upgrade", "zone", "neighbours", "opponents"];

export function requireOwner(name: Name, sort: string, owners: readonly string[], of: Expression): void {
  if (itemOf(of).is === "number") {
    const hint =
      of.op === "local" ? ` (a verb's slot is a number unless declared like {${of.local.name} as card})` : "";
    throw mistake(of.at, `a number has no "${name.text}"${hint}`);
  }
  const kinds = kindsOf(of.type);
  if (overlap(kinds, owners).length > 0) return;
  throw mistake(name.at, `${describeKinds(kinds)} has no ${sort} "${name.text}"; ${describeKinds(owners)} has`);
}

function linkedKinds(glossary: Glossary, link: Link, kinds: readonly string[]): readonly string[] {
  const homes = glossary.zones.all.filter((zone) => overlap(zone.holds, kinds).length > 0);
  switch (link) {
    case "owner":
    case "controller":
      return glossary.actors;
    case "bringer":
      return ["player"];
    case "holder":
      return union(homes.map((zone) => zone.kinds));
    case "left":
    case "right":
    case "next":
      return union(homes.map((zone) => zone.holds));
    case "original":
      return kinds;
    case "play":
      return ["play"];
    case "creator":
    case "card":
      return glossary.kinds.ids;
  }
}

function checkBuiltIn(glossary: Glossary, key: string, of: Expression, { at }: Name): Expression {
  const kinds = kindsOf(of.type);
  const link = LINKS.find((each) => each === key);
  if (link) return { op: "link", link, of, type: entityOf(linkedKinds(glossary, link, kinds)), at };
  if (key === "position") return { op: "position", of, type: NUMBER, at };
  if (key === "definition") return definitionOf(of);
  if (key === "zone") return { op: "zoneOf", of, type: { is: "zone", zones: glossary.zones.ids }, at };
  if (key === "opponents") return { op: "opponents", of, type: listOf(entityOf(["player"])), at };
  return { op: "neighbours", of, type: listOf(entityOf(linkedKinds(glossary, "left", kinds))), at };
}

export function checkProperty(context: Context, { name, operand, at }: NodeOf<"of">, want: Want): Expression {
  const { glossary } = context;
  const key = name.text.toLowerCase();
  if (key === "number" && operand.is === "name")
    return { op: "scopeCount", scope: glossary.scopes.get(operand).id, type: NUMBER, at };
  const value = glossary.values.find(key);
  if (value && value.slots.length > 0) return callValue(context, value, [operand], at);
  const zone = glossary.zones.find(key);
  const stat = zone && want !== "number" ? undefined : glossary.stats.find(key);
  if (!stat && !zone && !OTHERS.includes(key) && !LINKS.some((link) => link === key)) {
    const known = [
      ...glossary.stats.ids,
      ...glossary.zones.ids,
      ...glossary.values.ids,
      ...LINKS,
      ...OTHERS,
      "count",
      "first",
      "last",
    ];
    throw mistake(name.at, glossary.stats.unknown(name.text, "stat or zone", known));
  }
  const of = opened(glossary, checkExpression(context, operand, "entity"));
  if (stat) {
    if (of.type.is === "list")
      throw mistake(of.at, `this is a list; pick one of it, or write "sum of ${name.text} in ..."`);
    requireOwner(name, "stat", stat.kinds, of);
    if (stat.holds && of.type.is !== "entity") throw misfit(of, "an entity");
    return statOf(stat, of, at);
  }
  if (!zone && key === "upgrade") {
    const design = coerce(glossary, of, { is: "definition", kinds: [] });
    return { op: "upgrade", of: design, type: design.type, at };
  }
  if (!zone) return checkBuiltIn(glossary, key, coerce(glossary, of, entityOf([])), name);
  requireOwner(name, "zone", zone.kinds, of);
  if (itemOf(of).is !== "entity") throw misfit(of, "an entity");
  if (of.type.is === "list")
    return { op: "gather", zone: zone.id, holders: of, type: listOf(entityOf(zone.holds)), at };
  return zoneOf(zone, of, at);
}
