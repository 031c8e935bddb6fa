// An entity's life: its creation, what a change of zone does to it, and its removal.

import { noteCreate, noteRemove } from "../run/recorder.ts";
import { RuleFault } from "./faults.ts";
import { dropHooks, rehook } from "./hooks.ts";
import {
  ACTIVE,
  ACTOR,
  BONUS,
  BROUGHT,
  bump,
  CLOCK,
  CONTROLLER,
  COUNT,
  CREATOR,
  copyField,
  copyFields,
  DEFINITION,
  EVERY_SEAT,
  FIRST,
  FLAGS,
  GONE,
  HOLDER,
  HOOKS,
  ID,
  INVOLVED,
  int,
  KEEPS,
  KIND,
  KNOWN,
  M,
  NEXT,
  OPEN,
  ORIGINAL,
  OWNER,
  PLAY_ROUTINE,
  POPULATION,
  PRINTED,
  put,
  RECORDING,
  ROOTED,
  SEEN,
  SEERS,
  SILENCED,
  TRAITS,
  TYPE,
  ZONE,
} from "./memory.ts";
import { followParam, reprint } from "./printed.ts";
import { type DefinitionInfo, type KindInfo, missing, program } from "./program.ts";
import { link, unlink } from "./records.ts";
import { seatBit } from "./seats.ts";
import { AT_RANDOM, hasRoomFor, holds, loseTrack, move, ON_TOP, place } from "./zones.ts";

const MAX_NESTING = 100;

export const kindOf = (entity: number): KindInfo => program.kinds.at(int(entity + KIND));
export const definitionOf = (entity: number): DefinitionInfo => program.definitions.at(int(entity + DEFINITION));

/** A record as printed, in no zone and with no hooks, whose stats the caller may go on to change. */
export function makeRecord(info: DefinitionInfo): number {
  const entity = makePrinted(info);
  if (info.kind.resets.length > 0) involve(entity);
  return entity;
}

/** Must follow a change to a stat that a move would put back. */
export function involve(entity: number): void {
  M[entity + FLAGS] = int(entity + FLAGS) | INVOLVED;
}

export function makePrinted({ index, kind, fromParams }: DefinitionInfo): number {
  const entity = (program.code.makers[kind.index] ?? missing(index))(index);
  if (fromParams.length > 0)
    for (const follower of fromParams) put(entity + follower.info.offset, followParam(follower));
  return entity;
}

/** Gives an entity, and all that it holds, to a controller. One that acts always controls itself. */
export function control(entity: number, actor: number): void {
  const { kind, zones } = kindOf(entity);
  const controller = kind.acts ? entity : actor;
  M[entity + CONTROLLER] = controller;
  for (const { offset, zone: declared } of zones) {
    const zone = entity + offset;
    const seers = declared.seen === "all" ? EVERY_SEAT : declared.seen === "controller" ? seatBit(controller) : 0;
    M[zone + ACTOR] = controller;
    M[zone + SEERS] = seers;
    for (let held = int(zone + FIRST); held; held = int(held + NEXT)) {
      M[held + KNOWN] = int(held + KNOWN) | seers;
      if (controller) control(held, controller);
    }
  }
}

function admit(entity: number, info: DefinitionInfo, zone: number, position: number, creator: number): number {
  const actor = int(zone + ACTOR);
  M[entity + ID] = bump(CLOCK);
  M[entity + OWNER] = actor;
  M[entity + CONTROLLER] = actor;
  M[entity + CREATOR] = creator;
  M[entity + KNOWN] = int(entity + KNOWN) | int(zone + SEERS);
  bump(POPULATION);
  place(entity, zone, position);
  if (int(RECORDING)) noteCreate(entity);
  if (int(entity + FLAGS) & INVOLVED) {
    if (info.kind.governs) {
      checkNesting(zone, entity);
      control(entity, actor);
    }
    if (info.standings.length > 0) rehook(entity, 0, zone);
    if (info.contents.length > 0)
      for (const { offset, held } of info.contents) create(held, entity + offset, ON_TOP, entity, EVERY_SEAT);
  }
  if (position === AT_RANDOM) loseTrack(zone);
  return entity;
}

/** `foreseen` is the seats that know what is made, whether or not they see the zone. */
export function create(definition: number, zone: number, position: number, creator: number, foreseen: number): number {
  const info = program.definitions.at(definition);
  if (!holds(zone, info.kind.index)) return 0;
  const entity = makePrinted(info);
  M[entity + KNOWN] = foreseen;
  // What is made before the first turn is a deck list.
  if (int(program.turnCount) === 0) {
    if (seatBit(int(zone + ACTOR))) M[entity + FLAGS] = int(entity + FLAGS) | BROUGHT;
    if (program.rules.settings.decks === "public") M[entity + SEEN] = EVERY_SEAT;
  }
  return admit(entity, info, zone, position, creator);
}

export function copy(original: number, zone: number, position: number, creator: number): number {
  const info = definitionOf(original);
  if (!holds(zone, info.kind.index)) return 0;
  const entity = makePrinted(info);
  M[entity + FLAGS] = int(entity + FLAGS) | (int(original + FLAGS) & INVOLVED);
  const { changing } = info.kind;
  for (let index = 0; index < changing.length; index++) {
    const offset = changing[index] ?? 0;
    copyField(entity + offset, original + offset);
  }
  M[entity + ORIGINAL] = original;
  M[entity + KNOWN] = int(original + KNOWN);
  M[entity + SEEN] = int(original + SEEN);
  if (info.kind.id !== "play") return admit(entity, info, zone, position, creator);
  // A copy of a play runs the same rule, for the same card, with the same picks.
  copyFields(entity + PLAY_ROUTINE, original + PLAY_ROUTINE, 1 + 2 * program.playInputs);
  admit(entity, info, zone, position, int(original + CREATOR));
  M[entity + CONTROLLER] = int(original + CONTROLLER);
  return entity;
}

/** Returns whether the zone lies inside the entity itself. */
export function checkNesting(zone: number, entity: number): boolean {
  if (int(zone + TRAITS) & ROOTED || !kindOf(entity).governs) return false;
  let depth = 0;
  for (let holder = int(zone + HOLDER); holder; holder = int(int(holder + ZONE) + HOLDER)) {
    if (holder === entity) return true;
    if (++depth > MAX_NESTING) throw new RuleFault("broken", `this rule nests entities more than ${MAX_NESTING} deep`);
  }
  return false;
}

/** Sends an entity that has lost its place to a zone of its owner or of the table, if that can be done. */
export function evict(entity: number, exit: string | undefined): boolean {
  if (exit === undefined) return false;
  const info = program.zones.get(exit);
  const holder = [int(entity + OWNER), int(entity + CONTROLLER), program.table].find(
    (each) => each && kindOf(each).zones.includes(info),
  );
  if (!holder || !hasRoomFor(holder + info.offset, entity)) return false;
  move(entity, holder + info.offset, ON_TOP);
  return int(entity + ZONE) === holder + info.offset;
}

/** A host that leaves play sends what it holds to each zone's exit. Where there is none, that shares its fate. */
function shed(entity: number, removed: boolean): void {
  for (const { offset, zone } of kindOf(entity).zones) {
    if (!removed && zone.exit === undefined) continue;
    for (let left = int(entity + offset + COUNT); left > 0; left--) {
      const held = int(entity + offset + FIRST);
      if (!evict(held, zone.exit)) remove(held);
    }
  }
}

/** What a move does to an entity with abilities, zones or changing stats. */
export function arrive(entity: number, from: number, to: number): void {
  const info = definitionOf(entity);
  if (info.kind.governs && int(to + ACTOR)) control(entity, int(to + ACTOR));
  if (int(from + TYPE) === int(to + TYPE)) return;
  const traits = int(to + TRAITS);
  if (traits & KEEPS) rehook(entity, from, to);
  else renew(entity, info, from, to);
  if (info.kind.governs && int(from + TRAITS) & ~traits & ACTIVE) shed(entity, false);
}

/** Makes it a new object: as printed, but for the stats that are kept. */
function renew(entity: number, info: DefinitionInfo, from: number, to: number): void {
  reprint(entity, info, info.kind.resets);
  const silenced = int(entity + FLAGS) & SILENCED;
  if (silenced) M[entity + FLAGS] = int(entity + FLAGS) & ~SILENCED;
  if (int(entity + HOOKS)) dropHooks(entity, silenced ? PRINTED : BONUS);
  if (info.standings.length > 0) rehook(entity, silenced ? 0 : from, to);
  else if (!info.kind.governs) M[entity + FLAGS] = int(entity + FLAGS) & ~INVOLVED;
}

export function closeZones(entity: number): void {
  for (const { offset } of kindOf(entity).zones) M[entity + offset + TRAITS] = int(entity + offset + TRAITS) & ~OPEN;
}

export function remove(entity: number): void {
  const from = int(entity + ZONE);
  if (from === GONE || from === 0 || from === program.players) return;
  const involved = int(entity + FLAGS) & INVOLVED;
  // A card that left unseen would have to stay in every sample, so removal is public.
  const knew = int(entity + KNOWN);
  M[entity + KNOWN] = EVERY_SEAT;
  if (int(RECORDING)) noteRemove(entity, knew);
  unlink(entity, from);
  link(entity, GONE, 0);
  M[entity + ID] = 0;
  M[POPULATION] = int(POPULATION) - 1;
  if (!involved) return;
  if (kindOf(entity).governs) {
    closeZones(entity);
    shed(entity, true);
  }
  rehook(entity, from, GONE);
}

export function removeAll(zone: number): void {
  for (let left = zone === program.players ? 0 : int(zone + COUNT); left > 0; left--) remove(int(zone + FIRST));
}
