// Who is connected to a match, and all that they are sent.
import type { LiveMatch } from "../../engine/api.types.ts";
import { SPECTATOR } from "../../engine/index.ts";
import type { LeanView } from "../../engine/lean.ts";
import type { FrameMessage, Message } from "../../online/answers.types.ts";
import { Refused } from "../../online/refused.ts";
import { CONNECTIONS_PER_SEAT } from "../limits.ts";
import type { Asker } from "./directory.ts";
import type { Heard } from "./play.ts";
import { heldSeat, type MatchRecord, seatOf, summaryOf } from "./record.ts";

export interface Guest extends Asker {
  send(json: string): void;
  dismiss(why: Refused): void;
}

export interface News {
  readonly heard: Heard;
  readonly mover?: number;
}

interface Pace {
  readonly timeLeft: number | undefined;
  /** The process is close to falling behind, so frames go without previews and live numbers. */
  readonly hurried: boolean;
}

/** What a guest was last sent. */
interface Told {
  summary?: string;
  at?: number;
  /** What a frame shows that can change with no move. */
  status?: string;
}

function statusOf({ phase, turn, seats }: MatchRecord): string {
  return `${phase} ${turn?.lapsed} ${seats.map((seat) => "forfeit" in seat && seat.forfeit)}`;
}

export class Audience {
  readonly #guests = new Map<Guest, Told>();

  get size(): number {
    return this.#guests.size;
  }

  has(guest: Guest): boolean {
    return this.#guests.has(guest);
  }

  readonly isPresent = (player: string): boolean => [...this.#guests.keys()].some((guest) => guest.player === player);

  #spectators(record: MatchRecord): number {
    return [...this.#guests.keys()].filter(({ player }) => seatOf(record, player) === undefined).length;
  }

  admit(guest: Guest, record: MatchRecord, mostSpectators: number): void {
    // All who want a quick match come to this one, and many may be choosing a deck.
    const isQueue = record.quick !== undefined && record.phase === "waiting";
    if (!isQueue && seatOf(record, guest.player) === undefined && this.#spectators(record) >= mostSpectators)
      throw new Refused("tooMany", `this match has its limit of ${mostSpectators} spectators`);
    const own = [...this.#guests.keys()].filter(({ player }) => player === guest.player);
    for (const oldest of own.slice(0, 1 - CONNECTIONS_PER_SEAT)) {
      this.#guests.delete(oldest);
      oldest.dismiss(new Refused("tooMany", "you have opened this match in too many other places"));
    }
    this.#guests.set(guest, {});
  }

  remove(guest: Guest): void {
    this.#guests.delete(guest);
  }

  broadcast(message: Message): void {
    const json = JSON.stringify(message);
    for (const guest of this.#guests.keys()) guest.send(json);
  }

  /** Sends each guest the summary, if it has changed. Frames say whose turn it is. */
  tellSummary(record: MatchRecord): void {
    const present = record.seats.flatMap((seat, index) =>
      "player" in seat && seat.player !== undefined && this.isPresent(seat.player) ? index : [],
    );
    const spectators = this.#spectators(record);
    for (const [guest, told] of this.#guests) {
      const summary = { ...summaryOf(record, guest.player), waitingFor: undefined };
      const json = JSON.stringify({ type: "summary", summary, present, spectators } satisfies Message);
      if (json !== told.summary) guest.send(json);
      told.summary = json;
    }
  }

  #isBehind({ at, status }: Told, record: MatchRecord): boolean {
    return record.phase !== "waiting" && (at !== record.moves || status !== statusOf(record));
  }

  needsFrames(record: MatchRecord): boolean {
    return [...this.#guests.values()].some((told) => this.#isBehind(told, record));
  }

  /** Sends each guest who is behind their own view. `news` is what the latest move, or the deal, set off. */
  tellFrames(record: MatchRecord, match: LiveMatch, { timeLeft, hurried }: Pace, news?: News): void {
    const frames = new Map<string, string>();
    for (const [guest, told] of this.#guests) {
      if (!this.#isBehind(told, record)) continue;
      const seat = heldSeat(record, guest.player) ?? SPECTATOR;
      const follows = told.at === record.moves - 1 && news?.heard.has(seat) === true;
      const key = `${seat} ${follows}`;
      const json =
        frames.get(key) ??
        JSON.stringify({ ...frameOf(record, match.borrowView(seat, !hurried), follows, news), timeLeft });
      frames.set(key, json);
      guest.send(json);
      told.at = record.moves;
      told.status = statusOf(record);
    }
  }
}

function frameOf(record: MatchRecord, { log, ...whole }: LeanView, follows: boolean, news?: News): FrameMessage {
  const { seat } = whole;
  const { outcome, moves: at } = record;
  const holder = record.seats[seat];
  // After a forfeit the engine's match still waits, but not for this player.
  const isOut = outcome !== undefined || (holder?.holder === "person" && holder.forfeit !== undefined);
  const view = isOut
    ? { ...whole, choice: undefined, canUndo: false, waitingFor: record.turn?.seat, outcome }
    : { ...whole, canUndo: whole.canUndo && whole.waitingFor === seat };
  const events = news?.heard.get(seat) ?? [];
  return { type: "frame", at, view, events, log: follows ? undefined : log, mover: news?.mover };
}
