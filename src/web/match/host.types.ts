import type { Action, View } from "../../engine/view.types.ts";
import type { Frame } from "./frame.ts";
import type { Summary } from "./summary.ts";

/** All that the table asks of whoever runs its match, which may be on another thread. */
export interface Host {
  readonly frame: Frame;
  subscribe(listener: () => void): () => void;
  /** The seats of the people at this screen. */
  readonly people: readonly number[];
  /** A server moves the other seats, and gives no hints. */
  readonly remote?: boolean;
  readonly spectating?: boolean;
  /** While it is, the table passes for nobody. */
  readonly paused?: boolean;
  /** The seat that took the latest action. */
  readonly lastMover: number | undefined;
  readonly summary: Summary | undefined;
  actions(seat: number): readonly Action[];
  act(action: Action): void;
  actTogether(actions: readonly Action[]): void;
  foresee(actions: readonly Action[]): View | undefined | Promise<View | undefined>;
  undo(): void;
  handOver(): void;
  suggest(): Promise<Action | undefined>;
  suggestGesture(): Promise<Action[] | undefined>;
}
