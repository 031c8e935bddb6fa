// Hooks: the standing rules now in force. Each waits in the channel of the event, stat or action that it is about.
import { definitionOf } from "./entities.ts";
import {
  ACTIVE,
  BEGAN,
  BONUS,
  bump,
  CLOCK,
  CONTROLLER,
  COPIED,
  DEFINITION,
  FIRST,
  FLAGS,
  FREE_HOOKS,
  HOOKS,
  HOST,
  ID,
  INVOLVED,
  int,
  LAST,
  LASTING,
  M,
  NEXT,
  ORIGIN,
  PRINTED,
  SERIAL,
  SERIALS,
  SIBLING,
  SILENCED,
  STANDING,
  TIMED_HOOKS,
  TRAITS,
  TYPE,
  UNTIL_ACTOR,
  UNTIL_FIRST,
  UNTIL_LAST,
  UNTIL_SCOPE,
  YOU,
  ZONE,
} from "./memory.ts";
import { missing, program, type StandingInfo } from "./program.ts";
import { allocate, free, link, unlink } from "./records.ts";

const MAX_COPY_HOPS = 64;

export const standingOf = (hook: number): StandingInfo => program.standings.at(int(hook + STANDING));

/** A channel is in the order of age, except that some keep their bonuses at the end. */
function enlist(hook: number, { channel, beforeBonuses }: StandingInfo): void {
  let next = beforeBonuses ? int(channel + FIRST) : 0;
  if (next && int(int(channel + LAST) + ORIGIN) !== BONUS) next = 0;
  while (next && int(next + ORIGIN) !== BONUS) next = int(next + NEXT);
  link(hook, channel, next);
}

export function addHook(standing: number, host: number, origin: number): number {
  const { hookSize } = program;
  const hook = allocate(FREE_HOOKS, hookSize);
  for (let offset = 0; offset < hookSize; offset++) M[hook + offset] = 0;
  M[hook + STANDING] = standing;
  M[hook + SERIAL] = bump(SERIALS);
  M[hook + HOST] = host;
  M[hook + ORIGIN] = origin;
  enlist(hook, program.standings.at(standing));
  if (origin === LASTING) {
    M[hook + BEGAN] = int(CLOCK);
    return hook;
  }
  M[hook + SIBLING] = int(host + HOOKS);
  M[host + HOOKS] = hook;
  M[host + FLAGS] = int(host + FLAGS) | INVOLVED;
  return hook;
}

export function limitHook(hook: number, scope: number, actor: number, first: number, last: number): void {
  M[hook + UNTIL_SCOPE] = scope;
  M[hook + UNTIL_ACTOR] = actor;
  M[hook + UNTIL_FIRST] = first;
  M[hook + UNTIL_LAST] = last;
  bump(TIMED_HOOKS);
}

export function dropHook(hook: number): void {
  if (int(hook + ORIGIN) !== LASTING) {
    let pointer = int(hook + HOST) + HOOKS;
    while (int(pointer) !== hook) pointer = int(pointer) + SIBLING;
    M[pointer] = int(hook + SIBLING);
  }
  if (int(hook + UNTIL_SCOPE)) M[TIMED_HOOKS] = int(TIMED_HOOKS) - 1;
  unlink(hook, int(hook + ZONE));
  free(FREE_HOOKS, hook);
}

/** Drops an entity's hooks of this origin and the later ones: all of them for PRINTED, its bonuses for BONUS. */
export function dropHooks(entity: number, fromOrigin: number): void {
  for (let hook = int(entity + HOOKS), next = 0; hook; hook = next) {
    next = int(hook + SIBLING);
    if (int(hook + ORIGIN) >= fromOrigin) dropHook(hook);
  }
}

/** Makes an entity's hooks the newest, in their own order, so that their serials say nothing of its past. */
export function reissueHooks(entity: number): void {
  const hooks: number[] = [];
  for (let hook = int(entity + HOOKS); hook; hook = int(hook + SIBLING)) hooks.unshift(hook);
  for (const hook of hooks) {
    unlink(hook, int(hook + ZONE));
    enlist(hook, standingOf(hook));
    M[hook + SERIAL] = bump(SERIALS);
  }
}

export function expireHooks(scope: number, actor: number, ordinal: number): void {
  for (const channel of program.lastingChannels) {
    for (let hook = int(channel + FIRST), next = 0; hook; hook = next) {
      next = int(hook + NEXT);
      const whose = int(hook + UNTIL_ACTOR) || actor;
      const due = ordinal >= int(hook + UNTIL_FIRST) && ordinal <= (int(hook + UNTIL_LAST) || ordinal);
      if (int(hook + UNTIL_SCOPE) === scope && whose === actor && due) dropHook(hook);
    }
  }
}

function worksIn({ anywhere, zone: only }: StandingInfo, zone: number): boolean {
  if (!zone) return false;
  return only ? int(zone + TYPE) === only : anywhere || (int(zone + TRAITS) & ACTIVE) !== 0;
}

/** A copier listens for every rule that it might come to copy. `selfOf` tells which it copies now. */
function addCopiedHooks(entity: number): void {
  const { kind } = definitionOf(entity);
  for (const { index, printedOn, standing } of program.standings.all) {
    if (printedOn && standing.rule !== "copy" && program.definitions.at(printedOn).kind === kind)
      addHook(index, entity, COPIED);
  }
}

/** Brings an entity's printed rules in line with its new zone. `from` is 0 if it has no such hooks yet. */
export function rehook(entity: number, from: number, to: number): void {
  const { standings, followsActivity } = definitionOf(entity);
  if (standings.length === 0) return;
  if (from && followsActivity && !((int(from + TRAITS) | int(to + TRAITS)) & ACTIVE)) return;
  const active = (int(to + TRAITS) & ACTIVE) !== 0;
  for (let hook = int(entity + HOOKS), next = 0; hook; hook = next) {
    next = int(hook + SIBLING);
    const origin = int(hook + ORIGIN);
    if (origin !== BONUS && !(origin === COPIED ? active : worksIn(standingOf(hook), to))) dropHook(hook);
  }
  const silenced = int(entity + FLAGS) & SILENCED;
  for (const info of standings) {
    if (!worksIn(info, to) || worksIn(info, from) || (silenced && info.printedOn)) continue;
    if (info.copies) addCopiedHooks(entity);
    else addHook(info.index, entity, PRINTED);
  }
  // A rule such as "when this dies" keeps its place in the order of play after its entity has left.
  if (!active || program.rules.settings.order !== "play") return;
  for (let hook = int(entity + HOOKS); hook; hook = int(hook + SIBLING)) M[hook + BEGAN] = int(entity + ID);
}

export function runTest(standing: number, hook: number, self: number, you: number, about: number): number {
  return (program.code.tests[standing] ?? missing(standing))(hook, self, you, about);
}

/** Follows a line of copiers to one of this definition. A ring of them ends where it began. */
function findCopied(copier: number, definition: number): number {
  let entity = copier;
  for (let hops = 0; hops < MAX_COPY_HOPS; hops++) {
    const rule = definitionOf(entity).standings.find(isCopying);
    entity = rule ? runTest(rule.index, 0, entity, int(entity + CONTROLLER), 0) : 0;
    if (!entity || entity === copier || int(entity + FLAGS) & SILENCED) return 0;
    if (int(entity + DEFINITION) === definition) return entity;
  }
  return 0;
}

const isCopying = ({ copies }: StandingInfo): boolean => copies;

/** The entity that the hook's rule calls `this`; -1 for a copied rule that is not being copied now. */
export function selfOf(hook: number): number {
  const host = int(hook + HOST);
  return int(hook + ORIGIN) === COPIED ? findCopied(host, standingOf(hook).printedOn) || -1 : host;
}

/** Whom the hook's rule calls `you`. Where nobody controls it, that is whoever the question is about. */
export function youOf(hook: number, otherwise: number): number {
  return int(hook + YOU) || int(int(hook + HOST) + CONTROLLER) || otherwise;
}
