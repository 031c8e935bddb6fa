// `move` is the only way from one zone to another. It also keeps what each seat knows.
import { noteChance, noteMove, noteReveal, noteShuffle } from "../run/recorder.ts";
import { arrive, checkNesting } from "./entities.ts";
import {
  ACTOR,
  bump,
  CLOCK,
  CONTROLLER,
  COUNT,
  EVERY_SEAT,
  FIRST,
  FLAGS,
  FROM,
  GONE,
  HOLDER,
  ID,
  INVOLVED,
  int,
  KIND,
  KNOWN,
  LAST,
  M,
  NEXT,
  OPEN,
  PILE,
  POPULATION,
  PREVIOUS,
  RECORDING,
  SEEN,
  SEERS,
  TRAITS,
  TYPE,
  ZONE,
} from "./memory.ts";
import { program } from "./program.ts";
import { roll } from "./random.ts";
import { link, recordAt, splice, unlink } from "./records.ts";
import { seatsInPlay } from "./seats.ts";

/** Positions count from 1 at the bottom. These two stand for the others. */
export const ON_TOP = 0;
export const AT_RANDOM = -1;

function forget(entity: number, seats: number): void {
  const known = int(entity + KNOWN);
  M[entity + SEEN] = int(entity + SEEN) | known;
  M[entity + KNOWN] = known & ~seats;
}

function forgetOrder(zone: number, seats: number): void {
  for (let entity = int(zone + FIRST); entity; entity = int(entity + NEXT)) forget(entity, seats);
}

/** Ids follow positions, so that nothing can be traced through a secret change of order. */
function renumber(zone: number): void {
  for (let entity = int(zone + FIRST); entity; entity = int(entity + NEXT)) M[entity + ID] = bump(CLOCK);
}

const isOpen = (zone: number): boolean => (int(zone + TRAITS) & OPEN) !== 0;

export function holds(zone: number, kind: number): boolean {
  return isOpen(zone) && program.zones.at(int(zone + TYPE)).holds[kind] === true;
}

/** For the moves that the engine makes unasked, which run no policy. */
export function hasRoomFor(zone: number, entity: number): boolean {
  const limit = program.code.limits[int(zone + TYPE)];
  return (
    holds(zone, int(entity + KIND)) && !(limit && int(zone + COUNT) >= limit(int(zone + HOLDER), int(zone + ACTOR)))
  );
}

/** Links an entity that is in no zone into one. */
export function place(entity: number, zone: number, position: number): void {
  link(entity, zone, position === ON_TOP ? 0 : entityAt(zone, position));
}

function entityAt(zone: number, position: number): number {
  if (position !== AT_RANDOM) return recordAt(zone, position);
  if (int(RECORDING)) noteChance();
  return recordAt(zone, 1 + roll(program.zones.at(int(zone + TYPE)).stream, int(zone + COUNT) + 1));
}

/** After an entity has gone to a random position, and has been reported there. */
export function loseTrack(zone: number): void {
  if (int(zone + SEERS) === EVERY_SEAT) return;
  forgetOrder(zone, ~int(zone + SEERS));
  renumber(zone);
  if (int(RECORDING)) noteShuffle(zone);
}

/** Of the entities that are in no zone, only a play can enter one. */
function revives(entity: number): boolean {
  if (int(entity + KIND) !== program.play.kind.index) return false;
  bump(POPULATION);
  return true;
}

/** Whoever sees neither zone cannot tell which card of a hand has left it. `seers` are those of the second. */
function blindTo(from: number, seers: number): number {
  return seers === EVERY_SEAT || int(from + TRAITS) & PILE ? 0 : seatsInPlay() & ~(seers | int(from + SEERS));
}

/** An entity keeps its id where all can follow it into a zone of the same name, as when it changes sides. */
const renames = (from: number, to: number, seers: number): boolean =>
  seers !== EVERY_SEAT || int(from + TYPE) !== int(to + TYPE);

/** What every move does. */
function relocate(entity: number, from: number, to: number): void {
  const seers = int(to + SEERS);
  const blind = blindTo(from, seers);
  if (blind) forgetOrder(from, blind);
  unlink(entity, from);
  link(entity, to, 0);
  M[entity + KNOWN] = int(entity + KNOWN) | seers;
  if (from !== to) M[entity + FROM] = from;
  if (renames(from, to, seers)) M[entity + ID] = bump(CLOCK);
  const actor = int(to + ACTOR);
  if (actor) M[entity + CONTROLLER] = actor;
}

/** The caller has made sure that the zone can hold this kind, and has room. */
export function move(entity: number, to: number, position: number): void {
  const from = int(entity + ZONE);
  const plain = position === ON_TOP && from !== GONE && !(int(entity + FLAGS) & INVOLVED) && !int(RECORDING);
  if (!isOpen(to)) return;
  if (plain) relocate(entity, from, to);
  else moveWithCare(entity, from, to, position);
}

function moveWithCare(entity: number, from: number, to: number, position: number): void {
  const involved = int(entity + FLAGS) & INVOLVED;
  if ((involved && checkNesting(to, entity)) || (from === GONE && !revives(entity))) return;
  const was = int(entity + ID);
  const knew = int(entity + KNOWN);
  relocate(entity, from, to);
  if (position !== ON_TOP) {
    unlink(entity, to);
    place(entity, to, position);
  }
  if (int(RECORDING)) noteMove(entity, was, from, knew);
  if (involved) arrive(entity, from, to);
  if (position === AT_RANDOM) loseTrack(to);
}

/** Does what `move` would to the plain entities at the bottom of a zone, but relinks them as one. Returns how many. */
function moveRun(from: number, to: number): number {
  const seers = int(to + SEERS);
  const actor = int(to + ACTOR);
  const first = int(from + FIRST);
  let clock = int(CLOCK);
  let count = 0;
  let last = 0;
  let entity = first;
  for (; entity && !(int(entity + FLAGS) & INVOLVED); entity = int(entity + NEXT)) {
    M[entity + ZONE] = to;
    M[entity + FROM] = from;
    M[entity + KNOWN] = int(entity + KNOWN) | seers;
    M[entity + ID] = ++clock;
    if (actor) M[entity + CONTROLLER] = actor;
    last = entity;
    count++;
  }
  if (count > 0) splice(from, last, count, to);
  M[CLOCK] = clock;
  return count;
}

/** For zones with no limit, where the first can hold nothing that the second cannot. */
export function moveAll(from: number, to: number): void {
  let left = int(from + COUNT);
  const seers = int(to + SEERS);
  const plain = isOpen(to) && from !== to && !int(RECORDING) && renames(from, to, seers) && !blindTo(from, seers);
  if (plain) left -= moveRun(from, to);
  for (let entity = int(from + FIRST); left > 0 && int(entity + ZONE) === from; left--) {
    const next = int(entity + NEXT);
    move(entity, to, ON_TOP);
    entity = next;
  }
}

let order = new Int32Array(256);

/** Fisher-Yates, inside out. */
export function shuffle(zone: number): void {
  const count = int(zone + COUNT);
  if (count < 2 || zone === program.players) return;
  if (int(RECORDING)) noteChance();
  if (count > order.length) order = new Int32Array(count * 2);
  const cards = order;
  const { stream } = program.zones.at(int(zone + TYPE));
  let entity = int(zone + FIRST);
  cards[0] = entity;
  for (let index = 1; index < count; index++) {
    entity = int(entity + NEXT);
    const other = roll(stream, index + 1);
    cards[index] = cards[other] ?? 0;
    cards[other] = entity;
  }
  const blind = ~int(zone + SEERS);
  const clock = int(CLOCK);
  M[CLOCK] = clock + count;
  let previous = 0;
  for (let index = 0; index < count; index++) {
    const card = cards[index] ?? 0;
    M[card + PREVIOUS] = previous;
    M[previous ? previous + NEXT : zone + FIRST] = card;
    M[card + ID] = clock + index + 1;
    forget(card, blind);
    previous = card;
  }
  M[previous + NEXT] = 0;
  M[zone + LAST] = previous;
  if (int(RECORDING)) noteShuffle(zone);
}

export function reveal(entity: number, seats: number): void {
  const knew = int(entity + KNOWN);
  M[entity + KNOWN] = knew | seats;
  if (int(RECORDING)) noteReveal(entity, seats & ~knew);
}

/** From 1; 0 for an entity that is in no zone. */
export function positionOf(entity: number): number {
  if (!int(entity + ID)) return 0;
  let position = 0;
  for (let other = entity; other; other = int(other + PREVIOUS)) position++;
  return position;
}
