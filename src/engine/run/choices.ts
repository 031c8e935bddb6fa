// Pausing for a seat, and taking its answer. A paused frame rests at the label that asks, and the next one goes on.

import { RuleFault } from "../state/faults.ts";
import {
  ANSWER,
  ASK_SEAT,
  ASK_SITE,
  bump,
  CLOCK,
  DECISIONS,
  FP,
  FUEL,
  int,
  LOSERS,
  M,
  OPTION_COUNT,
  OPTIONS,
  PC,
  RESOLUTIONS,
  ROWS_END,
  RUNNING,
  SP,
  STATUS,
  TURN_ACTIONS,
  WAITING,
} from "../state/memory.ts";
import { missing, program, type Site } from "../state/program.ts";
import { seatBit, seatOf } from "../state/seats.ts";
import { reveal } from "../state/zones.ts";
import { FULL_TANK } from "./frames.ts";
import { countPickOptions, PICK_LEAST, PICK_LIST, PICK_MOST, PICK_TAKEN, takePick } from "./picks.ts";
import { actionIn, rowOf } from "./rows.ts";
import { countWords, takeWord } from "./spelling.ts";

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

export function askOffer(site: number, chooser: number, size: number): number {
  const end = int(ROWS_END);
  M[SP] = end;
  M[ANSWER] = chooser;
  return ask(site, chooser, ((end - int(OPTIONS)) / size) | 0);
}

/** Starts the only action that was listed, if it is a pass. The driver then runs it. */
export function takeForcedPass(frame: number, player: number): boolean {
  const row = int(OPTIONS);
  if (int(ROWS_END) !== row + program.rowSize || !actionIn(row).passes) return false;
  bump(DECISIONS);
  bump(frame + PC);
  program.code.starters[int(row)]?.(player, row);
  return true;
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

/** It is asked even where no word can be made. */
export function askSpell(site: number, chooser: number, pick: number): number {
  const list = int(pick + PICK_LIST);
  for (let index = 1; index <= int(list); index++) reveal(int(list + index), seatBit(chooser));
  M[OPTIONS] = pick;
  return ask(site, chooser, countWords(pick) + 1);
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
  const row = rowOf(option);
  if (asks === "offer") program.code.starters[int(row)]?.(int(ANSWER), row);
  else M[ANSWER] = option;
}
