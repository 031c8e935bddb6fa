// Some steps played from the start under one version of the rules, with all that they set off.
import { PlayableGame } from "../../engine/game.ts";
import { type Trace, Tracer } from "../../engine/inspection/tracer.ts";
import type { Machine } from "../../engine/machine.ts";
import { actionOf } from "../../engine/options.ts";
import { openSite } from "../../engine/run/choices.ts";
import type { Action } from "../../engine/view.types.ts";
import type { Snippet, Sources } from "../../lang/declarations.ts";
import { formatPlace, GameError } from "../../lang/problems.ts";
import { findAction } from "./moves.ts";
import type { Deal, Entry, Obstacle, Step } from "./playtest.types.ts";

/** A game with a playtest's edits compiled in. */
export interface Edition {
  readonly game: PlayableGame;
  readonly tracer: Tracer;
  /** By an edit's text: its number among the game's scripts, or what is wrong with it. */
  readonly scripts: ReadonlyMap<string, number | string>;
}

export interface Taken extends Trace, Pick<Entry, "move"> {
  /** Does the same to another machine that stands where this step began. */
  repeat(machine: Machine): void;
}

/** No file of a game has such a name. */
const fileOf = (index: number): string => `<edit ${index + 1}>`;

/** Throws `GameError` for a mistake in the game itself. */
export function compileEdition(sources: Sources, steps: readonly Step[]): Edition {
  const mistakes = new Map<string, string>();
  const all = [...new Set(steps.flatMap(({ type, text }) => (type === "given" ? [text] : [])))];
  for (;;) {
    const texts = all.filter((text) => !mistakes.has(text));
    const scripts = texts.map(
      (text, index): Snippet => ({ text, lines: [{ file: fileOf(index), line: 1, column: 1 }] }),
    );
    try {
      const game = new PlayableGame(sources, { scripts, probes: [] });
      const numbered = texts.map((text, index) => [text, index] as const);
      return {
        game,
        tracer: new Tracer(game.rules),
        scripts: new Map<string, number | string>([...numbered, ...mistakes]),
      };
    } catch (error) {
      const errors = error instanceof GameError ? error.problems.filter(({ severity }) => severity === "error") : [];
      const known = mistakes.size;
      for (const [index, text] of texts.entries()) {
        const own = errors.find(({ file }) => file === fileOf(index));
        if (own) mistakes.set(text, own.message);
      }
      if (mistakes.size === known) throw error;
    }
  }
}

export function actionsIn(machine: Machine, step: number): Action[] {
  return Array.from({ length: machine.optionCount }, (_, option) => actionOf(option, step));
}

/** An edition's tracer follows one course at a time, so only the latest can take more steps. */
export class Course {
  readonly edition: Edition;
  /** The set-up, then each step. */
  readonly taken: Taken[] = [];
  private readonly head: Machine;
  private readonly cursor: Machine;
  private cursorAt = 0;

  /** Throws `OptionError` for a deal that the game does not allow. */
  constructor(edition: Edition, deal: Deal) {
    this.edition = edition;
    [this.head] = edition.game.prepare(deal);
    this.record(undefined, (machine) => machine.restart(deal.seed));
    this.cursor = this.head.clone();
  }

  get length(): number {
    return this.taken.length - 1;
  }

  private record(move: Entry["move"], repeat: Taken["repeat"]): void {
    this.taken.push({ move, repeat, ...this.edition.tracer.follow(this.head, () => repeat(this.head)) });
  }

  /** Takes one more step, or says why it cannot. */
  take(step: Step): Obstacle | undefined {
    const { head, edition } = this;
    if (head.seat < 0) return { type: "ended" };
    if (step.seat >= head.players) return { type: "illegal" };
    if (step.type === "given") {
      const script = edition.scripts.get(step.text) ?? "";
      if (typeof script === "string") return { type: "mistake", message: script };
      return void this.record(undefined, (machine) => machine.runScript(script, step.seat));
    }
    if (head.seat !== step.seat) return { type: "otherSeat", seat: head.seat };
    const legal = actionsIn(head, this.length);
    const action = findAction(step, legal, edition.game.rules);
    if (!("step" in action)) return action;
    const option = legal.indexOf(action);
    return void this.record({ action, site: formatPlace(openSite().at) }, (machine) => machine.choose(option));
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
    if (position === this.length) return this.head;
    const from = position < this.cursorAt ? 0 : this.cursorAt + 1;
    for (const { repeat } of this.taken.slice(from, position + 1)) repeat(this.cursor);
    this.cursorAt = position;
    return this.cursor;
  }
}
