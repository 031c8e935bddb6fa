// A snapshot back into memory. Anything that does not fit the rules throws a RangeError.
import { kindsOf } from "../../lang/rules/types.ts";
import { enterRoutine } from "../run/frames.ts";
import { linkScope } from "../run/scopes.ts";
import { closeZones, control, kindOf, makeRecord } from "../state/entities.ts";
import { addHook, limitHook } from "../state/hooks.ts";
import { listFrom } from "../state/lists.ts";
import {
  ACTIVE_PLAYER,
  BEGAN,
  BROUGHT,
  CLOCK,
  CONTROLLER,
  COUNT,
  DECISIONS,
  FLAGS,
  FROM,
  GONE,
  ID,
  INVOLVED,
  int,
  KIND,
  KNOWN,
  LINK_FIELDS,
  LOSERS,
  M,
  num,
  ORIGINS,
  PC,
  PLAY_ROUTINE,
  PLAYERS,
  POPULATION,
  put,
  SCOPE_ACTOR,
  SCOPE_CLOCK,
  SCOPE_ORDINAL,
  SEEN,
  SERIAL,
  SERIALS,
  SILENCED,
  TURN_ACTIONS,
  USED,
  WINNERS,
  YOU,
} from "../state/memory.ts";
import { missing, program, type Slot } from "../state/program.ts";
import { link } from "../state/records.ts";
import { capturesOf, inputsOfPlay } from "../state/references.ts";
import { maskOf } from "../state/seats.ts";
import { giveSeat } from "../state/setup.ts";
import { holds } from "../state/zones.ts";
import type { SavedEntity, SavedHook, SavedVariable, SavedZone, Snapshot } from "./format.ts";

type Variables = Readonly<Record<string, SavedVariable>>;

function misfit(what: string): never {
  throw new RangeError(`${what} does not fit the rules`);
}

class Reader {
  private readonly entities = new Map<number, number>([[0, 0]]);

  entity(reference: number, kinds: readonly string[] = []): number {
    const entity = this.entities.get(reference) ?? misfit(`entity ${reference}`);
    return !entity || kinds.length === 0 || kinds.includes(kindOf(entity).id) ? entity : misfit(`entity ${reference}`);
  }

  zone({ holder: reference, zone }: SavedZone): number {
    const { offset, zone: declared } = program.zones.get(zone);
    return (this.entity(reference, declared.kinds) || misfit(`the zone ${zone}`)) + offset;
  }

  item(value: SavedVariable | undefined, type: Slot["type"]): number {
    if (type.is === "definition" && typeof value === "string") return value ? program.definitions.get(value).index : 0;
    if (typeof value !== "number" || type.is === "definition" || type.is === "scope") return misfit("a variable");
    return type.is === "entity" || type.is === "cost"
      ? this.entity(value, type.is === "cost" ? ["play"] : kindsOf(type))
      : value;
  }

  /** A list goes on top of the stack. */
  value(value: SavedVariable | undefined, type: Slot["type"]): number {
    if (type.is === "list")
      return Array.isArray(value) ? listFrom(value.map((each) => this.item(each, type.of))) : misfit("a list");
    if (type.is !== "zone") return this.item(value, type);
    return value === null ? 0 : typeof value === "object" && "zone" in value ? this.zone(value) : misfit("a zone");
  }

  fill(base: number, slots: readonly Slot[], saved: Variables): void {
    for (const { id, offset, type } of slots) {
      const value = saved[id];
      if (type.is !== "scope") put(base + offset, this.value(value, type));
      else if (typeof value !== "object" || value === null || !("ordinal" in value)) misfit("a scope");
      else {
        linkScope(base + offset, type.scope, base, type.exit);
        M[base + offset + SCOPE_ACTOR] = this.entity(value.actor);
        M[base + offset + SCOPE_ORDINAL] = value.ordinal;
        M[base + offset + SCOPE_CLOCK] = value.clock;
      }
    }
  }

  make({ id, definition }: SavedEntity): void {
    if (this.entities.has(id) || (this.entities.size === 1) !== (definition === "table")) misfit(`entity ${id}`);
    this.entities.set(id, makeRecord(program.definitions.get(definition)));
  }

  place(saved: SavedEntity): void {
    const entity = this.entity(saved.id);
    const zone = saved.in ? this.zone(saved.in) : GONE;
    const seated = zone === program.players && saved.definition === "player";
    if (seated) giveSeat(entity, int(zone + COUNT));
    else if (saved.in && !holds(zone, int(entity + KIND))) misfit(`entity ${saved.id}`);
    for (const [name, field] of Object.entries(LINK_FIELDS))
      M[entity + field] = this.entity(saved.links[name] ?? 0, name === "play" ? ["play"] : []);
    control(entity, int(entity + CONTROLLER));
    if (entity !== program.table) link(entity, zone, 0);
    if (saved.id < 0) closeZones(entity);
    M[entity + ID] = Math.max(0, saved.id);
    M[entity + FROM] = saved.from ? this.zone(saved.from) : 0;
    M[entity + KNOWN] = maskOf(saved.known);
    M[entity + SEEN] = maskOf(saved.seen);
    if (saved.brought) M[entity + FLAGS] = int(entity + FLAGS) | BROUGHT;
    if (saved.silenced) M[entity + FLAGS] = int(entity + FLAGS) | SILENCED | INVOLVED;
    const stats = new Map(Object.entries(saved.stats));
    for (const { id, stat, offset } of kindOf(entity).stats)
      put(entity + offset, stat.holds ? this.entity(stats.get(id) ?? 0, stat.holds) : (stats.get(id) ?? 0));
    if (saved.runs) this.play(this.entity(saved.id, ["play"]), saved.runs);
  }

  play(play: number, { routine, inputs, targets }: NonNullable<SavedEntity["runs"]>): void {
    if (routine) {
      const { index, resolves } = program.routines.get(routine);
      M[play + PLAY_ROUTINE] = resolves ? index : misfit(routine);
    }
    this.fill(play, inputsOfPlay(play), inputs);
    const ids = new Map(Object.entries(targets));
    for (const { id, offset } of inputsOfPlay(play)) M[play + offset + program.playInputs] = ids.get(id) ?? 0;
  }

  hook({ rule, serial, origin, host, you, began, used, until, captures }: SavedHook): void {
    const { index, channel } = program.standings.get(rule);
    const bearer = this.entity(host);
    const hook =
      channel && (bearer || origin === "lasting") ? addHook(index, bearer, ORIGINS.indexOf(origin)) : misfit(rule);
    M[hook + SERIAL] = serial;
    M[hook + YOU] = this.entity(you);
    M[hook + BEGAN] = began;
    M[hook + USED] = used;
    if (until)
      limitHook(hook, program.scopes.get(until.scope).index, this.entity(until.actor), until.first, until.last);
    this.fill(hook, capturesOf(hook), captures);
  }

  frame({ routine, at, variables }: Snapshot["frames"][number]): void {
    const { index, inputs, labels } = program.routines.get(routine);
    const [pc, { live }] = [...labels].find(([, { id }]) => id === at) ?? missing(`${routine} at ${at}`);
    // A list that was given to a routine lies below its frame, and its own lie above.
    const given = inputs.map(({ id, type }) => this.value(variables[id], type));
    const frame = enterRoutine(index);
    M[frame + PC] = pc;
    for (const [slot, { offset }] of inputs.entries()) put(frame + offset, given[slot] ?? 0);
    this.fill(frame, live.slice(inputs.length), variables);
  }
}

/** Memory must have been cleared for this game. */
export function restoreSnapshot(snapshot: Snapshot): void {
  const reader = new Reader();
  for (const entity of snapshot.entities) reader.make(entity);
  for (const entity of snapshot.entities) reader.place(entity);
  if (num(program.players + COUNT) !== num(PLAYERS)) misfit("the number of players");
  for (const hook of snapshot.hooks) reader.hook(hook);
  for (const frame of snapshot.frames) reader.frame(frame);
  for (const [id, count] of Object.entries(snapshot.scopes)) M[program.scopes.get(id).address] = count;
  for (const [id, words] of Object.entries(snapshot.streams)) M.set(words, program.streams.get(id).address);
  M[POPULATION] = snapshot.entities.filter((entity) => entity.in).length;
  // The next id and the next serial must be new.
  if (snapshot.entities.some(({ id }) => id > snapshot.clock)) misfit("the clock");
  if (snapshot.hooks.some(({ serial }) => serial > snapshot.serials)) misfit("the count of serials");
  M[CLOCK] = snapshot.clock;
  M[SERIALS] = snapshot.serials;
  M[DECISIONS] = snapshot.decisions;
  M[TURN_ACTIONS] = snapshot.turnActions;
  M[ACTIVE_PLAYER] = reader.entity(snapshot.active, ["player"]);
  M[WINNERS] = maskOf(snapshot.winners);
  M[LOSERS] = maskOf(snapshot.losers);
}
