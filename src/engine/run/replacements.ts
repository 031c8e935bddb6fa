// Where several `instead of` rules could replace a verb, the player that it affects picks the one that does.
import { itemsOf, listFrom } from "../state/lists.ts";
import { ANSWER, CONTROLLER, DEFINITION, HOST, int, M, SLOTS, SP } from "../state/memory.ts";
import { program, type VerbInfo } from "../state/program.ts";
import { seatOf } from "../state/seats.ts";
import { LISTENERS } from "./event-frames.ts";
import { enterWith } from "./frames.ts";
import { hookWith, stillAnswering } from "./listeners.ts";
import { knows } from "./recorder.ts";

const affectedBy = (event: number, { verb }: VerbInfo): number =>
  int(int(event + SLOTS + (verb.affects?.input ?? 0)) + CONTROLLER);

/**
 * By definition, the serial of its first rule that answers. None if a rule of the game itself answers, or a hidden one:
 * then they go in the usual order, and the choice gives nothing away.
 */
function candidates(event: number, fields: number, info: VerbInfo): Map<number, number> {
  const found = new Map<number, number>();
  const seat = seatOf(affectedBy(event, info));
  for (const serial of seat < 0 ? [] : itemsOf(int(fields + LISTENERS))) {
    const hook = hookWith(serial, info.instead);
    if (stillAnswering(hook, event, fields, true) < 0) continue;
    const host = int(hook + HOST);
    if (!host || host === program.table || !knows(seat, host)) return new Map();
    if (!found.has(int(host + DEFINITION))) found.set(int(host + DEFINITION), serial);
  }
  return found;
}

/** Returns the frame that asks, or 0 if there is nothing to pick. */
export function askAffected(event: number, fields: number, info: VerbInfo): number {
  if (int(int(fields + LISTENERS)) < 2) return 0;
  const definitions = [...candidates(event, fields, info).keys()];
  if (definitions.length < 2) return 0;
  const options = listFrom(definitions);
  const routine = program.routines.get(info.verb.affects?.routine ?? "").index;
  const frame = enterWith(routine, int(event + SLOTS), affectedBy(event, info));
  M[frame + SLOTS + 2] = options;
  M[ANSWER] = 0;
  return frame;
}

/** Makes the answer the first listener. */
export function putFirst(event: number, fields: number, info: VerbInfo): void {
  const list = int(fields + LISTENERS);
  M[SP] = list + 1 + int(list);
  const picked = [...candidates(event, fields, info).values()][int(ANSWER)];
  M.set(
    itemsOf(list).sort((a, b) => Number(b === picked) - Number(a === picked)),
    list + 1,
  );
}
