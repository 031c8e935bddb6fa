// Turns what happens into events, for each seat only as far as it may know. Callers check RECORDING first.
import type { Type } from "../../lang/rules/types.ts";
import { definitionOf } from "../state/entities.ts";
import { HOLDER, ID, int, KNOWN, M, num, PLAYERS, RECORDING, TYPE, ZONE } from "../state/memory.ts";
import { missing, program, type Site } from "../state/program.ts";
import { seatOf, seatsInPlay } from "../state/seats.ts";
import type { Argument, EntityRef, GameEvent, ZoneRef } from "../view.types.ts";

export interface Listener {
  event?(seat: number, event: GameEvent): void;
  /** For a preview, which is many times faster if no other seat's events, and no changes of zone, are made for it. */
  readonly glimpse?: { readonly seat: number; wants(type: "verb" | "stat"): boolean };
  /** The same event with nothing hidden, and the entity that it makes or removes. It is for a playtest, never a seat. */
  overseen?(event: GameEvent, entity: number): void;
  /** The same event as a spectator sees it. */
  spectated?(event: GameEvent): void;
  /** These seats have just learned a secret, or chance has been consulted. */
  surprise?(seats: number): void;
  /** A rule has read something of this entity. Only a watched machine tells of it. */
  read?(entity: number): void;
  /** An effect is about to call a verb. */
  call?(site: Site): void;
  refusal?(action: number, pick: number, reason: number): void;
}

let listener: Listener = {};

export function listening<T>(next: Listener, work: () => T): T {
  const [outer, wasRecording] = [listener, int(RECORDING)];
  listener = next;
  M[RECORDING] = 1;
  try {
    return work();
  } finally {
    listener = outer;
    M[RECORDING] = wasRecording;
  }
}

/** Until the current `listening` ends, only what is told outright is heard. */
export function stopRecording(): void {
  M[RECORDING] = 0;
}

/** Past the last seat that a match can have. It knows every entity. */
export const OVERSEER = 8;

/** It has no seat, and knows only what lies face up. */
export const SPECTATOR = -1;

const knownToAll = (entity: number): boolean => (~int(entity + KNOWN) & seatsInPlay()) === 0;

/** That all seats know a card is not enough: a player could then learn, by watching, which card another had peeked at. */
function liesOpen(entity: number): boolean {
  const zone = int(entity + ZONE);
  return !zone || !int(zone + TYPE) || program.zones.at(int(zone + TYPE)).zone.seen === "all";
}

export function knows(seat: number, entity: number): boolean {
  if (seat === SPECTATOR) return knownToAll(entity) && liesOpen(entity);
  return (int(entity + KNOWN) & (1 << seat)) !== 0 || seat === OVERSEER;
}

export function refTo(entity: number, seat: number): EntityRef {
  const id = int(entity + ID);
  const own = seatOf(entity);
  if (!knows(seat, entity)) return own < 0 ? { id } : { id, seat: own };
  const definition = definitionOf(entity).id;
  return own < 0 ? { id, definition } : { id, definition, seat: own };
}

export function argumentOf(value: number, type: Type["is"], seat: number): Argument {
  if (type === "number") return value;
  if (value && type === "definition") return { definition: program.definitions.at(value).id };
  return value && type === "entity" ? refTo(value, seat) : null;
}

function zoneRef(zone: number): ZoneRef {
  return { zone: program.zones.at(int(zone + TYPE)).id, holder: int(int(zone + HOLDER) + ID) };
}

export function tell(eventFor: (seat: number) => GameEvent | false, entity: number = 0): void {
  if (listener.glimpse) return;
  const whole = listener.overseen && eventFor(OVERSEER);
  if (whole) listener.overseen?.(whole, entity);
  const open = listener.spectated && eventFor(SPECTATOR);
  if (open) listener.spectated?.(open);
  for (let seat = 0; seat < int(PLAYERS); seat++) {
    const event = eventFor(seat);
    if (event) listener.event?.(seat, event);
  }
}

function tellDeed(type: "verb" | "stat", eventFor: (seat: number) => GameEvent | false): void {
  const { glimpse } = listener;
  const event = glimpse?.wants(type) && eventFor(glimpse.seat);
  if (glimpse && event) listener.event?.(glimpse.seat, event);
  else tell(eventFor);
}

function surprise(seats: number): void {
  if (seats & seatsInPlay()) listener.surprise?.(seats);
}

export function noteChance(): void {
  surprise(seatsInPlay());
}

export function noteMove(entity: number, was: number, from: number, knew: number): void {
  if (!int(from + TYPE)) {
    noteCreate(entity);
    return;
  }
  surprise(int(entity + KNOWN) & ~knew);
  tell((seat) => ({
    type: "move",
    was,
    entity: refTo(entity, seat),
    from: zoneRef(from),
    to: zoneRef(int(entity + ZONE)),
  }));
}

export function noteCreate(entity: number): void {
  tell((seat) => ({ type: "create", entity: refTo(entity, seat), to: zoneRef(int(entity + ZONE)) }), entity);
}

export function noteRemove(entity: number, knew: number): void {
  surprise(~knew);
  tell((seat) => ({ type: "remove", entity: refTo(entity, seat), from: zoneRef(int(entity + ZONE)) }), entity);
}

export function noteReveal(entity: number, seats: number): void {
  surprise(seats);
  // Only a reveal to everyone reaches the last seat that there could be, and all the others.
  const inPublic = knownToAll(entity) && (seats >> (OVERSEER - 1) !== 0 || liesOpen(entity));
  const learns = (seat: number): boolean =>
    seat === SPECTATOR ? inPublic && seats !== 0 : (seats & (seat === OVERSEER ? seatsInPlay() : 1 << seat)) !== 0;
  tell((seat) => learns(seat) && { type: "reveal", entity: refTo(entity, OVERSEER) });
}

export function noteShuffle(zone: number): void {
  tell(() => ({ type: "shuffle", zone: zoneRef(zone) }));
}

export function noteStat(entity: number, stat: number, from: number, to: number): void {
  const { id } = program.stats.at(stat);
  if (from !== to)
    tellDeed(
      "stat",
      (seat) => knows(seat, entity) && { type: "stat", entity: refTo(entity, seat), stat: id, from, to },
    );
}

export function noteScope(scope: number, actor: number): void {
  const { id, address } = program.scopes.at(scope);
  tell((seat) => ({ type: "scope", scope: id, count: num(address), actor: argumentOf(actor, "entity", seat) }));
}

export function verbEvent(
  index: number,
  source: number,
  actor: number,
  values: readonly number[],
  seat: number,
): GameEvent {
  const { id, verb } = program.verbs.at(index);
  const args: Record<string, Argument> = {};
  for (const [slot, { name, type }] of verb.slots.entries()) args[name] = argumentOf(values[slot] ?? 0, type.is, seat);
  return {
    type: "verb",
    verb: id,
    actor: argumentOf(actor, "entity", seat),
    source: argumentOf(source, "entity", seat),
    args,
  };
}

export function noteVerb(index: number, source: number, actor: number, values: readonly number[]): void {
  tellDeed("verb", (seat) => verbEvent(index, source, actor, values, seat));
}

export function noteCall(site: number): void {
  listener.call?.(program.sites[site] ?? missing(site));
}

export function noteRefusal(action: number, pick: number, reason: number): void {
  listener.refusal?.(action, pick, reason);
}

export function noteRead(entity: number): number {
  if (entity) listener.read?.(entity);
  return entity;
}
