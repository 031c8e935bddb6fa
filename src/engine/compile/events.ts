// The short ways through a verb's event, for when no rule changes or replaces it. `runEvent` takes over wherever one does.

import { ASKED, EVENT_ACTOR, EVENT_SLOTS, LISTENERS, NEWEST, REPLACING, stagesOffset } from "../run/event-frames.ts";
import { STEPS } from "../run/events.ts";
import {
  COUNT,
  FIRST,
  HOST,
  IS_LARGEST,
  NEXT,
  PC,
  SERIAL,
  SERIALS,
  SLOTS,
  SP,
  STANDING,
  USED,
} from "../state/memory.ts";
import type { Layout, StandingInfo, VerbInfo } from "../state/program.ts";
import { MOST_NAMED, rulesByChannel } from "./channels.ts";
import { sizeOf } from "./emitter.ts";
import { addressAt, writeAll } from "./fields.ts";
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

/** `h<channel>` goes from a hook on to the first that answers an event, or gives 0. It asks what `answering` does. */
function emitAnswering({ layout, functions }: Unit, channel: number, rules: readonly StandingInfo[]): void {
  const self = layout.copying ? "(self=selfOf(hook))>=0" : `(self=${addressAt("hook", HOST)},true)`;
  const you = `youOf(hook,${addressAt("f", EVENT_ACTOR)})`;
  const cases = rules.map(({ index, anywhere, oncePer }) => {
    const tests = [
      ...(anywhere ? [] : [`M[hook+${SERIAL}]<=newest`]),
      ...(oncePer ? [`M[hook+${USED}]!==M[${oncePer}]+1`] : []),
      self,
      `s${index}(hook,self,${you},f)`,
    ];
    return `case ${index}:if(${tests.join("&&")})return hook;break;`;
  });
  const ask =
    rules.length <= MOST_NAMED
      ? `switch(${addressAt("hook", STANDING)}){${cases.join("")}}`
      : "if(answering(hook,f,newest)>=0)return hook";
  functions.push(
    `function h${channel}(hook,f,newest){for(var self;hook;hook=${addressAt("hook", NEXT)}){${ask}}return 0}`,
  );
}

const answered = (channel: number): string =>
  channel ? `${waits(channel)}&&h${channel}(${addressAt(channel, FIRST)},f,began)` : "0";

function shortWays({ layout, pausing }: Unit, info: VerbInfo, inputs: readonly string[]): string {
  const { event, body, before, instead, after } = info;
  const pauses = pausing.pauses.has(body);
  const steps = pauses
    ? `${entering(layout, "steps", body, inputs)}if(isDeep(steps)||r${body}(steps))return 1;`
    : `if(d${body}(${inputs}))return 1;`;
  const open = entering(layout, "f", event, inputs);
  const end = `return ${waits(layout.pending)}?settleIfIdle():0`;
  // Steps that cannot pause need no frame beneath them, so the event gets one only if something may follow it.
  const following = `if(${waits(after)}){${open}if(${answered(after)}){${startingSteps(info)}return runEvent(f)}leave(f)}`;
  const frameless = `if(!(${waits(before, instead)})){${steps}${following}${end}}`;
  return `const began=M[${SERIALS}];${pauses ? "" : frameless}
${open}if(${waits(instead)}||${answered(before)})return runEvent(f);
${startingSteps(info)}${steps}if(${answered(after)})return runEvent(f);leave(f);${end}`;
}

/** `e<routine>` takes the verb's inputs. A trace sees every event, so it takes no short way. */
function emitEvent(unit: Unit, info: VerbInfo): void {
  const inputs = unit.layout.routines.at(info.body).inputs.map((_, index) => `a${index}`);
  const body = unit.traced
    ? `${entering(unit.layout, "f", info.event, inputs)}return runEvent(f)`
    : shortWays(unit, info, inputs);
  unit.functions.push(`function e${info.event}(${inputs}){var f,steps;${body}}`);
}

/** Returns the expression that lists, by verb, the functions that find its `after` rules. */
export function emitEvents(unit: Unit): string {
  const { verbs } = unit.layout;
  const byChannel = rulesByChannel(unit.layout, "trigger");
  for (const verb of verbs.all.filter(({ event }) => event)) {
    for (const channel of [verb.before, verb.after])
      if (channel) emitAnswering(unit, channel, byChannel.get(channel) ?? []);
    emitEvent(unit, verb);
  }
  return `[leave,${verbs.all.map(({ after }) => (after ? `h${after}` : "leave"))}]`;
}
