// Every field that refers to an entity, found from the types of the rules. Collection, sampling and saving use these.
import { entityOf } from "../../lang/rules/types.ts";
import { kindOf } from "./entities.ts";
import { dropHooks, standingOf } from "./hooks.ts";
import {
  ACTIVE_PLAYER,
  CAPTURES,
  COLLECT_AT,
  CONTROLLER,
  COUNT,
  CREATOR,
  EVERY_SEAT,
  FIRST,
  FLAGS,
  FP,
  FROM,
  GONE,
  HOLDER,
  HOOKS,
  HOST,
  int,
  KNOWN,
  LASTING,
  LINK_FIELDS,
  M,
  MARKED,
  NEXT,
  ORIGIN,
  ORIGINAL,
  OWNER,
  PARENT,
  PC,
  PLAY,
  PLAY_INPUTS,
  PLAY_ROUTINE,
  POPULATION,
  PRINTED,
  ROUTINE,
  SCOPE_ACTOR,
  SIBLING,
  SLOTS,
  UNTIL_ACTOR,
  YOU,
  ZONE,
} from "./memory.ts";
import { type KindInfo, type Label, missing, program, type Slot } from "./program.ts";
import { free, unlink } from "./records.ts";

/** Is given the address of a field that holds an entity, or 0. `holder` says that the field is a zone's own. */
type Visit = (field: number, holder?: boolean) => void;

const LEAST_GARBAGE = 64;

export function forEachEntity(visit: (entity: number) => void, entity: number = program.table): void {
  visit(entity);
  for (const { offset } of kindOf(entity).zones) {
    for (let held = int(entity + offset + FIRST); held; held = int(held + NEXT)) forEachEntity(visit, held);
  }
}

/** From the outermost. */
export function openFrames(): number[] {
  const frames: number[] = [];
  for (let frame = int(FP); frame; frame = int(frame + PARENT)) frames.push(frame);
  return frames.reverse();
}

export function labelOf(frame: number): Label {
  return program.routines.at(int(frame + ROUTINE)).labels.get(int(frame + PC)) ?? missing(int(frame + PC));
}

export function allHooks(): number[] {
  const hooks: number[] = [];
  for (const channel of program.channels.values())
    for (let hook = int(channel + FIRST); hook; hook = int(hook + NEXT)) hooks.push(hook);
  return hooks;
}

/** The play of a card that has no effect runs nothing, but is still that card's play. */
const CARD_ALONE: Slot = { id: "this", type: entityOf([]), offset: PLAY_INPUTS };

/** A play's inputs, with offsets into its record. */
export function inputsOfPlay(play: number): Slot[] {
  const routine = int(play + PLAY_ROUTINE);
  return routine
    ? program.routines
        .at(routine)
        .inputs.map(({ id, type, offset }) => ({ id, type, offset: offset - SLOTS + PLAY_INPUTS }))
    : [CARD_ALONE];
}

export function capturesOf(hook: number): Slot[] {
  return standingOf(hook).standing.captures.map(({ id, type }, index) => ({ id, type, offset: CAPTURES + index }));
}

function visitSlots(base: number, slots: readonly Slot[], visit: Visit): void {
  for (const { type, offset } of slots) {
    const field = base + offset;
    if (type.is === "entity" || type.is === "cost") visit(field);
    else if (type.is === "scope") visit(field + SCOPE_ACTOR);
    else if (type.is === "zone" && int(field)) visit(int(field) + HOLDER, true);
    else if (type.is === "list" && type.of.is === "entity") {
      for (let index = 1; index <= int(int(field)); index++) visit(int(field) + index);
    }
  }
}

function visitHook(hook: number, visit: Visit): void {
  visit(hook + YOU);
  visit(hook + UNTIL_ACTOR);
  if (standingOf(hook).captures > 0) visitSlots(hook, capturesOf(hook), visit);
}

function visitPlay(play: number, visit: Visit): void {
  const routine = int(play + PLAY_ROUTINE);
  if (routine) visitSlots(play + PLAY_INPUTS - SLOTS, program.routines.at(routine).inputs, visit);
  else visit(play + CARD_ALONE.offset);
}

function visitEntity(entity: number, visit: Visit): void {
  const kind = kindOf(entity);
  for (const offset of kind.pointers) if (int(entity + offset)) visit(entity + offset);
  if (int(entity + ZONE) === program.limbo && int(entity + FROM)) visit(int(entity + FROM) + HOLDER, true);
  if (kind.id === "play") visitPlay(entity, visit);
  for (let hook = int(entity + HOOKS); hook; hook = int(hook + SIBLING)) visitHook(hook, visit);
}

/** The references that no entity holds. */
export function visitRoots(visit: Visit): void {
  visit(ACTIVE_PLAYER);
  for (const frame of openFrames()) visitSlots(frame, labelOf(frame).live, visit);
  for (const channel of program.lastingChannels) {
    for (let hook = int(channel + FIRST); hook; hook = int(hook + NEXT)) {
      if (int(hook + ORIGIN) !== LASTING) continue;
      visit(hook + HOST);
      visitHook(hook, visit);
    }
  }
}

const refersOnlyByFields = (entity: number, kind: KindInfo): boolean =>
  !int(entity + HOOKS) && kind !== program.play.kind && int(entity + ZONE) !== program.limbo;

/** A quick test that spares most entities the whole visit. */
function mayRemember(entity: number): boolean {
  const kind = kindOf(entity);
  const { pointers } = kind;
  for (let index = 0; index < pointers.length; index++)
    if (int(int(entity + (pointers[index] ?? 0)) + ZONE) === GONE) return true;
  return !refersOnlyByFields(entity, kind);
}

const LINK_COUNT = Object.keys(LINK_FIELDS).length;
/** The seats that know the entity in a field. */
const knowers = (field: number): number => (int(field) ? int(int(field) + KNOWN) : EVERY_SEAT);

/** Visits at least the references to entities that a seat, given as its bit, does not know: from this one and all in it. */
export function visitUnknown(entity: number, seat: number, visit: Visit): void {
  const kind = kindOf(entity);
  const plain =
    refersOnlyByFields(entity, kind) &&
    kind.pointers.length === LINK_COUNT &&
    knowers(entity + OWNER) &
      knowers(entity + CONTROLLER) &
      knowers(entity + CREATOR) &
      knowers(entity + ORIGINAL) &
      knowers(entity + PLAY) &
      seat;
  if (!plain) visitEntity(entity, visit);
  if (kind.governs) for (const { offset } of kind.zones) visitUnknownIn(entity + offset, seat, visit);
}

export function visitUnknownIn(zone: number, seat: number, visit: Visit): void {
  for (let entity = int(zone + FIRST); entity; entity = int(entity + NEXT)) visitUnknown(entity, seat, visit);
}

/** Marks and lists the removed entities that something still refers to. */
function markRemembered(): number[] {
  const found: number[] = [];
  const visit = (field: number): void => {
    const entity = int(field);
    if (int(entity + ZONE) !== GONE || int(entity + FLAGS) & MARKED) return;
    M[entity + FLAGS] = int(entity + FLAGS) | MARKED;
    found.push(entity);
  };
  forEachEntity((entity) => {
    if (mayRemember(entity)) visitEntity(entity, visit);
  });
  visitRoots(visit);
  for (const entity of found) visitEntity(entity, visit);
  return found;
}

function unmark(entity: number): void {
  M[entity + FLAGS] = int(entity + FLAGS) & ~MARKED;
}

/** The removed entities that something still refers to, in an order that does not depend on their addresses. */
export function rememberedEntities(): number[] {
  const found = markRemembered();
  found.forEach(unmark);
  return found;
}

/** Frees the removed entities that nothing refers to. It is safe only at a choice, when all variables are in frames. */
export function collect(): void {
  const remembered = markRemembered();
  for (let entity = int(GONE + FIRST), next = 0; entity; entity = next) {
    next = int(entity + NEXT);
    if (int(entity + FLAGS) & MARKED) continue;
    dropHooks(entity, PRINTED);
    unlink(entity, GONE);
    free(kindOf(entity).freeList, entity);
  }
  remembered.forEach(unmark);
  M[COLLECT_AT] = LEAST_GARBAGE + 2 * int(GONE + COUNT);
}

/** A collection visits every entity, so a large match waits for more garbage. */
export const isCollectionDue = (): boolean => int(GONE + COUNT) > int(COLLECT_AT) + int(POPULATION);

export function postponeCollection(): void {
  M[COLLECT_AT] = LEAST_GARBAGE;
}
