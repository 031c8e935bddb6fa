// The rules that answer an event, and their order.
import { dropHook, runTest, selfOf, standingOf, youOf } from "../state/hooks.ts";
import { closeList, openList, push } from "../state/lists.ts";
import {
  ACTIVE_PLAYER,
  BEGAN,
  CAPTURES,
  copyField,
  copyFields,
  FIRST,
  GONE,
  HOST,
  ID,
  int,
  LASTING,
  M,
  NEXT,
  ORIGIN,
  PARENT,
  PLAY_INPUTS,
  PLAYERS,
  ROUTINE,
  SERIAL,
  SLOTS,
  SP,
  TYPE,
  USED,
  ZONE,
} from "../state/memory.ts";
import { missing, program, type VerbInfo } from "../state/program.ts";
import { seatOf } from "../state/seats.ts";
import { positionOf } from "../state/zones.ts";
import { ASKED, EVENT_ACTOR, EVENT_SLOTS, EVENT_SOURCE, LISTENERS, NEWEST, REPLACING, verbOf } from "./event-frames.ts";
import { enterRoutine } from "./frames.ts";
import { addTrigger, countResolution } from "./resolution.ts";

/** The game's own rules, then each player's from the active one round, then those of other actors. */
function rank(hook: number): number {
  const you = youOf(hook, 0);
  if (!you) return -1;
  if (program.rules.settings.order === "play") return 0;
  const seat = seatOf(you);
  const players = int(PLAYERS);
  return seat < 0 ? players : (seat - Math.max(0, seatOf(int(ACTIVE_PLAYER))) + players) % players;
}

const ageOf = (hook: number): number =>
  int(hook + ORIGIN) === LASTING ? int(hook + BEGAN) + 0.5 : int(hook + BEGAN) || int(int(hook + HOST) + ID);

function compareSlots(a: number, b: number): number {
  return int(int(a + ZONE) + TYPE) - int(int(b + ZONE) + TYPE) || positionOf(a) - positionOf(b);
}

function comesFirst(a: number, b: number): boolean {
  const bySlot = program.rules.settings.order === "slot" ? compareSlots(int(a + HOST), int(b + HOST)) : 0;
  return (rank(a) - rank(b) || bySlot || ageOf(a) - ageOf(b) || int(a + SERIAL) - int(b + SERIAL)) < 0;
}

/** The hook's `this` if it answers the event now, or else -1. */
export function answering(hook: number, event: number, newest: number): number {
  const { index, anywhere, oncePer } = standingOf(hook);
  // A rule does not hear the event that brought it into force, unless it is about its own entity.
  if (int(hook + SERIAL) > newest && !anywhere) return -1;
  if (oncePer && int(hook + USED) === int(oncePer) + 1) return -1;
  const self = selfOf(hook);
  return self >= 0 && runTest(index, hook, self, youOf(hook, int(event + EVENT_ACTOR)), event) ? self : -1;
}

/** Such a hook may be collected at any choice, and no save holds it, so the state must not show whether it was there. */
const mayBeForgotten = (hook: number): boolean =>
  int(hook + ORIGIN) !== LASTING && int(int(hook + HOST) + ZONE) === GONE;

/** Adds a hook to the open list, which is in the order in which they fire. */
function insert(list: number, hook: number): void {
  push(hook);
  let at = int(SP) - 1;
  for (; at > list + 1 && comesFirst(hook, int(at - 1)); at--) M[at] = int(at - 1);
  M[at] = hook;
}

/** Lists the hooks that answer an event, or may yet. They are kept by serial, since one may drop another's hook. */
export function gather(event: number, fields: number, size: number, channel: number): void {
  M[SP] = event + size;
  const list = openList();
  for (let hook = channel && int(channel + FIRST); hook; hook = int(hook + NEXT))
    if (!mayBeForgotten(hook) || answering(hook, event, int(fields + NEWEST)) >= 0) insert(list, hook);
  closeList(list);
  for (let index = 1; index <= int(list); index++) M[list + index] = int(int(list + index) + SERIAL);
  M[fields + LISTENERS] = list;
  M[fields + ASKED] = 0;
}

function isReplacing(serial: number, event: number): boolean {
  const routine = int(event + ROUTINE);
  const field = EVENT_SLOTS + verbOf(event).slots.length + REPLACING;
  for (let frame = int(event + PARENT); frame; frame = int(frame + PARENT)) {
    if (int(frame + ROUTINE) === routine && int(frame + field) === serial) return true;
  }
  return false;
}

/** Writes the inputs of a hook's routine from `inputs` on, with these of the verb's slots, and spends the hook if it is due. */
function fire(hook: number, self: number, event: number, inputs: number, slots: readonly number[]): void {
  const { captures, spent, oncePer } = standingOf(hook);
  let next = inputs;
  M[next++] = self;
  M[next++] = youOf(hook, int(event + EVENT_ACTOR));
  M[next++] = int(hook + HOST);
  M[next++] = int(event + EVENT_SOURCE);
  M[next++] = int(event + EVENT_ACTOR);
  for (let index = 0; index < slots.length; index++) copyField(next++, event + EVENT_SLOTS + (slots[index] ?? 0));
  copyFields(next, hook + CAPTURES, captures);
  if (oncePer) M[hook + USED] = int(oncePer) + 1;
  else if (spent) dropHook(hook);
}

export function hookWith(serial: number, channel: number): number {
  let hook = int(channel + FIRST);
  while (hook && int(hook + SERIAL) !== serial) hook = int(hook + NEXT);
  return hook;
}

/** As `answering`, for a hook that was gathered earlier and may be gone. A replacement applies once to an event. */
export function stillAnswering(hook: number, event: number, fields: number, replaces: boolean): number {
  const barred = !hook || (replaces && isReplacing(int(hook + SERIAL), event));
  return barred ? -1 : answering(hook, event, int(fields + NEWEST));
}

/** Enters the next gathered listener that answers, and returns its frame, or 0 when none is left. */
export function enterListener(event: number, fields: number, info: VerbInfo, channel: number): number {
  const replaces = channel === info.instead;
  const list = int(fields + LISTENERS);
  while (int(fields + ASKED) < int(list)) {
    M[fields + ASKED] = int(fields + ASKED) + 1;
    const serial = int(list + int(fields + ASKED));
    const hook = hookWith(serial, channel);
    const self = stillAnswering(hook, event, fields, replaces);
    if (self < 0) continue;
    const { routine } = standingOf(hook);
    countResolution(routine);
    const frame = enterRoutine(routine);
    fire(hook, self, event, frame + SLOTS, channel === info.after ? info.lastingSlots : info.slots);
    if (replaces) M[fields + REPLACING] = serial;
    return frame;
  }
  return 0;
}

export function queueTriggers(event: number, { index: verb, after, lastingSlots }: VerbInfo, newest: number): void {
  const next = program.code.followers[verb] ?? missing(verb);
  const list = openList();
  for (let hook = next(int(after + FIRST), event, newest); hook; hook = next(int(hook + NEXT), event, newest))
    insert(list, hook);
  closeList(list);
  for (let index = 1; index <= int(list); index++) {
    const hook = int(list + index);
    const self = selfOf(hook);
    const play = addTrigger(standingOf(hook).routine, int(hook + HOST), youOf(hook, int(event + EVENT_ACTOR)));
    fire(hook, self, event, play + PLAY_INPUTS, lastingSlots);
  }
  M[SP] = list;
}
