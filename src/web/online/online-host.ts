import { filledOut } from "../../engine/lean.ts";
import { extendLog } from "../../engine/log.ts";
import type { Action, View } from "../../engine/view.types.ts";
import type { Rules } from "../../lang/rules/rules.ts";
import type { FrameMessage } from "../../online/answers.types.ts";
import { Refused } from "../../online/refused.ts";
import type { Command } from "../../online/requests.ts";
import { Listeners } from "../listeners.ts";
import { type Frame, nextFrame } from "../match/frame.ts";
import type { Host } from "../match/host.types.ts";
import { figuresFor, resultFor, type Summary } from "../match/summary.ts";
import type { Visit } from "./visit.ts";

/** A match that the server runs, as the table sees it. */
export class OnlineHost implements Host {
  readonly remote = true;
  readonly spectating: boolean;
  readonly people: readonly number[];
  frame: Frame;
  lastMover: number | undefined;
  readonly #visit: Visit;
  readonly #rules: Rules;
  readonly #listeners = new Listeners();
  readonly subscribe = this.#listeners.subscribe;
  #at: number;
  /** The move that has been sent. The second of two quick taps is for the same one, and is dropped. */
  #sentAt: number | undefined;
  /** How many actions each of the latest gestures took, to undo it whole. A reload forgets them. */
  readonly #gestures: number[] = [];

  constructor(visit: Visit, rules: Rules, first: FrameMessage) {
    this.#visit = visit;
    this.#rules = rules;
    this.spectating = first.view.seat < 0;
    this.people = this.spectating ? [] : [first.view.seat];
    this.#at = first.at;
    this.frame = nextFrame(undefined, viewOf(rules, first, []), first.events);
  }

  show(message: FrameMessage): void {
    const view = viewOf(this.#rules, message, this.frame.view.log);
    // After a lost connection, a choice that is half made stays as it was.
    if (message.at === this.#at && JSON.stringify(view) === JSON.stringify(this.frame.view)) return;
    this.#at = message.at;
    this.lastMover = message.mover;
    this.frame = nextFrame(this.frame, view, message.events);
    this.#listeners.notify();
  }

  get summary(): Summary | undefined {
    const { view } = this.frame;
    if (view.outcome === undefined) return undefined;
    const { winners } = view.outcome;
    if (this.spectating) return { result: winners.length > 0 ? "won" : "drawn", winners, figures: [] };
    const result = resultFor(view.seat, view.outcome);
    return { result, figures: figuresFor(this.#rules, view, result).map(({ label, value }) => ({ label, value })) };
  }

  actions(seat: number): readonly Action[] {
    const { view } = this.frame;
    return seat === view.seat ? (view.choice?.options.map(({ action }) => action) ?? []) : [];
  }

  act(action: Action): void {
    this.actTogether([action]);
  }

  actTogether(actions: readonly Action[]): void {
    if (actions[0]?.step !== this.frame.view.choice?.options[0]?.action.step) return;
    this.#move({ type: "act", at: this.#at, actions }, () => this.#gestures.push(actions.length));
  }

  undo(): void {
    this.#move({ type: "undo", at: this.#at, steps: this.#gestures.at(-1) ?? 1 }, () => this.#gestures.pop());
  }

  #move(command: Command, stored: () => unknown): void {
    if (this.#sentAt === this.#at) return;
    this.#sentAt = this.#at;
    this.#visit.ask(command).then(
      () => {
        stored();
        if (this.#visit.state.refused) this.#visit.change({ refused: undefined });
      },
      (error: unknown) => {
        this.#sentAt = undefined;
        // The frame that made it stale says enough.
        if (error instanceof Refused && error.code !== "stale") this.#visit.change({ refused: error });
      },
    );
  }

  async foresee(actions: readonly Action[]): Promise<View | undefined> {
    const asked = this.#visit.ask({ type: "foresee", at: this.#at, actions });
    return (await asked.catch(() => undefined))?.foreseen;
  }

  handOver(): void {}

  async suggest(): Promise<undefined> {}

  async suggestGesture(): Promise<undefined> {}
}

/** A spectator looks on from behind the first seat. */
function viewOf(rules: Rules, { view, log, events }: FrameMessage, earlier: View["log"]): View {
  return {
    ...view,
    table: filledOut(rules, view.table),
    seat: Math.max(0, view.seat),
    log: log ?? extendLog(earlier, events),
  };
}
