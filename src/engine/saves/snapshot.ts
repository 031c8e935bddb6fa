// The state in memory, as a save holds it.
import { definitionOf, kindOf } from "../state/entities.ts";
import { standingOf } from "../state/hooks.ts";
import { itemsOf } from "../state/lists.ts";
import {
  ACTIVE_PLAYER,
  BEGAN,
  BROUGHT,
  CLOCK,
  DECISIONS,
  FLAGS,
  FROM,
  HOLDER,
  HOST,
  ID,
  int,
  KNOWN,
  LASTING,
  LINK_FIELDS,
  LOSERS,
  M,
  num,
  ORIGIN,
  ORIGINS,
  PLAY_ROUTINE,
  ROUTINE,
  SCOPE_ACTOR,
  SCOPE_CLOCK,
  SCOPE_ORDINAL,
  SEEN,
  SERIAL,
  SERIALS,
  SILENCED,
  TURN_ACTIONS,
  TYPE,
  UNTIL_ACTOR,
  UNTIL_FIRST,
  UNTIL_LAST,
  UNTIL_SCOPE,
  USED,
  WINNERS,
  YOU,
  ZONE,
} from "../state/memory.ts";
import { program, type Slot } from "../state/program.ts";
import { STREAM_SIZE } from "../state/random.ts";
import {
  allHooks,
  capturesOf,
  forEachEntity,
  inputsOfPlay,
  labelOf,
  openFrames,
  rememberedEntities,
} from "../state/references.ts";
import { seatsIn } from "../state/seats.ts";
import type { Fault } from "../view.types.ts";
import type { SavedEntity, SavedHook, SavedVariable, SavedZone, Snapshot } from "./format.ts";

const withoutZeros = (pairs: readonly (readonly [string, number])[]): Record<string, number> =>
  Object.fromEntries(pairs.filter(([, value]) => value !== 0));

class Writer {
  readonly gone = new Map(rememberedEntities().map((entity, index) => [entity, -1 - index]));

  reference(entity: number): number {
    return this.gone.get(entity) ?? num(entity + ID);
  }

  zone(zone: number): SavedZone | undefined {
    const type = int(zone + TYPE);
    return type ? { holder: this.reference(int(zone + HOLDER)), zone: program.zones.at(type).id } : undefined;
  }

  item(value: number, type: Slot["type"]): number | string {
    if (type.is === "definition") return value ? program.definitions.at(value).id : "";
    return type.is === "entity" || type.is === "cost" ? this.reference(value) : value + 0;
  }

  variable(field: number, type: Slot["type"]): SavedVariable {
    if (type.is === "list") return itemsOf(int(field)).map((value) => this.item(value, type.of));
    if (type.is === "zone") return this.zone(int(field)) ?? null;
    if (type.is !== "scope") return this.item(num(field), type);
    return {
      actor: this.reference(int(field + SCOPE_ACTOR)),
      ordinal: num(field + SCOPE_ORDINAL),
      clock: num(field + SCOPE_CLOCK),
    };
  }

  variables(base: number, slots: readonly Slot[]): Record<string, SavedVariable> {
    return Object.fromEntries(slots.map(({ id, offset, type }) => [id, this.variable(base + offset, type)]));
  }

  play(play: number): SavedEntity["runs"] {
    const inputs = inputsOfPlay(play);
    const targets = withoutZeros(inputs.map(({ id, offset }) => [id, num(play + offset + program.playInputs)]));
    const routine = int(play + PLAY_ROUTINE);
    return { routine: routine ? program.routines.at(routine).id : "", inputs: this.variables(play, inputs), targets };
  }

  entity(entity: number): SavedEntity {
    const kind = kindOf(entity);
    const zone = int(entity + ZONE);
    const stats = kind.stats.map(({ id, stat, offset }): [string, number] => [
      id,
      stat.holds ? this.reference(int(entity + offset)) : num(entity + offset),
    ]);
    return {
      id: this.reference(entity),
      definition: definitionOf(entity).id,
      in: this.zone(zone),
      from: zone === program.limbo ? this.zone(int(entity + FROM)) : undefined,
      links: withoutZeros(
        Object.entries(LINK_FIELDS).map(([name, field]) => [name, this.reference(int(entity + field))]),
      ),
      known: seatsIn(int(entity + KNOWN)),
      seen: seatsIn(int(entity + SEEN) | int(entity + KNOWN)),
      silenced: int(entity + FLAGS) & SILENCED ? true : undefined,
      brought: int(entity + FLAGS) & BROUGHT ? true : undefined,
      stats: withoutZeros(stats),
      runs: kind.id === "play" ? this.play(entity) : undefined,
    };
  }

  hook(hook: number): SavedHook {
    const scope = int(hook + UNTIL_SCOPE);
    return {
      rule: standingOf(hook).id,
      serial: num(hook + SERIAL),
      origin: ORIGINS[int(hook + ORIGIN)] ?? "printed",
      host: this.reference(int(hook + HOST)),
      you: this.reference(int(hook + YOU)),
      began: num(hook + BEGAN),
      used: num(hook + USED),
      until: scope
        ? {
            scope: program.scopes.at(scope).id,
            actor: this.reference(int(hook + UNTIL_ACTOR)),
            first: num(hook + UNTIL_FIRST),
            last: num(hook + UNTIL_LAST),
          }
        : undefined,
      captures: this.variables(hook, capturesOf(hook)),
    };
  }
}

export function takeSnapshot(fault: Fault | undefined): Snapshot {
  const writer = new Writer();
  const entities: number[] = [];
  forEachEntity((entity) => entities.push(entity));
  // The hooks of a forgotten entity only wait to be collected.
  const hooks = allHooks().filter((hook) => int(hook + ORIGIN) === LASTING || writer.reference(int(hook + HOST)) !== 0);
  return {
    clock: num(CLOCK),
    serials: num(SERIALS),
    decisions: num(DECISIONS),
    turnActions: num(TURN_ACTIONS),
    active: writer.reference(int(ACTIVE_PLAYER)),
    winners: seatsIn(int(WINNERS)),
    losers: seatsIn(int(LOSERS)),
    fault: fault && { ...fault, cards: [...fault.cards] },
    scopes: Object.fromEntries(program.scopes.all.map(({ id, address }) => [id, num(address)])),
    streams: Object.fromEntries(
      program.streams.all.map(({ id, address }) => [id, [...M.subarray(address, address + STREAM_SIZE)]]),
    ),
    entities: [...entities, ...writer.gone.keys()].map((entity) => writer.entity(entity)),
    hooks: hooks.sort((a, b) => num(a + SERIAL) - num(b + SERIAL)).map((hook) => writer.hook(hook)),
    frames: openFrames().map((frame) => {
      const { id, live } = labelOf(frame);
      return {
        routine: program.routines.at(int(frame + ROUTINE)).id,
        at: id,
        variables: writer.variables(frame, live),
      };
    }),
  };
}
