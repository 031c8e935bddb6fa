import { botName } from "../../bots/strengths.ts";
import type { LiveMatch } from "../../engine/api.types.ts";
import { signature } from "../../engine/options.ts";
import type { Action, GameEvent, View } from "../../engine/view.types.ts";
import { Listeners } from "../listeners.ts";
import { askBot } from "./bot.ts";
import { type Frame, nextFrame } from "./frame.ts";
import type { Host } from "./host.types.ts";
import { hasSecrets, peopleOf, type Seating } from "./seating.ts";
import { type Summary, summarize } from "./summary.ts";

let turnsAtScreen = 0;

/** A match in this browser, and who sits at it. The screen shows one person's view at a time. */
export class Sitting implements Host {
  readonly match: LiveMatch;
  readonly seating: Seating;
  readonly people: readonly number[];
  frame: Frame;
  /** Changes whenever another person takes the screen, whose table then starts afresh. */
  key = turnsAtScreen++;
  /** The person who must take the screen before the table is shown again. */
  awaited: number | undefined;
  readonly #hidesHands: boolean;
  /** By step: the events of that action that all the people saw alike. A reload forgets them. */
  readonly #shared = new Map<number, readonly GameEvent[]>();
  /** The steps that went on with a gesture, which are undone with the one before. A reload forgets them. */
  readonly #joined = new Set<number>();
  readonly #listeners = new Listeners();
  readonly subscribe = this.#listeners.subscribe;
  #suggestion: { readonly frame: Frame; readonly action: Promise<Action | undefined> } | undefined;

  constructor(match: LiveMatch, seating: Seating) {
    this.match = match;
    this.seating = seating;
    this.people = peopleOf(seating);
    this.#hidesHands = this.people.length > 1 && hasSecrets(match.game.rules);
    const latestFirst = [match.waitingFor, ...match.history.map(({ seat }) => seat).reverse(), ...this.people];
    const seat = latestFirst.find((candidate) => candidate !== undefined && this.people.includes(candidate)) ?? 0;
    this.frame = nextFrame(undefined, match.view(seat), match.history.length === 0 ? match.events(seat) : []);
    this.cover();
  }

  /** The person whose view is shown. */
  get seat(): number {
    return this.frame.view.seat;
  }

  get lastMover(): number | undefined {
    return this.match.history.at(-1)?.seat;
  }

  get summary(): Summary | undefined {
    return summarize(this.match, this.people);
  }

  actions(seat: number): Action[] {
    return this.match.actions(seat);
  }

  /** Ignores an action that has gone stale, as the second of two quick taps has. */
  act(action: Action): void {
    this.actTogether([action]);
  }

  /** Takes one seat's actions as one gesture. It stops at a later one that turns out not to be legal. */
  actTogether(actions: readonly Action[]): void {
    const { match } = this;
    const { waitingFor: seat, history } = match;
    const first = history.length;
    if (seat === undefined || actions[0]?.step !== first) return;
    const events: GameEvent[] = [];
    for (const action of actions) {
      const step = history.length;
      const next = { ...action, step };
      if (step > first && !match.actions(seat).some((legal) => signature(legal) === signature(next))) break;
      match.act(seat, next);
      events.push(...match.events(this.seat));
      if (step > first) this.#joined.add(step);
      if (this.#hidesHands) this.#shared.set(step, this.#sharedEvents());
    }
    this.#show(nextFrame(this.frame, match.view(this.seat), events));
  }

  /** The table after these actions of the person's, unless they would reveal something. */
  foresee(actions: readonly Action[]): View | undefined {
    return this.match.foresee(this.seat, actions);
  }

  undo(): void {
    do this.match.undo(this.seat);
    while (this.#joined.delete(this.match.history.length) && this.match.view(this.seat).canUndo);
    this.#show(nextFrame(this.frame, this.match.view(this.seat), []));
  }

  /** Hides the table until the person who should see it next has taken the screen. */
  cover(): void {
    const { waitingFor } = this.match;
    if (!this.#hidesHands || waitingFor === undefined) return;
    this.awaited = this.people.includes(waitingFor) ? waitingFor : this.seat;
    this.#show(this.frame);
  }

  /** Passes the screen to the person who must act: at once, where there is nothing to hide. */
  handOver(): void {
    if (this.#hidesHands) this.cover();
    else this.takeScreen(this.match.waitingFor ?? this.seat);
  }

  takeScreen(seat: number): void {
    this.awaited = undefined;
    this.key = turnsAtScreen++;
    this.#show(seat === this.seat ? this.frame : nextFrame(undefined, this.match.view(seat), []));
  }

  /** What has happened since a person last acted, as far as anyone at the screen may read it. */
  missedBy(person: number): GameEvent[] {
    const { history } = this.match;
    const since = history.slice(history.findLastIndex(({ seat }) => seat === person) + 1);
    return since.flatMap(({ action }) => this.#shared.get(action.step) ?? []);
  }

  /** The move of the bot that must act, or a hint for the person. Undefined if the match moved on in the meantime. */
  suggest(): Promise<Action | undefined> {
    if (this.#suggestion?.frame !== this.frame) this.#suggestion = { frame: this.frame, action: this.#think() };
    return this.#suggestion.action.catch((error: unknown) => {
      this.#suggestion = undefined;
      throw error;
    });
  }

  async #think(): Promise<Action | undefined> {
    const { match, frame } = this;
    const seat = match.waitingFor;
    if (seat === undefined) return undefined;
    const occupant = this.seating[seat] ?? "person";
    const bot = botName(match.game.rules, occupant === "person" ? "hard" : occupant);
    const plan = match.simulation.optionCount === 1 ? match.actions(seat) : await askBot(match.save(), bot, false);
    return frame === this.frame ? plan?.[0] : undefined;
  }

  /** A hint for a whole choice of several, and for the action that follows it. */
  async suggestGesture(): Promise<Action[] | undefined> {
    const { match, frame } = this;
    this.#suggestion = undefined;
    const plan = await askBot(match.save(), botName(match.game.rules, "hard"), true);
    return frame === this.frame ? plan : undefined;
  }

  #sharedEvents(): GameEvent[] {
    const heard = this.people.map((seat) => new Set(this.match.events(seat).map((event) => JSON.stringify(event))));
    return this.match.events(this.seat).filter((event) => heard.every((own) => own.has(JSON.stringify(event))));
  }

  #show(frame: Frame): void {
    this.frame = frame;
    this.#listeners.notify();
  }
}
