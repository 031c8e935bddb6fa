import type { Action, View } from "../../../../engine/view.types.ts";
import { Listeners } from "../../../listeners.ts";
import { type Frame, nextFrame } from "../../../match/frame.ts";
import type { Host } from "../../../match/host.types.ts";
import { resultFor, type Summary } from "../../../match/summary.ts";
import type { Owner, Showing } from "./frame.types.ts";

let hosts = 0;

/** Runs the table for one seat, on behalf of the studio around it. */
export class PlaytestHost implements Host {
  readonly key = hosts++;
  frame: Frame;
  #showing: Showing;
  readonly #owner: Owner;
  readonly #listeners = new Listeners();
  readonly subscribe = this.#listeners.subscribe;

  constructor(owner: Owner, showing: Showing) {
    this.#owner = owner;
    this.#showing = showing;
    this.frame = nextFrame(undefined, showing.view, showing.events);
  }

  show(showing: Showing): void {
    this.#showing = showing;
    this.frame = nextFrame(this.frame, showing.view, showing.events);
    this.#listeners.notify();
  }

  get people(): readonly number[] {
    return this.#showing.people;
  }

  get paused(): boolean {
    return this.#showing.paused;
  }

  get lastMover(): number | undefined {
    return this.#showing.lastMover;
  }

  get summary(): Summary | undefined {
    const { outcome, seat, table } = this.frame.view;
    const winners = table.zones.players?.entities.length === 1 ? [] : outcome?.winners;
    return outcome && { result: resultFor(seat, outcome), winners, figures: [] };
  }

  actions(seat: number): readonly Action[] {
    return seat === this.frame.view.waitingFor ? this.#showing.actions : [];
  }

  act(action: Action): void {
    this.#owner.act([action]);
  }

  actTogether(actions: readonly Action[]): void {
    this.#owner.act(actions);
  }

  foresee(actions: readonly Action[]): Promise<View | undefined> {
    return this.#owner.foresee(actions);
  }

  undo(): void {
    this.#owner.undo();
  }

  /** The studio says whose view is shown. */
  handOver(): void {}

  async suggest(): Promise<Action | undefined> {
    return (await this.#suggest(false))?.[0];
  }

  suggestGesture(): Promise<Action[] | undefined> {
    return this.#suggest(true);
  }

  async #suggest(whole: boolean): Promise<Action[] | undefined> {
    const { frame } = this;
    const plan = await this.#owner.suggest(whole);
    return frame === this.frame ? plan : undefined;
  }
}
