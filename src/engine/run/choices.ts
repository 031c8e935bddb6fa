// Pausing for a seat, and taking its answer. A paused frame rests at the label that asks, and the next one goes on.

import { definitionOf } from "../state/entities.ts";
import { overflowStack, RuleFault } from "../state/faults.ts";
import { runTest, selfOf, youOf } from "../state/hooks.ts";
import { resize } from "../state/lists.ts";
import {
  ANSWER,
  ASK_SEAT,
  ASK_SITE,
  bump,
  CLOCK,
  copyField,
  DECISIONS,
  FIRST,
  FP,
  FUEL,
  int,
  LOSERS,
  M,
  NEXT,
  num,
  OPTION_COUNT,
  OPTIONS,
  PC,
  PLAY,
  put,
  RESOLUTIONS,
  ROWS_END,
  RUNNING,
  SCRATCH,
  SLOTS,
  SP,
  STANDING,
  STATUS,
  TURN_ACTIONS,
  WAITING,
} from "../state/memory.ts";
import { missing, program, type Site } from "../state/program.ts";
import { seatBit, seatOf } from "../state/seats.ts";
import { reveal } from "../state/zones.ts";
import { enterWith, FULL_TANK } from "./frames.ts";
import { PICK_LEAST, PICK_LIST, PICK_MOST, PICK_TAKEN } from "./picks.ts";
import { makePlay, setPick } from "./resolution.ts";
import { countWords, takeWord } from "./spelling.ts";

export { PICK_FIELDS, PICK_LEAST, PICK_LIST, PICK_MOST, PICK_TAKEN } from "./picks.ts";

export const openSite = (): Site => program.sites[int(ASK_SITE)] ?? missing(int(ASK_SITE));

/** Returns 1, unless the chooser is no seat that could answer. */
export function ask(site: number, chooser: number, count: number): number {
  if (count === 0 || !(seatBit(chooser) & ~int(LOSERS))) return 0;
  M[ASK_SITE] = site;
  M[ASK_SEAT] = seatOf(chooser);
  M[OPTION_COUNT] = count;
  M[STATUS] = WAITING;
  return 1;
}

/** The legal actions go on the stack, so any lists made meanwhile go elsewhere. */
export function beginOffer(): void {
  const top = int(SP);
  M[OPTIONS] = top;
  M[ROWS_END] = top;
  M[SP] = SCRATCH;
}

/** The address of a new row, for the caller to fill. */
export function nextRow(size: number): number {
  const row = int(ROWS_END);
  if (row + size >= SCRATCH) overflowStack();
  M[ROWS_END] = row + size;
  return row;
}

export function askOffer(site: number, chooser: number, size: number): number {
  const end = int(ROWS_END);
  M[SP] = end;
  M[ANSWER] = chooser;
  return ask(site, chooser, ((end - int(OPTIONS)) / size) | 0);
}

/** Starts the only action that was listed, if it is a pass. The driver then runs it. */
export function takeForcedPass(frame: number, player: number): boolean {
  const row = int(OPTIONS);
  if (int(ROWS_END) !== row + program.rowSize || !program.actions.at(int(row)).action.passes) return false;
  bump(DECISIONS);
  bump(frame + PC);
  program.code.starters[int(row)]?.(player, row);
  return true;
}

export function isForbidden(channel: number, player: number): boolean {
  for (let hook = int(channel + FIRST); hook; hook = int(hook + NEXT)) {
    const self = selfOf(hook);
    if (self >= 0 && runTest(int(hook + STANDING), hook, self, youOf(hook, player), player)) return true;
  }
  return false;
}

export function beginPick(pick: number, least: number, most: number): void {
  const length = int(int(pick + PICK_LIST));
  M[pick + PICK_TAKEN] = 0;
  M[pick + PICK_MOST] = Math.max(0, Math.min(length, Math.floor(most)));
  M[pick + PICK_LEAST] = Math.max(0, Math.min(int(pick + PICK_MOST), Math.floor(least)));
}

function countPickOptions(pick: number): number {
  const taken = int(pick + PICK_TAKEN);
  return int(int(pick + PICK_LIST)) - taken + (taken >= int(pick + PICK_LEAST) ? 1 : 0);
}

/** A choice with one possible result is made unasked, unless the rule insists. The chooser sees the options either way, if at all. */
export function askPick(site: number, chooser: number, pick: number, ordered: boolean, insist: boolean): number {
  const list = int(pick + PICK_LIST);
  const length = int(list);
  if (int(pick + PICK_MOST) === 0) return 0;
  if (program.sites[site]?.item === "entity" && !program.sites[site].blind)
    for (let index = 1; index <= length; index++) reveal(int(list + index), seatBit(chooser));
  const forced = !insist && int(pick + PICK_LEAST) === length && (!ordered || length === 1);
  M[OPTIONS] = pick;
  if (!forced && ask(site, chooser, countPickOptions(pick))) return 1;
  if (forced) bump(DECISIONS);
  M[pick + PICK_TAKEN] = int(pick + PICK_LEAST);
  return 0;
}

/** Too few tiles do not make a shorter word do, so `least` stands as it was written. */
export function beginSpell(pick: number, least: number, most: number): void {
  beginPick(pick, least, most);
  put(pick + PICK_LEAST, Math.ceil(least));
}

/** It is asked even where no word can be made. */
export function askSpell(site: number, chooser: number, pick: number): number {
  const list = int(pick + PICK_LIST);
  for (let index = 1; index <= int(list); index++) reveal(int(list + index), seatBit(chooser));
  M[OPTIONS] = pick;
  return ask(site, chooser, countWords(pick) + 1);
}

export function endPick(pick: number): number {
  return resize(int(pick + PICK_LIST), int(pick + PICK_TAKEN));
}

/** Returns whether the choice is complete. */
function takePick(pick: number, option: number): boolean {
  const list = int(pick + PICK_LIST);
  const next = list + 1 + int(pick + PICK_TAKEN);
  if (next + option > list + int(list)) return true;
  const item = num(next + option);
  for (let at = next + option; at > next; at--) copyField(at, at - 1);
  put(next, item);
  if (bump(pick + PICK_TAKEN) >= int(pick + PICK_MOST)) return true;
  M[OPTION_COUNT] = countPickOptions(pick);
  return false;
}

/** Makes the play of a card, or of an ability unless that is -1, and enters the routine of its costs above the action's. */
export function enterPlayed(card: number, you: number, picks: number, ability: number): void {
  const info = definitionOf(card);
  const { effect, payment, targets } = ability < 0 ? info : (info.abilities[ability] ?? missing(ability));
  const play = makePlay(effect, card, you);
  M[card + PLAY] = play;
  const frame = payment && enterWith(payment, card, you);
  for (let index = 0; index < targets.length; index++) {
    setPick(play, index, num(picks + index), targets[index] === true);
    if (frame) copyField(frame + SLOTS + 2 + index, picks + index);
  }
}

/** Makes a choice that has no pick yet list its options anew, when its rule next runs. */
export function reopenChoice(): void {
  const { afresh } = openSite();
  if (afresh && !int(int(OPTIONS) + PICK_TAKEN)) M[int(FP) + PC] = afresh;
}

/** Half of what a field can hold. */
const MOST_IDS = 2 ** 30;

function passCap(what: string): never {
  throw new RuleFault("stuck", `${what} with no end in sight`, openSite().at);
}

/** Takes an option of the open choice. The match is then running, unless the choice wants more picks. */
export function answer(option: number): void {
  const { asks } = openSite();
  if (asks === "pick" && !takePick(int(OPTIONS), option)) return;
  if (asks === "spell") takeWord(int(OPTIONS), option);
  const frame = int(FP);
  M[frame + PC] = int(frame + PC) + 1;
  M[STATUS] = RUNNING;
  M[FUEL] = FULL_TANK;
  M[RESOLUTIONS] = 0;
  const { turnActions, matchActions } = program.caps;
  if (bump(DECISIONS) > matchActions) passCap(`the match passed ${matchActions} actions`);
  if (int(CLOCK) > MOST_IDS) passCap(`the match passed ${MOST_IDS} moves of entities`);
  if (program.turn && bump(TURN_ACTIONS) > turnActions) passCap(`one turn passed ${turnActions} actions`);
  const row = int(OPTIONS) + option * program.rowSize;
  if (asks === "offer") program.code.starters[int(row)]?.(int(ANSWER), row);
  else M[ANSWER] = option;
}
