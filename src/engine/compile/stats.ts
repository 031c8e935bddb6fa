// Reading a stat, a value or a param, through its modifiers where it has any.
import type { Type } from "../../lang/rules/types.ts";
import { COUNT } from "../state/memory.ts";
import type { Emitter } from "./emitter.ts";
import { statAt } from "./fields.ts";
import { alwaysAmong, isOfKind } from "./kinds.ts";
import { modifiedName } from "./modifiers.ts";

/** A stat of a definition comes from a table, where NaN marks those that follow a param. */
function emitPrinted({ layout, unit }: Emitter, id: string, definition: string): string {
  const { offset } = layout.stats.get(id);
  const table = unit.table(`printed ${id}`, () => [
    0,
    ...layout.definitions.all.map(({ template, fromParams }) =>
      fromParams.some(({ info }) => info.offset === offset) ? Number.NaN : (template[offset] ?? 0),
    ),
  ]);
  const value = `${table}[${definition}]`;
  return `(${value}===${value}?${value}:printed(${definition},${offset}))`;
}

export function emitStat(e: Emitter, id: string, of: string, type: Type): string {
  const info = e.layout.stats.get(id);
  const { stat, channel } = info;
  const subject = e.once(of);
  let value = type.is === "definition" ? emitPrinted(e, id, subject) : statAt(subject, info).get;
  if (channel && type.is === "entity") {
    const base = e.temporary();
    value = `(${base}=${value},M[${channel + COUNT}]&&${subject}?${modifiedName(channel)}(${subject},${base},${stat.decimal},${stat.signed},true):${base})`;
  }
  return alwaysAmong(type, stat.kinds) ? value : `(${isOfKind(e, subject, type.is, stat.kinds)}?${value}:0)`;
}

export function emitModifiable(e: Emitter, name: string, base: string, subject: string): string {
  const channel = e.layout.channels.get(name);
  if (!channel) return base;
  const value = e.once(base);
  return `(M[${channel + COUNT}]?${modifiedName(channel)}(${subject},${value},${value}%1!==0,${value}<0,true):${value})`;
}
