// The short ways through a verb's event, for when no rule changes or replaces it. `runEvent` takes over wherever one does.

import { ASKED, EVENT_SLOTS, LISTENERS, NEWEST, REPLACING, stagesOffset } from "../run/event-frames.ts";
import { STEPS } from "../run/events.ts";
import { COUNT, IS_LARGEST, PC, SERIALS, SLOTS, SP } from "../state/memory.ts";
import type { Layout, VerbInfo } from "../state/program.ts";
import { sizeOf } from "./emitter.ts";
import { writeAll } from "./fields.ts";
import type { Unit } from "./unit.ts";

const waits = (...chains: readonly number[]): string =>
  chains.flatMap((chain) => (chain ? `M[${chain + COUNT}]` : [])).join("||") || "0";

/** Enters a routine as `frame`. */
function entering({ routines }: Layout, frame: string, routine: number, inputs: readonly string[]): string {
  return `${frame}=enter(${routine},${sizeOf(routine)});${writeAll(frame, SLOTS, inputs, routines.at(routine).inputs)}`;
}

/** Leaves the event's frame just as `runEvent` has it while the verb's steps run. */
function startingSteps({ verb: { slots } }: VerbInfo): string {
  const [fields, size] = [EVENT_SLOTS + slots.length, stagesOffset(slots.length, slots.length)];
  const set = (offset: number, value: string | number): string => `M[f+${offset}]=${value};`;
  const stages = slots.flatMap((_, slot) =>
    [0, 1, IS_LARGEST].map((value, stage) => set(stagesOffset(slots.length, slot) + stage, value)),
  );
  return `${set(fields + NEWEST, "began")}${set(fields + REPLACING, 0)}${set(fields + ASKED, 0)}${stages.join("")}
${set(fields + LISTENERS, `f+${size}`)}${set(size, 0)}M[${SP}]=f+${size + 1};${set(PC, STEPS)}`;
}

function shortWays({ layout, pausing }: Unit, info: VerbInfo, inputs: readonly string[]): string {
  const { event, body, before, instead, after } = info;
  const followed = waits(after, layout.pending);
  const pauses = pausing.pauses.has(body);
  const steps = pauses
    ? `${entering(layout, "steps", body, inputs)}if(isDeep(steps)||r${body}(steps))return 1;`
    : `if(d${body}(${inputs}))return 1;`;
  const open = entering(layout, "f", event, inputs);
  // Steps that cannot pause need no frame beneath them, so the event gets one only if something follows it.
  const frameless = `if(!(${waits(before, instead)})){${steps}if(!(${followed}))return 0;${open}${startingSteps(info)}return runEvent(f)}`;
  return `const began=M[${SERIALS}];${pauses ? "" : frameless}
${open}if(${waits(instead)}||${waits(before)}&&anyAnswers(f,${before},began))return runEvent(f);
${startingSteps(info)}${steps}return ${followed}?runEvent(f):leave(f)`;
}

/** `e<routine>` takes the verb's inputs. A trace sees every event, so it takes no short way. */
export function emitEvent(unit: Unit, info: VerbInfo): void {
  const inputs = unit.layout.routines.at(info.body).inputs.map((_, index) => `a${index}`);
  const body = unit.traced
    ? `${entering(unit.layout, "f", info.event, inputs)}return runEvent(f)`
    : shortWays(unit, info, inputs);
  unit.functions.push(`function e${info.event}(${inputs}){var f,steps;${body}}`);
}
