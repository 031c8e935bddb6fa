// The short way through a verb's event, for when no rule changes or replaces it. `runEvent` takes over wherever one does.
import { ASKED, EVENT_SLOTS, LISTENERS, NEWEST, REPLACING, stagesOffset } from "../run/event-frames.ts";
import { STEPS } from "../run/events.ts";
import { LARGEST } from "../run/numbers.ts";
import { COUNT, PC, SERIALS, SLOTS, SP } from "../state/memory.ts";
import type { VerbInfo } from "../state/program.ts";
import { sizeOf, type Unit, variableAt } from "./emitter.ts";

function callBody({ layout, pausing }: Unit, { body }: VerbInfo): string {
  const { inputs } = layout.routines.at(body);
  if (!pausing.pauses.has(body))
    return `if(d${body}(${inputs.map(({ offset, type }) => variableAt("f", offset, type).get)}))return 1;`;
  const copies = inputs.map((_, index) => `M[steps+${SLOTS + index}]=M[f+${SLOTS + index}];`);
  return `const steps=enter(${body},${sizeOf(body)});${copies.join("")}if(isDeep(steps)||r${body}(steps))return 1;`;
}

/** `e<routine>` takes the event's new frame, and leaves it just as `runEvent` would. */
export function emitEvent(unit: Unit, info: VerbInfo): void {
  const { verb, event, before, instead, after } = info;
  const count = verb.slots.length;
  const [fields, size] = [EVENT_SLOTS + count, stagesOffset(count, count)];
  const set = (offset: number, value: string | number): string => `M[f+${offset}]=${value};`;
  const waits = (chain: number): string => (chain ? `M[${chain + COUNT}]` : "0");
  const stages = verb.slots.flatMap((_, slot) =>
    [0, 1, LARGEST].map((value, stage) => set(stagesOffset(count, slot) + stage, value)),
  );
  unit.functions.push(`function e${event}(f){
if(${waits(instead)}||${waits(before)}&&anyAnswers(f,${before},M[${SERIALS}]))return runEvent(f);
${set(fields + NEWEST, `M[${SERIALS}]`)}${set(fields + REPLACING, 0)}${set(fields + ASKED, 0)}${stages.join("")}
${set(fields + LISTENERS, `f+${size}`)}${set(size, 0)}M[${SP}]=f+${size + 1};${set(PC, STEPS)}
${callBody(unit, info)}
return ${waits(after)}||${waits(unit.layout.pending)}?runEvent(f):leave(f)}`);
}
