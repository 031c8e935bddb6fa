// Plays, and the settling of triggers. A trigger that waits is a play too, in the zone `pending`.
import { definitionOf, makePrinted, remove } from "../state/entities.ts";
import { RuleFault } from "../state/faults.ts";
import {
  ACTIVE_PLAYER,
  bump,
  CONTROLLER,
  CREATOR,
  copyField,
  EVERY_SEAT,
  FIRST,
  GONE,
  ID,
  int,
  KIND,
  KNOWN,
  LAST,
  M,
  OWNER,
  PC,
  PLAY,
  PLAY_INPUTS,
  PLAY_ROUTINE,
  put,
  RECENT,
  RECENT_COUNT,
  RECENT_SIZE,
  RESOLUTIONS,
  SLOTS,
} from "../state/memory.ts";
import { missing, program, SETTLE } from "../state/program.ts";
import { link } from "../state/records.ts";
import { move, ON_TOP } from "../state/zones.ts";
import { enter, enterRoutine, enterWith, isResolving, leave, run } from "./frames.ts";

export const SETTLE_LABELS = ["checks", "next"] as const;

export function countResolution(routine: number): void {
  M[RECENT + (bump(RECENT_COUNT) & (RECENT_SIZE - 1))] = routine;
  if (bump(RESOLUTIONS) > program.caps.resolutions) passCap(routine);
}

function passCap(routine: number): never {
  const { resolutions } = program.caps;
  throw new RuleFault(
    "loop",
    `this rule is part of a loop that passed ${resolutions} resolutions`,
    program.routines.at(routine).at,
  );
}

/** A play in no zone. The caller writes the inputs after `this` and `you`. */
export function makePlay(routine: number, card: number, you: number): number {
  const play = makePrinted(program.play);
  M[play + PLAY_ROUTINE] = routine;
  M[play + PLAY_INPUTS] = card;
  M[play + PLAY_INPUTS + 1] = you;
  M[play + CREATOR] = card;
  M[play + OWNER] = you;
  M[play + CONTROLLER] = you;
  M[play + KNOWN] = EVERY_SEAT;
  link(play, GONE, 0);
  return play;
}

/** The caller then gives it its picks, with `setPick`. */
export function declarePlay(card: number, you: number): number {
  const play = makePlay(definitionOf(card).effect, card, you);
  M[card + PLAY] = play;
  return play;
}

export function setPick(play: number, index: number, value: number, isTarget: boolean): void {
  put(play + PLAY_INPUTS + 2 + index, value);
  if (isTarget) M[play + PLAY_INPUTS + program.playInputs + 2 + index] = int(value + ID);
}

export function addTrigger(routine: number, host: number, you: number): number {
  const play = makePlay(routine, host, you);
  move(play, program.pending, ON_TOP);
  return play;
}

/** A target that has changed zone since the play was made is passed as -1, for the effect to tell from one left out. */
function enterPlay(play: number): number {
  const routine = int(play + PLAY_ROUTINE);
  if (!routine) return 0;
  countResolution(routine);
  const frame = enterRoutine(routine);
  const count = program.routines.at(routine).inputs.length;
  for (let input = 0; input < count; input++) {
    const id = int(play + PLAY_INPUTS + program.playInputs + input);
    if (id && id !== int(int(play + PLAY_INPUTS + input) + ID)) M[frame + SLOTS + input] = -1;
    else copyField(frame + SLOTS + input, play + PLAY_INPUTS + input);
  }
  return frame;
}

export function canPay(cost: number, you: number): boolean {
  return cost !== 0 && (program.code.affords[int(cost + PLAY_ROUTINE)] ?? missing(cost))(cost, you);
}

export function pay(cost: number, you: number): number {
  const frame = cost && enterPlay(cost);
  if (!frame) return 0;
  M[frame + SLOTS + 1] = you;
  return run(frame);
}

const isPlay = (entity: number): boolean => program.makesPlays && int(entity + KIND) === program.play.kind.index;

/** Makes a new play of an entity, asking its controller for any picks. */
export function declare(subject: number, otherwise: number): number {
  if (!program.makesPlays || isPlay(subject)) return 0;
  const you = int(subject + CONTROLLER) || otherwise;
  const { declarer } = definitionOf(subject);
  if (declarer) return run(enterWith(declarer, subject, you));
  declarePlay(subject, you);
  return 0;
}

/** Runs a play, or an entity's latest play. */
export function resolve(subject: number, otherwise: number): number {
  const play = program.makesPlays ? (isPlay(subject) ? subject : int(subject + PLAY)) : 0;
  if (play) {
    const frame = enterPlay(play);
    return frame && run(frame);
  }
  const { effect, declarer } = definitionOf(subject);
  if (!effect || declarer) return 0;
  countResolution(effect);
  return run(enterWith(effect, subject, int(subject + CONTROLLER) || otherwise));
}

export function settle(): number {
  return runSettle(enter(SETTLE, SLOTS));
}

/** Spares the checks a second dry run, where they have just had one. */
export function settleFromChecks(): number {
  const frame = enter(SETTLE, SLOTS);
  M[frame + PC] = 1;
  return runChecks() || runSettle(frame);
}

const runChecks = (): number => run(enterWith(program.checks, program.table, int(ACTIVE_PLAYER)));

export function settleIfIdle(): number {
  return isResolving() ? 0 : settle();
}

/** The game's checks, then the next trigger, until none is left. */
export function runSettle(frame: number): number {
  const { pending } = program;
  for (;;) {
    if (int(frame + PC) === 0) {
      M[frame + PC] = 1;
      if (!program.code.checksAreIdle() && runChecks()) return 1;
    }
    if (!int(pending + FIRST)) return leave(frame);
    const play = int(pending + (program.rules.settings.resolution === "stack" ? LAST : FIRST));
    remove(play);
    M[frame + PC] = 0;
    const trigger = enterPlay(play);
    if (trigger && run(trigger)) return 1;
  }
}
