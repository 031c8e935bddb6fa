// The legal actions of an offer, as rows on the stack. `Layout.rowSize` says what a row holds.
import { effectAt } from "../../lang/rules/effects.ts";
import type { ActionRule, Pick } from "../../lang/rules/rules.ts";
import { definitionOf } from "../state/entities.ts";
import { overflowStack } from "../state/faults.ts";
import { runTest, selfOf, youOf } from "../state/hooks.ts";
import {
  copyField,
  FIRST,
  int,
  M,
  NEXT,
  num,
  OPTIONS,
  PLAY,
  ROWS_END,
  SCRATCH,
  SLOTS,
  SP,
  STANDING,
} from "../state/memory.ts";
import { missing, program } from "../state/program.ts";
import { enterWith } from "./frames.ts";
import { makePlay, setPick } from "./resolution.ts";

const NO_PICKS: readonly Pick[] = [];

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

export function isForbidden(channel: number, player: number): boolean {
  for (let hook = int(channel + FIRST); hook; hook = int(hook + NEXT)) {
    const self = selfOf(hook);
    if (self >= 0 && runTest(int(hook + STANDING), hook, self, youOf(hook, player), player)) return true;
  }
  return false;
}

export const rowOf = (option: number): number => int(OPTIONS) + option * program.rowSize;

export const actionIn = (row: number): ActionRule => program.actions.at(int(row)).action;

/** The index of the ability that a row uses, if it uses one. */
export function abilityIn(row: number): number | undefined {
  const { picks, uses } = actionIn(row);
  return uses ? int(row + 1 + picks.length) : undefined;
}

/** The picks of the card that a row plays. Their values lie from `cardPicksField` on. */
export function cardPicksIn(row: number): readonly Pick[] {
  const { plays } = actionIn(row);
  if (plays === undefined) return NO_PICKS;
  return effectAt(definitionOf(int(row + 1 + plays)).definition, abilityIn(row))?.picks ?? NO_PICKS;
}

export function cardPicksField(row: number): number {
  const { picks, uses } = actionIn(row);
  return row + 1 + picks.length + Number(uses);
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
