// Runs one match. Its work is done one piece at a time, and nothing is told until it has been stored.
import { SPECTATOR } from "../../engine/index.ts";
import type { Reply } from "../../online/answers.types.ts";
import { Refused } from "../../online/refused.ts";
import type { Command } from "../../online/requests.ts";
import { refusalFor } from "../refusals.ts";
import type { Services } from "../services.ts";
import { Audience, type Guest, type News } from "./audience.ts";
import { Commands } from "./commands.ts";
import type { Directory } from "./directory.ts";
import { Keeper, Superseded } from "./keeper.ts";
import { forcedPassOf } from "./play.ts";
import { botToMove, type MatchRecord } from "./record.ts";

/** A bot's pause turns only on what all have seen, so that a quick pass does not tell that it had no choice. */
const PAUSES = { afterDeed: 900, otherwise: 250 };
/** The least time on a clock when play resumes, so that an outage costs nobody a turn. */
const GRACE = 30_000;
/** Seconds a turn, from which players are not expected to stay. */
const SLOW_CLOCK = 3600;
const RETRY_AFTER = 2000;
const RETRY_FAULT_AFTER = 60_000;
/** With no move for this long, the state leaves memory; and the room too, if nobody is in it. */
const IDLE_AFTER = 60_000;

export class MatchHost {
  readonly #services: Services;
  readonly #id: string;
  readonly #keeper: Keeper;
  readonly #audience = new Audience();
  readonly #commands: Commands;
  readonly #closeRoom: () => void;
  #work: Promise<void> = Promise.resolve();
  #closed = false;
  #resumedAt = 0;
  /** The turn and the move that `#cancelPlan`'s timer is for. */
  #planned: string | undefined;
  #cancelPlan = (): void => undefined;
  #cancelIdle = (): void => undefined;

  constructor(services: Services, directory: Directory, id: string, room: string, closeRoom: () => void) {
    this.#services = services;
    this.#id = id;
    this.#keeper = new Keeper(services, id, room);
    this.#commands = new Commands(services, directory, this.#keeper, this.#audience);
    this.#closeRoom = closeRoom;
    this.#postponeIdle();
  }

  admit(guest: Guest): void {
    const { spectatorsPerMatch } = this.#services.limits;
    this.#enqueue(
      async (record) => void this.#audience.admit(guest, record, spectatorsPerMatch),
      (refused) => refused && guest.dismiss(refused),
    );
  }

  release(guest: Guest): void {
    // In its turn, since the guest's admission may not have had its own yet.
    this.#work = this.#work.then(() => this.#audience.remove(guest));
    this.wake();
  }

  hear(guest: Guest, id: string, command: Command): void {
    const reply: Reply = { type: "reply", id };
    if (command.type === "ping") {
      guest.send(JSON.stringify(reply));
      return;
    }
    const stopwatch = this.#services.metrics.latency.startTimer();
    this.#enqueue(
      async (record) => {
        if (!this.#audience.has(guest)) throw new Refused("unavailable", "connect again");
        const { news, ...answer } = await this.#commands.obey(record, guest, id, command);
        Object.assign(reply, answer);
        return news;
      },
      (refusal) => {
        guest.send(JSON.stringify({ ...reply, refusal }));
        stopwatch();
      },
    );
  }

  /** Lets a bot or a clock go on, and brings every guest up to date. */
  wake(): void {
    this.#enqueue(async () => undefined);
  }

  /** Finishes the work in hand, and stores a checkpoint. */
  async close(): Promise<void> {
    const { backlog } = this.#services.metrics;
    this.#closed = true;
    backlog.inc();
    await this.#work;
    this.#cancelPlan();
    this.#cancelIdle();
    await this.#keeper.rest(false).catch((error: unknown) => refusalFor(this.#services, error, this.#id));
    backlog.dec();
  }

  #enqueue(task: (record: MatchRecord) => Promise<News | undefined>, done?: (refused?: Refused) => void): void {
    if (this.#closed) return;
    const { metrics } = this.#services;
    metrics.backlog.inc();
    this.#work = this.#work.then(async () => {
      let news: News | undefined;
      let refused: Refused | undefined;
      try {
        news = await task(await this.#record());
      } catch (error) {
        refused = this.#recover(error);
      }
      if (this.#keeper.known) await this.#publish(news).catch((error: unknown) => this.#recover(error));
      done?.(refused);
      metrics.backlog.dec();
    });
  }

  async #record(): Promise<MatchRecord> {
    if (!this.#keeper.known) this.#resumedAt = this.#services.clock.now();
    return (await this.#keeper.stored()).record;
  }

  #recover(error: unknown): Refused {
    const refused = refusalFor(this.#services, error, this.#id);
    if (refused instanceof Superseded || refused.code === "noSuchMatch") this.#closeRoom();
    else if (refused.code === "unavailable" || refused.code === "fault") {
      this.#keeper.forget();
      this.#plan(undefined, refused.code === "fault" ? RETRY_FAULT_AFTER : RETRY_AFTER, () => this.wake());
    }
    return refused;
  }

  async #publish(news: News | undefined): Promise<void> {
    const record = await this.#record();
    const match = this.#audience.needsFrames(record) ? await this.#keeper.match() : undefined;
    if (news?.mover === undefined || record.phase !== "playing") this.#audience.tellSummary(record);
    const timeLeft = this.#timeLeft(record);
    if (match) this.#audience.tellFrames(record, match, { timeLeft, hurried: this.#services.isStrained() }, news);
    if (match || news) this.#postponeIdle();

    const { moves, turn } = record;
    const waited = turn && record.seats[turn.seat];
    const isAway = !botToMove(record) && waited?.holder === "person" && !this.#audience.isPresent(waited.player);
    const key = `${moves} ${turn?.lapsed} ${botToMove(record)} ${record.phase} ${isAway}`;
    if (key === this.#planned) return;
    const pass = isAway && turn ? await this.#forcedPass(record, turn.seat) : -1;
    if (botToMove(record)) await this.#planBot(key, record, news);
    else if (pass >= 0)
      this.#plan(key, PAUSES.afterDeed, () => this.#enqueueAt(key, (now) => this.#commands.moveBot(now, pass)));
    else this.#plan(key, timeLeft, () => this.#enqueueAt(key, (now) => this.#commands.lapse(now)));
  }

  /** In a match of days, nobody should wait for an absent player who could only pass. */
  async #forcedPass(record: MatchRecord, seat: number): Promise<number> {
    const { passing } = (await this.#services.rulebook.game(record.rules)).rules.about.table;
    return passing && (record.clock ?? SLOW_CLOCK) >= SLOW_CLOCK ? forcedPassOf(await this.#keeper.match(), seat) : -1;
  }

  #timeLeft(record: MatchRecord): number | undefined {
    const deadline = record.turn?.deadline;
    if (deadline === undefined) return undefined;
    const grace = Math.min(GRACE, (record.clock ?? 0) * 1000);
    return botToMove(record)
      ? 0
      : Math.max(0, Math.max(deadline, this.#resumedAt + grace) - this.#services.clock.now());
  }

  #plan(key: string | undefined, delay: number | undefined, work: () => void): void {
    this.#cancelPlan();
    this.#planned = key;
    if (delay !== undefined) this.#cancelPlan = this.#services.clock.after(delay, work);
  }

  /** For work that is void if the match has moved on by its turn. */
  #enqueueAt(key: string, task: (record: MatchRecord) => Promise<News | undefined>): void {
    this.#enqueue(async (record) => (key === this.#planned ? task(record) : undefined));
  }

  async #planBot(key: string, record: MatchRecord, news: News | undefined): Promise<void> {
    const thought = this.#services.bots.choose(record, await this.#keeper.match());
    const wasDeed = news?.heard.get(SPECTATOR)?.some(({ type }) => type === "verb");
    this.#plan(key, wasDeed ? PAUSES.afterDeed : PAUSES.otherwise, async () => {
      const option = await thought;
      this.#enqueueAt(key, (now) => this.#commands.moveBot(now, option));
    });
  }

  #postponeIdle(): void {
    this.#cancelIdle();
    this.#cancelIdle = this.#services.clock.after(IDLE_AFTER, () => {
      this.#postponeIdle();
      const record = this.#keeper.known?.record;
      const isDue = record && (botToMove(record) || (this.#timeLeft(record) ?? IDLE_AFTER) < IDLE_AFTER);
      if (isDue) return;
      if (this.#audience.size === 0) this.#closeRoom();
      else this.#enqueue(async () => void (await this.#keeper.rest(true)));
    });
  }
}
