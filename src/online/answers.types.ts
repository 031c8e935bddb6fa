// All that the server sends.
import type { Strength } from "../bots/strengths.ts";
import type { LeanView } from "../engine/lean.ts";
import type { GameEvent, Outcome, View } from "../engine/view.types.ts";
import type { Emote } from "./requests.ts";

export type RefusalCode =
  | "malformed"
  | "wrongToken"
  | "noSuchMatch"
  | "notYourTurn"
  | "stale"
  | "illegal"
  | "badDeck"
  | "full"
  | "tooFast"
  | "tooMany"
  | "busy"
  | "unavailable"
  | "fault";

export interface Refusal {
  readonly code: RefusalCode;
  /** In English. */
  readonly message: string;
}

export type Phase = "waiting" | "playing" | "ended";
export type Forfeit = "conceded" | "timedOut";

export type SeatView =
  /** A seat that is `kept` waits for one particular player. One with a `name` that is not was declined by them. */
  | { readonly holder: "open"; readonly kept: boolean; readonly name?: string | undefined }
  | { readonly holder: "bot"; readonly strength: Strength }
  | { readonly holder: "person"; readonly name: string; readonly forfeit?: Forfeit | undefined };

/** What anyone with a match's link may know of it, and the reader's own seat. */
export interface MatchSummary {
  readonly id: string;
  /** Its game's name in the site's addresses. */
  readonly game: string;
  /** The hash of the rules that it is played under. */
  readonly rules: string;
  readonly params: Readonly<Record<string, boolean | string>>;
  readonly clock?: number | undefined;
  readonly quick: boolean;
  readonly phase: Phase;
  readonly seats: readonly SeatView[];
  /** The seat that the reader holds, or that is kept for them. */
  readonly seat?: number | undefined;
  readonly waitingFor?: number | undefined;
  readonly outcome?: Outcome | undefined;
  /** The match that was offered, and the seat that offered it. */
  readonly rematch?: { readonly match: string; readonly by: number } | undefined;
}

export interface SummaryMessage {
  readonly type: "summary";
  readonly summary: MatchSummary;
  /** The seats whose players are connected. */
  readonly present: readonly number[];
  readonly spectators: number;
}

export interface FrameMessage {
  readonly type: "frame";
  /** How many moves there have been. An undo is one. */
  readonly at: number;
  readonly view: Omit<LeanView, "log">;
  readonly events: readonly GameEvent[];
  /** Left out when it follows from the last frame's log and these events. */
  readonly log?: View["log"] | undefined;
  readonly mover?: number | undefined;
  /** Milliseconds on the clock of the seat that must act. */
  readonly timeLeft?: number | undefined;
}

/** Every command gets one. Without a refusal, what the command did has been stored. */
export interface Reply {
  readonly type: "reply";
  readonly id: string;
  readonly refusal?: Refusal;
  readonly foreseen?: View | undefined;
  /** The rematch. */
  readonly match?: string;
}

export type Message =
  | SummaryMessage
  | FrameMessage
  | Reply
  | { readonly type: "emote"; readonly seat: number; readonly emote: Emote }
  /** The server is about to close the connection, and says why. */
  | { readonly type: "farewell"; readonly refusal: Refusal };
