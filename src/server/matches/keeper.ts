// One match in memory, which is never ahead of the database for longer than one write.
import type { LiveMatch } from "../../engine/api.types.ts";
import { Refused } from "../../online/refused.ts";
import type { Services } from "../services.ts";
import type { StoredMatch } from "../storage/store.ts";
import { loadMatch, packed } from "./play.ts";
import type { MatchRecord, Move } from "./record.ts";

/** After a crash, at most about this many moves are played again. */
const CHECKPOINT_EVERY = 60;
/** Each match has its own interval, so that those which begin together do not all stop for one together. */
const SPREAD = 20;

/** Another room has the match now. */
export class Superseded extends Refused {
  constructor() {
    super("unavailable", "the match has moved to another room; connect again");
  }
}

export class Keeper {
  readonly #services: Services;
  readonly #id: string;
  readonly #room: string;
  #stored: StoredMatch | undefined;
  #match: LiveMatch | undefined;
  #sinceCheckpoint = 0;

  constructor(services: Services, id: string, room: string) {
    this.#services = services;
    this.#id = id;
    this.#room = room;
  }

  /** Undefined until the record has been read, and after a failure. */
  get known(): StoredMatch | undefined {
    return this.#stored;
  }

  async stored(): Promise<StoredMatch> {
    if (this.#stored) return this.#stored;
    const stored = await this.#services.store.match(this.#id);
    if (stored.room !== this.#room) throw new Superseded();
    this.#stored = stored;
    return stored;
  }

  async match(): Promise<LiveMatch> {
    if (this.#match) return this.#match;
    const [match, since] = await loadMatch(this.#services, (await this.stored()).record);
    this.#sinceCheckpoint = since;
    this.#hold(match);
    return match;
  }

  #hold(match: LiveMatch | undefined): void {
    this.#services.metrics.loaded.inc(Number(match !== undefined) - Number(this.#match !== undefined));
    this.#match = match;
  }

  /** After a failure, only the database knows how far things got. */
  forget(): void {
    this.#stored = undefined;
    this.#hold(undefined);
  }

  /** Stores the first state of a match that begins. */
  async begin(record: MatchRecord, match: LiveMatch): Promise<void> {
    this.#hold(match);
    await this.#write(record, undefined, match);
  }

  /** Stores a new record, and the move that has been made in memory, if any. */
  async keep(record: MatchRecord, move?: Move): Promise<void> {
    const match = this.#match;
    const interval = CHECKPOINT_EVERY - (Number.parseInt(this.#id.slice(0, 4), 16) % SPREAD);
    // A checkpoint has no steps to undo, so none may be taken while a later move could undo one.
    const isDue = move && ++this.#sinceCheckpoint >= interval && !match?.canUndo(move.seat);
    const isLast = record.phase === "ended" && this.#sinceCheckpoint > 0;
    await this.#write(record, move, isDue || isLast ? match : undefined);
  }

  /** Lets go of the state. With a checkpoint of it, a later version of the engine has no move to play again. */
  async rest(keepsUndo: boolean): Promise<void> {
    // Playing the moves again is what brings back the steps to undo.
    const wouldLose = keepsUndo && this.#match?.canUndo(this.#match.waitingFor ?? -1);
    if (this.#stored && this.#match && this.#sinceCheckpoint > 0 && !wouldLose)
      await this.#write(this.#stored.record, undefined, this.#match);
    this.#hold(undefined);
  }

  async #write(record: MatchRecord, move: Move | undefined, state: LiveMatch | undefined): Promise<void> {
    const { store, clock, metrics } = this.#services;
    const { revision, room, record: last } = await this.stored();
    try {
      const checkpoint = state && (await packed(state));
      const reseated = record.phase !== last.phase || (move === undefined && record.seats !== last.seats);
      const taken = await store.write({ record, revision, room, now: clock.now(), move, checkpoint, reseated });
      if (!taken) throw new Refused("unavailable", "the match has changed elsewhere; try again");
    } catch (error) {
      this.forget();
      throw error;
    }
    this.#stored = { record, room, revision: revision + 1 };
    if (state) this.#sinceCheckpoint = 0;
    if (move) metrics.moves.inc();
  }
}
