import type { Move } from "../../engine/saves/open.ts";
import type { Replay } from "../../engine/saves/replay.ts";
import type { GameEvent } from "../../engine/view.types.ts";
import { Listeners } from "../listeners.ts";
import { type Frame, nextFrame } from "../match/frame.ts";

/** A replay after some of its moves, as one seat saw it. */
export interface Moment {
  readonly position: number;
  /** It has no choice, so nothing on the table can be played. Only a step forward has events, to be animated. */
  readonly frame: Frame;
  readonly events: readonly GameEvent[];
  /** The move that led here, and what the seat saw before it, with its choice. */
  readonly last: { readonly move: Move; readonly before: Frame } | undefined;
}

/** Where a replay stands, and whose view of it is shown. */
export class Reel {
  readonly replay: Replay;
  moment: Moment;
  readonly #listeners = new Listeners();
  readonly subscribe = this.#listeners.subscribe;

  constructor(replay: Replay, seat: number) {
    this.replay = replay;
    this.moment = this.#momentAt(0, seat, undefined);
  }

  /** A position beyond either end stops there. */
  seek(wanted: number): void {
    const { moment } = this;
    const position = Math.max(0, Math.min(wanted, this.replay.moves.length));
    if (position !== moment.position) this.#show(this.#momentAt(position, moment.frame.view.seat, moment));
  }

  viewFrom(seat: number): void {
    this.#show(this.#momentAt(this.moment.position, seat, undefined));
  }

  #momentAt(position: number, seat: number, shown: Moment | undefined): Moment {
    const move = this.replay.moves[position - 1];
    const last = move && { move, before: nextFrame(undefined, this.replay.at(position - 1).view(seat), []) };
    const match = this.replay.at(position);
    const { choice: pastChoice, ...view } = match.view(seat);
    const events = match.events(seat);
    const frame = nextFrame(shown?.frame, { ...view, canUndo: false }, shown?.position === position - 1 ? events : []);
    return { position, frame: { ...frame, pastChoice }, events, last };
  }

  #show(moment: Moment): void {
    this.moment = moment;
    this.#listeners.notify();
  }
}
