import type { LiveMatch } from "../../engine/api.types.ts";
import type { Action } from "../../engine/view.types.ts";
import { askBot } from "./bot.ts";
import { type Frame, nextFrame } from "./frame.ts";

const SEAT = 0;
let sittings = 0;

/** One person at a match in this browser. They have the first seat, and a bot has every other. */
export class Sitting {
  readonly id = sittings++;
  readonly match: LiveMatch;
  frame: Frame;
  readonly #listeners = new Set<() => void>();

  constructor(match: LiveMatch) {
    this.match = match;
    this.frame = nextFrame(undefined, match.view(SEAT), match.history.length === 0 ? match.events(SEAT) : []);
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Ignores an action that has gone stale, as the second of two quick taps has. */
  act(action: Action): void {
    const seat = this.match.waitingFor;
    if (seat === undefined || action.step !== this.match.history.length) return;
    this.match.act(seat, action);
    this.#show(this.match.events(SEAT));
  }

  undo(): void {
    this.match.undo(SEAT);
    this.#show([]);
  }

  /** What the bot would do for the seat that must act. Undefined if the match moved on while it thought. */
  async suggest(): Promise<Action | undefined> {
    const { match, frame } = this;
    const seat = match.waitingFor;
    if (seat === undefined) return undefined;
    const option = await askBot(match.save());
    return frame === this.frame ? match.actions(seat)[option] : undefined;
  }

  #show(events: Frame["events"]): void {
    this.frame = nextFrame(this.frame, this.match.view(SEAT), events);
    for (const listener of this.#listeners) listener();
  }
}
