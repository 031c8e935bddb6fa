// Everything that generated code may name.

import { ask, askOffer, askPick, askSpell, takeForcedPass } from "../run/choices.ts";
import { runEvent } from "../run/events.ts";
import { enter, isDeep, isResolving, leave, outOfFuel, run } from "../run/frames.ts";
import { answering } from "../run/listeners.ts";
import { addToTally, divisor, finite, modulo, saturate, throughStages, whole } from "../run/numbers.ts";
import { beginPick, endPick } from "../run/picks.ts";
import { noteCall, noteRead, noteRefusal, noteStat, noteVerb } from "../run/recorder.ts";
import { forgive } from "../run/recovery.ts";
import {
  canPay,
  countResolution,
  declare,
  declarePlay,
  makePlay,
  pay,
  resolve,
  runSettle,
  setPick,
  settle,
  settleFromChecks,
  settleIfIdle,
} from "../run/resolution.ts";
import { beginOffer, enterPlayed, isForbidden, nextRow } from "../run/rows.ts";
import { closeScope, conclude, endInDraw, endScope, endWithScope, markResult, openScope } from "../run/scopes.ts";
import { beginSpell } from "../run/spelling.ts";
import { silence, transform } from "../state/alterations.ts";
import { distinct, drawWeighted, grouped, largestGroup, longestRun, sorted } from "../state/arranging.ts";
import { copy, create, remove, removeAll } from "../state/entities.ts";
import { overwork, tangle } from "../state/faults.ts";
import { addHook, selfOf, youOf } from "../state/hooks.ts";
import {
  closeList,
  drawNumber,
  drawRandom,
  listIds,
  listZone,
  lowerList,
  openList,
  push,
  pushAddress,
  pushAt,
  rangeLength,
  resize,
  slice,
  sliceZone,
  spill,
} from "../state/lists.ts";
import { copyField, M, num, put } from "../state/memory.ts";
import { passMilestone } from "../state/openings.ts";
import { printed } from "../state/printed.ts";
import { allocate } from "../state/records.ts";
import { nextAround, nextOpponent, seatBit } from "../state/seats.ts";
import { holds, move, moveAll, positionOf, reveal, shuffle } from "../state/zones.ts";

export const RUNTIME: Readonly<Record<string, unknown>> = {
  ...{ M, num, put, copyField, allocate, passMilestone },
  ...{ ask, askOffer, askPick, askSpell, beginOffer, beginPick, beginSpell, endPick },
  ...{ nextRow, enterPlayed, isForbidden, takeForcedPass, runEvent, answering },
  ...{ enter, isDeep, isResolving, leave, run, outOfFuel, overwork, tangle, forgive },
  ...{ addToTally, divisor, finite, modulo, saturate, throughStages, whole, selfOf, youOf },
  ...{ noteCall, noteRead, noteRefusal, noteStat, noteVerb },
  ...{ canPay, countResolution, declarePlay, makePlay, pay, resolve, declare, setPick },
  ...{ runSettle, settle, settleFromChecks, settleIfIdle },
  ...{ closeScope, conclude, endInDraw, endScope, endWithScope, markResult, openScope },
  ...{ copy, create, printed, remove, removeAll, silence, transform, addHook },
  ...{
    closeList,
    listIds,
    listZone,
    lowerList,
    openList,
    push,
    pushAddress,
    pushAt,
    rangeLength,
    resize,
    sliceZone,
    spill,
  },
  ...{ distinct, drawNumber, drawRandom, drawWeighted, grouped, largestGroup, longestRun, slice, sorted },
  ...{ nextOpponent, nextAround, seatBit, holds, move, moveAll, positionOf, reveal, shuffle },
};
