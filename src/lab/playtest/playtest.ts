// A match that a designer may change, look into, and take back to any of its steps.
import { createBot } from "../../bots/index.ts";
import { pullLever } from "../../engine/inspection/levers.ts";
import { overviewOf, unveiled } from "../../engine/inspection/overview.ts";
import type { Machine } from "../../engine/machine.ts";
import { RecordedMatch } from "../../engine/match.ts";
import { signature, wordOf } from "../../engine/options.ts";
import { viewOf } from "../../engine/view.ts";
import type { Action, GameEvent, View } from "../../engine/view.types.ts";
import type { Sources } from "../../lang/declarations.ts";
import type { Rules } from "../../lang/rules/rules.ts";
import { Atlas } from "./atlas.ts";
import { actionsIn, Course } from "./course.ts";
import { compileEdition, type Edition, leverFor, type Stats } from "./edition.ts";
import { explain } from "./explanation.ts";
import { stepFor } from "./moves.ts";
import type { Deal, Edit, Entry, Explanation, Obstacle, Reach, Scene, Step, Viewpoint } from "./playtest.types.ts";
import { writeScenario } from "./scenario.ts";

const LOG_STEPS = 40;
const LOG_LINES = 200;
const LOGGED: readonly GameEvent["type"][] = ["verb", "spell", "scope", "loop", "end"];

const isSame = (a: Action, b: Action): boolean =>
  wordOf(a) === wordOf(b) && signature({ ...a, step: 0 }) === signature({ ...b, step: 0 });

/** A game, and its stats as an earlier check found them. */
export interface Version {
  readonly sources: Sources;
  readonly stats: Stats;
}

export class Playtest {
  private readonly sources: Sources;
  private readonly deal: Deal;
  private course: Course;
  /** Those past the position, and those that the rules no longer allow, are kept until another is taken. */
  private steps: Step[];
  private obstacle: Obstacle | undefined;
  private reached = 0;

  /** Plays the steps as far as these rules allow, and stands at the last. Throws `GameError` or `OptionError`. */
  constructor({ sources, stats }: Version, deal: Deal, steps: readonly Step[] = []) {
    this.sources = sources;
    this.deal = deal;
    this.steps = [...steps];
    this.course = new Course(compileEdition(sources, steps, stats), deal);
    this.obstacle = this.course.takeAll(steps);
    this.seek(steps.length);
  }

  get rules(): Rules {
    return this.course.edition.game.rules;
  }

  get position(): number {
    return this.reached;
  }

  private get machine(): Machine {
    return this.course.at(this.reached);
  }

  /** A position beyond either end stops there. */
  seek(position: number): void {
    this.reached = Math.max(0, Math.min(position, this.course.length));
  }

  /** Takes a step in place of all later ones. If it goes too far, it is kept as one that the rules do not allow. */
  private take(step: Step, edition: Edition = this.course.edition): void {
    const { course, reached } = this;
    this.steps.splice(reached, this.steps.length, step);
    if (edition !== course.edition || reached < course.length || course.spoiled) {
      this.course = new Course(edition, this.deal);
      this.obstacle = this.course.takeAll(this.steps);
    } else this.obstacle = course.take(step);
    this.seek(reached + 1);
  }

  /** Takes an action for the seat that must act. False if it is not legal, or goes too far. */
  act(action: Action): boolean {
    const { machine } = this;
    const legal = actionsIn(machine, this.reached);
    const taken = legal.find((each) => isSame(each, action));
    if (taken !== undefined) this.take(stepFor(taken, legal, machine.seat, this.rules));
    return taken !== undefined && this.obstacle === undefined;
  }

  /** Changes the position. If it cannot, nothing is lost. */
  edit(edit: Edit): Obstacle | undefined {
    if (this.machine.seat < 0) return { type: "ended" };
    const before = overviewOf(this.machine);
    const text = new Atlas(this.rules, before).stepsFor(edit);
    const step: Step = { type: "given", text, seat: edit.type === "steps" ? edit.seat : 0 };
    const { scripts, levers } = this.course.edition;
    const lever = edit.type === "steps" ? undefined : scripts.get(leverFor(edit));
    if (edit.type !== "steps" && typeof lever === "number") {
      const trial = this.machine.clone();
      pullLever(trial, lever, edit);
      if (JSON.stringify(overviewOf(trial)) === JSON.stringify(before)) return { type: "unchanged" };
      levers.set(step, { script: lever, handles: edit });
      return void this.take(step);
    }
    const edition = compileEdition(this.sources, [...this.steps.slice(0, this.reached), step], this.rules.stats);
    const script = edition.scripts.get(text);
    return typeof script === "string" ? { type: "mistake", message: script } : void this.take(step, edition);
  }

  /** What a bot would do. With `whole`, it goes on through a choice of several, and names the action after that. */
  suggest(name: string, whole: boolean = false): Action[] {
    const machine = this.machine.clone();
    const { seat } = machine;
    if (seat < 0) return [];
    const bot = createBot(this.course.edition.game, name, `${this.deal.seed}/${this.reached}`, seat);
    const plan: Action[] = [];
    const next = (): number => {
      const option = machine.optionCount === 1 ? 0 : bot.choose(machine);
      plan.push(...actionsIn(machine, this.reached).slice(option, option + 1));
      return option;
    };
    if (!whole) next();
    else {
      do machine.choose(next());
      while (machine.midChoice);
      if (this.foresee(seat, plan)?.choice) next();
    }
    return plan;
  }

  /** Has a bot play for every seat. It yields after each action, and may be left at any of them. */
  *playOn(bot: string, reach: Reach): Generator<undefined, void> {
    const { turns, seat } = this.machine;
    const hasTurns = this.rules.scopes.some(({ id }) => id === "turn");
    const goesOn = (machine: Machine): boolean => {
      if (reach === "end" || machine.midChoice) return true;
      if (reach === "move") return false;
      return hasTurns ? machine.turns === turns : machine.players > 1 && machine.seat === seat;
    };
    do {
      const [action] = this.suggest(bot);
      if (action === undefined || !this.act(action)) return;
      yield;
    } while (goesOn(this.machine));
  }

  /** The seat's view after these actions of its own, unless they would reveal something. */
  foresee(seat: number, actions: readonly Action[]): View | undefined {
    const past = { actions: [], logs: [], outside: undefined };
    const match = new RecordedMatch(this.course.edition.game, { ...this.deal, decks: [] }, this.machine, past);
    return match.foresee(seat, actions);
  }

  /** What a seat saw of the steps after `from`, up to the position. From -1, that takes in the set-up. */
  eventsSince(from: number, seat: number): GameEvent[] {
    return this.course.taken.slice(from + 1, this.reached + 1).flatMap(({ bySeat }) => bySeat[seat] ?? []);
  }

  private log(): Entry[] {
    const first = Math.max(0, this.reached - LOG_STEPS);
    return this.course.taken.slice(first, this.reached + 1).map(({ move, happenings }, index) => ({
      position: first + index,
      step: this.steps[first + index - 1],
      move,
      events: happenings.map(({ event }) => event),
    }));
  }

  scene(viewpoint: Viewpoint): Scene {
    const { machine, reached: position, steps, obstacle } = this;
    const waiting = machine.seat < 0 ? (steps[position - 1]?.seat ?? 0) : machine.seat;
    const seat = Math.min(viewpoint.seat ?? waiting, machine.players - 1);
    const log = this.eventsSince(Math.max(-1, position - LOG_STEPS), seat).filter(({ type }) => LOGGED.includes(type));
    const view = viewOf(viewpoint.unveiled ? unveiled(machine) : machine, seat, position);
    return {
      position,
      steps: [...steps],
      length: this.course.length,
      obstacle,
      view: { ...view, canUndo: position > 0, log: log.slice(-LOG_LINES) },
      actions: actionsIn(machine, position),
      overview: overviewOf(machine),
      log: this.log(),
    };
  }

  /** The chain of rules behind one event of an entry in the log. */
  explain(position: number, event: number): Explanation {
    return explain(this.course.taken[position]?.happenings[event]?.causes() ?? [], this.sources);
  }

  /** The text of a scenario file that plays the steps up to the position. Throws if it would not pass. */
  scenario(file: string, name: string): string {
    return writeScenario(this.course, this.deal, this.steps.slice(0, this.reached), { file, name });
  }
}
