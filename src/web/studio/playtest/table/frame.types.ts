// The table assumes a window of its own, for its sizes and its keys, so the studio shows it in a frame. These pass between the two.
import type { Action, GameEvent, View } from "../../../../engine/view.types.ts";
import type { Rules } from "../../../../lang/rules/rules.ts";
import type { Icons } from "../../../../site/site.types.ts";

export interface Dress {
  readonly rules: Rules;
  readonly icons: Icons;
  /** The addresses of the game's pictures, fonts and sounds, by path. */
  readonly files: ReadonlyMap<string, string>;
}

export interface Showing {
  readonly view: View;
  readonly events: readonly GameEvent[];
  /** Those of the seat that must act. */
  readonly actions: readonly Action[];
  readonly people: readonly number[];
  readonly paused: boolean;
  readonly lastMover: number | undefined;
}

/** What the table may ask of the studio. */
export interface Owner {
  act(actions: readonly Action[]): void;
  undo(): void;
  suggest(whole: boolean): Promise<Action[] | undefined>;
  foresee(actions: readonly Action[]): Promise<View | undefined>;
}

/** What the studio may ask of the frame. */
export interface TablePage {
  speak(language: string): void;
  serve(owner: Owner): void;
  /** `dress` is given when it has changed, with the first view that it fits. */
  show(showing: Showing, dress: Dress | undefined): void;
  watch(save: string, dress: Dress, onClose: () => void): void;
}
