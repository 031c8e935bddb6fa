import { COUNT, copyFields, IS_LARGEST, int, M, num, PC, put, SERIALS, SLOTS } from "../state/memory.ts";
import { program, type VerbInfo } from "../state/program.ts";
import { EVENT_SLOTS, NEWEST, REPLACING, STAGE_FIELDS, stagesOffset, verbOf } from "./event-frames.ts";
import { enterRoutine, leave, run } from "./frames.ts";
import { enterListener, gather, queueTriggers } from "./listeners.ts";
import { throughStages } from "./numbers.ts";
import { askAffected, putFirst } from "./replacements.ts";
import { settleIfIdle } from "./resolution.ts";

export const EVENT_LABELS = ["start", "before", "instead", "steps", "after", "end", "picked"] as const;
const START = 0;
const BEFORE = 1;
const INSTEAD = 2;
export const STEPS = 3;
const AFTER = 4;
const END = 5;
const PICKED = 6;

function applyStages(event: number, { slots, numberSlots }: VerbInfo): void {
  for (const { slot, decimal } of numberSlots) {
    const stages = event + stagesOffset(slots.length, slot);
    const value = throughStages(
      num(event + EVENT_SLOTS + slot),
      num(stages),
      num(stages + 1),
      num(stages + 2),
      decimal,
    );
    put(event + EVENT_SLOTS + slot, decimal ? value : Math.max(0, value));
  }
}

const isHeard = (channel: number): boolean => channel !== 0 && int(channel + COUNT) > 0;

function enterBody(event: number, { body, slots }: VerbInfo): number {
  const frame = enterRoutine(body);
  copyFields(frame + SLOTS, event + SLOTS, EVENT_SLOTS - SLOTS + slots.length);
  return frame;
}

function endEvent(event: number): number {
  leave(event);
  return int(program.pending + COUNT) ? settleIfIdle() : 0;
}

export function runEvent(event: number): number {
  const info = verbOf(event);
  const count = info.slots.length;
  const fields = event + EVENT_SLOTS + count;
  const size = stagesOffset(count, count);
  for (;;) {
    let frame = 0;
    switch (int(event + PC)) {
      case START:
        M[fields + NEWEST] = int(SERIALS);
        M[fields + REPLACING] = 0;
        for (let stages = event + stagesOffset(count, 0); stages < event + size; stages += STAGE_FIELDS.length) {
          M[stages] = 0;
          M[stages + 1] = 1;
          M[stages + 2] = IS_LARGEST;
        }
        gather(event, fields, size, info.before);
        M[event + PC] = BEFORE;
        break;
      case BEFORE:
        frame = enterListener(event, fields, info, info.before);
        if (frame) break;
        if (info.before) applyStages(event, info);
        gather(event, fields, size, info.instead);
        frame = info.asks ? askAffected(event, fields, info) : 0;
        M[event + PC] = frame ? PICKED : INSTEAD;
        break;
      case PICKED:
        putFirst(event, fields, info);
        M[event + PC] = INSTEAD;
        break;
      case INSTEAD:
        frame = enterListener(event, fields, info, info.instead);
        M[event + PC] = frame ? END : STEPS;
        frame ||= enterBody(event, info);
        break;
      case STEPS: {
        const { atOnce } = info;
        if (!isHeard(info.after)) return endEvent(event);
        if (atOnce) gather(event, fields, size, info.after);
        else queueTriggers(event, info, int(fields + NEWEST));
        M[event + PC] = atOnce ? AFTER : END;
        break;
      }
      case AFTER:
        frame = enterListener(event, fields, info, info.after);
        if (!frame) M[event + PC] = END;
        break;
      default:
        return endEvent(event);
    }
    if (frame && run(frame)) return 1;
  }
}
