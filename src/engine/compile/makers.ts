// One function for each kind, which makes a record as a definition has it. Most fields are the same in all of a kind.

import { NUMBER } from "../../lang/rules/types.ts";
import { DEFINITION, HOLDER, isNarrow } from "../state/memory.ts";
import type { DefinitionInfo, KindInfo } from "../state/program.ts";
import { COUNTER, writeAll } from "./fields.ts";
import type { Unit } from "./unit.ts";

function fieldOf(unit: Unit, definitions: readonly DefinitionInfo[], offset: number): string {
  const [first] = definitions;
  if (definitions.every(({ template }) => Object.is(template[offset], first?.template[offset])))
    return `${first?.template[offset] ?? 0}`;
  const column = (): number[] => [0, ...unit.layout.definitions.all.map(({ template }) => template[offset] ?? 0)];
  return `${unit.table(`field ${offset}`, column)}[definition]`;
}

function emitMaker(unit: Unit, kind: KindInfo, definitions: readonly DefinitionInfo[]): string {
  const holders = new Set(kind.zones.map(({ offset }) => offset + HOLDER));
  const fields = Array.from({ length: kind.size }, (_, offset) => {
    if (offset === DEFINITION) return "definition";
    return holders.has(offset) ? "entity" : fieldOf(unit, definitions, offset);
  });
  const types = fields.map((_, offset) => ({
    type: definitions.every(({ template }) => isNarrow(template[offset] ?? 0)) ? COUNTER : NUMBER,
  }));
  const name = `o${kind.index}`;
  unit.functions.push(
    `function ${name}(definition){const entity=allocate(${kind.freeList},${kind.size});${writeAll("entity", 0, fields, types)}return entity}`,
  );
  return name;
}

/** Returns the expression that lists the functions by kind. */
export function emitMakers(unit: Unit): string {
  const { kinds, definitions } = unit.layout;
  const byKind = new Map(kinds.all.map((kind): [KindInfo, DefinitionInfo[]] => [kind, []]));
  for (const definition of definitions.all) byKind.get(definition.kind)?.push(definition);
  return `[leave,${[...byKind].map(([kind, own]) => (own.length > 0 ? emitMaker(unit, kind, own) : "leave"))}]`;
}
