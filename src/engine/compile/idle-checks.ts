// A game's checks run after every action and trigger, and nearly always find nothing to do. `checksAreIdle` finds that out
// by a dry run, which gives up at the first step that could change anything, and so needs no frames and few lists.

import type { Call, Expression } from "../../lang/rules/expressions.ts";
import type { Step } from "../../lang/rules/steps.ts";
import { ACTIVE_PLAYER, FUEL, LOSERS, SP, WINNERS } from "../state/memory.ts";
import { missing } from "../state/program.ts";
import { emitCan } from "./calls.ts";
import { hasExpression } from "./contains.ts";
import { Emitter } from "./emitter.ts";
import { emit, emitActor, emitValue } from "./expressions.ts";
import { addressAt } from "./fields.ts";
import type { Unit } from "./unit.ts";
import { emitEach, guarded, walkOne } from "./walks.ts";

const BUSY = `{M[${SP}]=top;return false}`;
/** Verbs are followed into their own steps, up to this many steps in all. */
const MOST_STEPS = 60;

/** The statements that leave the nearest loop and the rule, and the verbs that the step is inside. */
interface Exits {
  readonly loop: string;
  readonly rule: string;
  readonly inside: readonly string[];
}

/** What a step works out itself, leaving out the steps that it holds. */
function hasSideEffects(step: Step): boolean {
  const own = Object.entries(step).flatMap(([key, part]) => (["body", "yes", "no"].includes(key) ? [] : [part]));
  return hasExpression(own, (each) => "stream" in each || each.op === "cost");
}

class DryRun {
  private readonly e: Emitter;
  private steps = 0;

  constructor(e: Emitter) {
    this.e = e;
  }

  routine(id: string, inputs: readonly string[], inside: readonly string[]): void {
    const { e } = this;
    const { inputs: locals, body } = e.layout.rules.routines.find((routine) => routine.id === id) ?? missing(id);
    for (const [index, local] of locals.entries()) e.bind(local, inputs[index] ?? missing(index));
    const name = e.jumpName();
    e.line(`${name}:{`);
    this.block(body, { loop: BUSY, rule: `break ${name};`, inside });
    e.line("}");
  }

  private block(steps: readonly Step[], exits: Exits): void {
    if (!steps.every((step) => ++this.steps <= MOST_STEPS && !hasSideEffects(step) && this.step(step, exits)))
      this.e.line(BUSY);
  }

  /** False if it is sure to do something. */
  private step(step: Step, exits: Exits): boolean {
    const { e } = this;
    switch (step.do) {
      case "let":
        e.bind(step.local, e.temporary(emitValue(e, step.value)));
        return true;
      case "if":
        e.line(`if(${emit(e, step.test)}){`);
        this.block(step.yes, exits);
        e.line("}else{");
        this.block(step.no, exits);
        e.line("}");
        return true;
      case "while": {
        const name = e.jumpName();
        e.line(`turns++;${name}:{`);
        e.line(`if(!${emit(e, step.test)})break ${name};`);
        this.block(step.body, { ...exits, loop: `break ${name};` });
        e.line(`${BUSY}}`);
        return true;
      }
      case "each":
        this.each(step.list, (item, leave) => {
          e.bind(step.item, item);
          this.block(step.body, step.item.name === "you" ? exits : { ...exits, loop: leave });
        });
        return true;
      case "break":
      case "stop":
        e.line(step.do === "stop" ? exits.rule : exits.loop);
        return true;
      case "call":
        return this.call(step.call, exits);
      case "write":
      case "remove":
        this.each(step.subjects, () => e.line(BUSY));
        return true;
      default:
        return false;
    }
  }

  private each(subjects: Expression, body: (item: string, leave: string) => void): void {
    const { e } = this;
    if (subjects.type.is === "list") emitEach(e, subjects, body);
    else walkOne(e, subjects, (item) => body(item, BUSY));
  }

  private call(call: Call, { inside }: Exits): boolean {
    const { e } = this;
    const { id, verb, event } = e.layout.verbs.get(call.verb);
    if (verb.whole) return false;
    const tallied = e.layout.rules.tallies.some(({ pattern }) => pattern.verb === id);
    const follows = !event && !tallied && call.args.length === 0 && !inside.includes(id);
    guarded(e, emitCan(e, call), () => {
      if (!follows) return e.line(BUSY);
      this.routine(
        verb.routine,
        [e.temporary(emit(e, call.source)), e.temporary(emitActor(e, call.you))],
        [...inside, id],
      );
    });
    return true;
  }
}

/** It burns the fuel that the checks would, and leaves any fault to them, so that every compilation plays alike. */
export function emitIdleChecks(unit: Unit): void {
  const { checks } = unit.layout.rules;
  const e = new Emitter(unit);
  if (checks && !unit.reports) {
    e.line(`const top=M[${SP}];let turns=0;if(M[${WINNERS}]||M[${LOSERS}])return false;try{`);
    new DryRun(e).routine(checks, [`${unit.layout.table}`, e.temporary(addressAt(ACTIVE_PLAYER, 0))], []);
    e.line(`}catch(error){forgive(error);${BUSY}}`);
    e.line(`M[${SP}]=top;if(M[${FUEL}]<turns)return false;M[${FUEL}]-=turns;return true;`);
  } else e.line(`return ${!checks};`);
  e.finish("checksAreIdle", "");
}
