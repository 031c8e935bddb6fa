// Follows one match with a compilation of its own, which reports each routine and step. No other match pays for it.
import type { Place } from "../../lang/problems.ts";
import type { Rules } from "../../lang/rules/rules.ts";
import { compile } from "../compile/compile.ts";
import type { Machine } from "../machine.ts";
import { EVENT_ACTOR, EVENT_SLOTS, EVENT_SOURCE } from "../run/event-frames.ts";
import { runEvent } from "../run/events.ts";
import { OVERSEER, stopRecording, tell, verbEvent } from "../run/recorder.ts";
import { resolve } from "../run/resolution.ts";
import { definitionOf, kindOf } from "../state/entities.ts";
import { FP, ID, int, num, PARENT, PC, PLAY, PLAY_ROUTINE, ROUTINE, SLOTS } from "../state/memory.ts";
import type { Program } from "../state/program.ts";
import type { GameEvent } from "../view.types.ts";
import { chainTo, type Origin, type Run, rolesIn } from "./causes.ts";
import type { Cause } from "./inspection.types.ts";

/** An event with nothing hidden. */
export interface Happening {
  readonly event: GameEvent;
  /** The rules that led to it, from the first. */
  causes(): Cause[];
}

export interface Trace {
  readonly happenings: readonly Happening[];
  readonly bySeat: readonly (readonly GameEvent[])[];
}

/** An endless rule makes millions before it is stopped. */
const MAX_EVENTS = 3000;

const isPlay = (entity: number): boolean => entity > 0 && kindOf(entity).id === "play";

export class Tracer {
  private readonly program: Program;
  private readonly roles: ReturnType<typeof rolesIn>;
  /** The runs on JavaScript's stack. One that has paused is only in `framed`. */
  private readonly running: Run[] = [];
  private readonly framed = new Map<number, Run>();
  /** By play: what put it in a zone to wait. */
  private readonly waiting = new Map<number, Origin | undefined>();
  private removedPlay = 0;
  /** The play that is about to resolve, if it has waited. */
  private duePlay = 0;
  /** In this move: the run that took the latest step, and what made the latest event. */
  private latest: Run | undefined;
  private lastOrigin: Origin | undefined;

  constructor(rules: Rules) {
    const places: Place[] = [];
    const runtime = {
      traceStep: (step: number): void => {
        this.latest = this.running.at(-1);
        if (this.latest) this.latest.step = places[step];
      },
      traceCall: (routine: number, inputs: number[], steps: (...inputs: number[]) => number): number =>
        this.within(this.begin(routine, inputs[0] ?? 0), () => steps(...inputs)),
      traceFrame: (frame: number, steps: (frame: number) => number): number => this.inFrame(frame, steps),
      runEvent: (frame: number): number => this.inFrame(frame, runEvent),
      resolve: (subject: number, you: number): number => {
        const play = isPlay(subject) ? subject : int(subject + PLAY);
        this.duePlay = num(play + ID) || play === this.removedPlay ? play : 0;
        return resolve(subject, you);
      },
    };
    this.program = compile(rules, false, { places, runtime });
    this.roles = rolesIn(this.program);
  }

  /** Every change to the match, from its start, must be made through this. */
  follow(machine: Machine, work: () => void): Trace {
    [this.latest, this.lastOrigin] = [undefined, undefined];
    const happenings: Happening[] = [];
    const bySeat = Array.from({ length: machine.players }, (): GameEvent[] => []);
    const event = (seat: number, heard: GameEvent): void => {
      if (heard.type !== "verb" || this.program.verbs.get(heard.verb).verb.look.show !== "silent")
        bySeat[seat]?.push(heard);
    };
    const overseen = (whole: GameEvent, entity: number): void => {
      const origin = this.originOf(whole);
      if (!isPlay(entity)) this.lastOrigin = origin;
      if (isPlay(entity)) this.notePlay(entity, whole, origin);
      else happenings.push({ event: whole, causes: () => chainTo(origin, this.program, this.roles) });
      if (Math.max(happenings.length, bySeat[0]?.length ?? 0) >= MAX_EVENTS) stopRecording();
    };
    machine.workWith(this.program, { event, overseen }, () => {
      work();
      const { outcome } = machine;
      if (outcome) tell(() => ({ type: "end", outcome }));
    });
    return { happenings, bySeat };
  }

  private originOf(event: GameEvent): Origin | undefined {
    // A stopped rule and the end of a match are told after their run has gone, and a word before its run goes on.
    const run = this.running.at(-1) ?? this.latest ?? this.caller(0);
    if (run && event.type === "verb") run.event = event;
    return run && { run, at: run.step };
  }

  private notePlay(play: number, { type }: GameEvent, origin: Origin | undefined): void {
    if (type === "create") this.waiting.set(play, origin);
    else [this.removedPlay, this.duePlay] = [play, play];
  }

  private within(run: Run, steps: () => number): number {
    const { step } = run;
    const isBody = this.running.at(-1) === run;
    this.running.push(run);
    try {
      return steps();
    } finally {
      this.running.pop();
      // What answers a verb answers all of it, and not its last step.
      if (isBody) run.step = step;
    }
  }

  private inFrame(frame: number, steps: (frame: number) => number): number {
    const paused = num(frame + PC) > 0 ? this.framed.get(frame) : undefined;
    const run = paused ?? this.begin(int(frame + ROUTINE), int(frame + SLOTS));
    const { verb } = this.program.routines.at(int(frame + ROUTINE));
    if (verb) run.step = undefined;
    if (verb && !paused) {
      const { length } = this.program.verbs.at(verb).verb.slots;
      const values = Array.from({ length }, (_, slot) => num(frame + EVENT_SLOTS + slot));
      run.event = verbEvent(verb, int(frame + EVENT_SOURCE), int(frame + EVENT_ACTOR), values, OVERSEER);
    }
    this.framed.set(frame, run);
    return this.within(run, () => steps(frame));
  }

  /** After a pause, the rules that are under way are known only by their frames. */
  private caller(routine: number): Run | undefined {
    const top = this.running.at(-1);
    if (top) return top;
    const own = int(int(FP) + ROUTINE) === routine;
    for (let frame = own ? int(int(FP) + PARENT) : int(FP); frame; frame = int(frame + PARENT)) {
      const run = this.framed.get(frame);
      if (run && this.isRunOf(run, int(frame + ROUTINE))) return run;
    }
    return undefined;
  }

  private isRunOf(run: Run, routine: number): boolean {
    const { verb } = this.program.routines.at(run.routine);
    return run.routine === routine || (verb > 0 && this.program.verbs.at(verb).body === routine);
  }

  private begin(routine: number, self: number): Run {
    const caller = this.caller(routine);
    // Only its event calls the steps of a verb that is heard.
    if (caller && caller.routine !== routine && this.isRunOf(caller, routine)) return caller;
    const waited = int(this.duePlay + PLAY_ROUTINE) === routine ? this.waiting.get(this.duePlay) : undefined;
    this.duePlay = 0;
    const role = this.roles.get(routine)?.(undefined).type;
    // The checks look at what has just happened, whoever asks for them.
    const origin =
      (role === "checks" ? this.lastOrigin : waited) ??
      (caller && role !== "script" ? { run: caller, at: caller.step } : undefined);
    const name = self > 0 ? definitionOf(self).id : undefined;
    const run: Run = { routine, self: name, origin, shapers: [], step: undefined, event: undefined };
    if (role === "before") caller?.shapers.push(run);
    return run;
  }
}
