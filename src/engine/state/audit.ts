import { definitionOf, kindOf } from "./entities.ts";
import { COUNT, FIRST, ID, int, LAST, NEXT, POPULATION, PREVIOUS, ZONE } from "./memory.ts";
import { program } from "./program.ts";

const idsMet = new Set<number>();

/** How many entities lie inside one, or NaN if any link is wrong. One that is in two places has a wrong link in one. */
function countInside(holder: number): number {
  let total = 0;
  for (const { offset } of kindOf(holder).zones) {
    const zone = holder + offset;
    let count = 0;
    let previous = 0;
    for (let entity = int(zone + FIRST); entity; entity = int(entity + NEXT)) {
      const id = int(entity + ID);
      if (int(entity + ZONE) !== zone || int(entity + PREVIOUS) !== previous || idsMet.has(id)) return Number.NaN;
      idsMet.add(id);
      total += 1 + countInside(entity);
      count++;
      previous = entity;
    }
    if (count !== int(zone + COUNT) || previous !== int(zone + LAST)) return Number.NaN;
  }
  return total;
}

export function audit(): string[] {
  idsMet.clear();
  return countInside(program.table) === int(POPULATION) ? [] : describeFaults();
}

/** Walks every zone, trusting none of their links. */
function describeFaults(): string[] {
  const faults: string[] = [];
  const homes = new Map<number, string>();
  const ids = new Set<number>();
  const holders = [program.table];
  for (const holder of holders) {
    for (const { id: name, offset } of kindOf(holder).zones) {
      const zone = holder + offset;
      let [count, previous] = [0, 0];
      for (let entity = int(zone + FIRST); entity; [previous, entity] = [entity, int(entity + NEXT)]) {
        const what = `"${definitionOf(entity).id}"`;
        if (homes.has(entity)) {
          faults.push(`${what} is in both "${homes.get(entity)}" and "${name}"`);
          break;
        }
        if (int(entity + ZONE) !== zone || int(entity + PREVIOUS) !== previous)
          faults.push(`${what} lies in "${name}" but belongs elsewhere`);
        if (ids.has(int(entity + ID))) faults.push(`${what} in "${name}" shares its id with another entity`);
        ids.add(int(entity + ID));
        homes.set(entity, name);
        holders.push(entity);
        count++;
      }
      if (count !== int(zone + COUNT) || previous !== int(zone + LAST))
        faults.push(`"${name}" holds ${count} entities but counts ${int(zone + COUNT)}`);
    }
  }
  if (homes.size !== int(POPULATION))
    faults.push(`the zones hold ${homes.size} entities, but creation and removal leave ${int(POPULATION)}`);
  return faults;
}
