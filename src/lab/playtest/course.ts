// Some steps played from the start under one version of the rules, with all that they set off.
import { populationOf, pullLever } from "../../engine/inspection/levers.ts";
import type { Trace } from "../../engine/inspection/tracer.ts";
import type { Machine } from "../../engine/machine.ts";
import { actionOf } from "../../engine/options.ts";
import { openSite } from "../../engine/run/choices.ts";
import type { Action } from "../../engine/view.types.ts";
import { formatPlace } from "../../lang/problems.ts";
import type { Edition } from "./edition.ts";
import { findAction } from "./moves.ts";
import type { Deal, Entry, Obstacle, Step } from "./playtest.types.ts";

export interface Taken extends Trace, Pick<Entry, "move"> {
  /** Does the same to another machine that stands where this step began. */
  repeat(machine: Machine): void;
}

/** No table can show more, and only a rule that has run away makes them. */
const MOST_ENTITIES = 20_000;

export function actionsIn(machine: Machine, step: number): Action[] {
  return Array.from({ length: machine.optionCount }, (_, option) => actionOf(option, step));
}

/** An edition's tracer follows one course at a time, so only the latest can take more steps. */
export class Course {
  readonly edition: Edition;
  /** The set-up, then each step. */
  readonly taken: Taken[] = [];
  /** A step went too far and was dropped, so this can be looked at, but can take no other. */
  spoiled = false;
  private readonly head: Machine;
  private readonly cursor: Machine;
  private cursorAt = 0;

  /** Throws `OptionError` for a deal that the game does not allow. */
  constructor(edition: Edition, deal: Deal) {
    this.edition = edition;
    [this.head] = edition.game.prepare(deal);
    if (this.record(undefined, (machine) => machine.restart(deal.seed)))
      throw new RangeError(`the deal makes more than ${MOST_ENTITIES} entities: a rule in it may never end`);
    this.cursor = this.head.clone();
  }

  get length(): number {
    return this.taken.length - 1;
  }

  private record(move: Entry["move"], repeat: Taken["repeat"]): Obstacle | undefined {
    const trace = this.edition.tracer.follow(this.head, () => repeat(this.head));
    this.spoiled = populationOf(this.head) > MOST_ENTITIES;
    if (this.spoiled) {
      const at = trace.happenings
        .findLast(({ event }) => event.type === "create")
        ?.causes()
        .at(-1)?.at;
      return { type: "crowded", most: MOST_ENTITIES, at };
    }
    this.taken.push({ move, repeat, ...trace });
    return undefined;
  }

  /** Takes one more step, or says why it cannot. */
  take(step: Step): Obstacle | undefined {
    const { head, edition } = this;
    if (head.seat < 0) return { type: "ended" };
    if (step.seat >= head.players) return { type: "illegal" };
    const lever = this.edition.levers.get(step);
    if (lever) return this.record(undefined, (machine) => pullLever(machine, lever.script, lever.handles));
    if (step.type === "given") {
      const script = edition.scripts.get(step.text) ?? "";
      if (typeof script === "string") return { type: "mistake", message: script };
      return this.record(undefined, (machine) => machine.runScript(script, step.seat));
    }
    if (head.seat !== step.seat) return { type: "otherSeat", seat: head.seat };
    const legal = actionsIn(head, this.length);
    const action = findAction(step, legal, edition.game.rules);
    if (!("step" in action)) return action;
    const option = legal.indexOf(action);
    return this.record({ action, site: formatPlace(openSite().at) }, (machine) => machine.choose(option));
  }

  /** Takes as many of the steps as it can. */
  takeAll(steps: readonly Step[]): Obstacle | undefined {
    for (const step of steps) {
      const obstacle = this.take(step);
      if (obstacle) return obstacle;
    }
    return undefined;
  }

  /** The state after that many steps. It holds until the next call, and must not be changed. */
  at(position: number): Machine {
    if (position === this.length && !this.spoiled) return this.head;
    const from = position < this.cursorAt ? 0 : this.cursorAt + 1;
    for (const { repeat } of this.taken.slice(from, position + 1)) repeat(this.cursor);
    this.cursorAt = position;
    return this.cursor;
  }
}
