// A playtest as the page knows it. The page keeps the steps, so its worker can be stopped and replaced at any moment.
import type { Remote } from "comlink";
import type { Action, GameEvent } from "../../../engine/view.types.ts";
import type { Deal, Edit, Obstacle, Reach, Scene, Viewpoint } from "../../../lab/playtest/playtest.types.ts";
import { Listeners } from "../../listeners.ts";
import { messageOf } from "../../message-of.ts";
import type { CheckedGame } from "../project/project.types.ts";
import { Stopped, Thread } from "../thread.ts";
import type { PlaytestWorker } from "./playtest-worker.ts";

type Runner = Remote<PlaytestWorker>;

const PATIENCE = 3000;

export interface Shown {
  /** The version of the game that the scene was played under. */
  readonly game: CheckedGame;
  readonly deal: Deal;
  readonly scene: Scene;
  /** Those that led here from the scene before, to be animated. */
  readonly events: readonly GameEvent[];
  /** The steps have just been played again, because the game was edited. */
  readonly replayed: boolean;
  /** The designer is stepping, so nobody moves unasked. A move on the table ends that. */
  readonly stepping: boolean;
}

export interface SessionState {
  readonly shown: Shown | undefined;
  readonly busy: boolean;
  readonly botPlaying: boolean;
  readonly failure: string | undefined;
}

export class Session {
  state: SessionState = { shown: undefined, busy: false, botPlaying: false, failure: undefined };
  #wanted: { readonly game: CheckedGame; readonly deal: Deal } | undefined;
  /** What the worker has open. */
  #opened: { readonly game: CheckedGame; readonly deal: Deal } | undefined;
  /** The steps that are shown belong to an earlier deal. */
  #afresh = false;
  readonly #keptSteps: Scene["steps"];
  #viewpoint: Viewpoint = { seat: 0, unveiled: false };
  /** It outlasts rules that cannot reach it, so that undoing their edit returns there. */
  #position = 0;
  #seeking: number | undefined;
  #stepping = false;
  #thread: Thread<PlaytestWorker> | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #jobs = 0;
  #busySince = 0;
  /** Counts stops. A job that was waiting when one came is dropped. */
  #era = 0;
  readonly #listeners = new Listeners();
  readonly subscribe = this.#listeners.subscribe;

  /** `kept` is an earlier visit's, which the first `open` goes on from. */
  constructor(kept: Pick<Scene, "steps" | "position"> | undefined) {
    this.#keptSteps = kept?.steps ?? [];
    this.#position = kept?.position ?? 0;
  }

  #set(change: Partial<SessionState>): void {
    this.state = { ...this.state, ...change };
    this.#listeners.notify();
  }

  #call<Result>(ask: (worker: Runner) => Promise<Result>): Promise<Result> {
    if (this.#thread === undefined || this.#thread.ended) {
      this.#thread = new Thread(new Worker(new URL("./playtest-worker.ts", import.meta.url), { type: "module" }));
    }
    return this.#thread.call(ask);
  }

  async #show(from?: number, replayed: boolean = false): Promise<void> {
    const opened = this.#opened;
    const seen = await this.#call((worker) => worker.look(this.#viewpoint, from));
    if (opened === undefined) return;
    this.#set({ shown: { ...opened, ...seen, replayed, stepping: this.#stepping }, failure: undefined });
  }

  async #showMoved(from?: number): Promise<void> {
    await this.#show(from);
    this.#position = this.#at;
  }

  get #at(): number {
    return this.state.shown?.scene.position ?? 0;
  }

  /** Brings the worker to the latest rules, or a new worker to where the last one was. */
  async #catchUp(): Promise<void> {
    const wanted = this.#wanted;
    if (wanted === undefined || (wanted === this.#opened && !this.#thread?.ended)) return;
    const { game, deal } = wanted;
    const { shown } = this.state;
    const steps = this.#afresh ? [] : (shown?.scene.steps ?? this.#keptSteps);
    const version = { sources: game.sources, stats: game.rules.stats.map(({ id, holds }) => ({ id, holds })) };
    this.#opened = undefined;
    await this.#call((worker) => worker.open(version, deal, steps, this.#position, document.baseURI));
    this.#opened = wanted;
    await this.#show(
      steps.length === 0 ? -1 : undefined,
      steps.length > 0 && shown !== undefined && shown.game !== game,
    );
    if (wanted === this.#wanted) this.#afresh = false;
  }

  /** Jobs run one at a time. One that is stopped, or fails, has no result. */
  #run<Result>(job: () => Promise<Result>): Promise<Result | undefined> {
    const era = this.#era;
    if (this.#jobs++ === 0) this.#set({ busy: true });
    const done = this.#queue.then(async () => {
      try {
        if (era !== this.#era) return undefined;
        this.#busySince = performance.now();
        await this.#catchUp();
        return await job();
      } catch (error) {
        if (!(error instanceof Stopped)) this.#set({ failure: messageOf(error) });
        return undefined;
      } finally {
        if (--this.#jobs === 0) this.#set({ busy: false, botPlaying: false });
      }
    });
    this.#queue = done;
    return done;
  }

  /** Goes on under this version of the game. With `afresh`, the steps so far are dropped. */
  open(game: CheckedGame, deal: Deal, afresh: boolean): void {
    // What is taking so long may be the very rule that has just been mended.
    if (this.state.botPlaying || (this.state.busy && performance.now() - this.#busySince > PATIENCE)) this.stop();
    this.#wanted = { game, deal };
    this.#afresh ||= afresh;
    if (afresh) [this.#position, this.#stepping] = [0, false];
    this.#run(async () => undefined);
  }

  /** Gives up whatever is under way. The playtest stays as it was last shown. */
  stop(): void {
    this.#era++;
    this.#seeking = undefined;
    this.#thread?.stop();
  }

  look(viewpoint: Viewpoint): void {
    this.#viewpoint = viewpoint;
    if (this.#wanted) this.#run(() => this.#show());
  }

  /** Where the playtest stands, or is on its way to. */
  get heading(): number {
    return this.#seeking ?? this.#at;
  }

  /** Of the positions that a dragged slider passes, only the latest is sought. */
  seek(position: number): void {
    const waiting = this.#seeking !== undefined;
    this.#seeking = Math.max(0, Math.min(position, this.state.shown?.scene.length ?? 0));
    this.#set({});
    if (waiting) return;
    this.#run(async () => {
      for (let to = this.#seeking; to !== undefined; to = this.#seeking) {
        const from = this.#at;
        this.#stepping = true;
        await this.#call((worker) => worker.seek(to));
        await this.#showMoved(to === from + 1 ? from : undefined);
        if (this.#seeking === to) this.#seeking = undefined;
      }
    }).then(() => {
      if (!this.state.busy) this.#seeking = undefined;
    });
  }

  /** Ignores actions that have gone stale, as the second of two quick taps has. */
  act(actions: readonly Action[]): void {
    this.#run(async () => {
      const from = this.#at;
      if (actions[0]?.step !== from) return;
      this.#stepping = false;
      await this.#call((worker) => worker.act(actions));
      await this.#showMoved(from);
    });
  }

  edit(edit: Edit): Promise<Obstacle | undefined> {
    return this.#run(async () => {
      const from = this.#at;
      const obstacle = await this.#call<Obstacle | undefined>((worker) => worker.edit(edit));
      if (obstacle === undefined) await this.#showMoved(from);
      return obstacle;
    });
  }

  playOn(bot: string, reach: Reach): void {
    this.#set({ botPlaying: true });
    this.#run(async () => {
      this.#stepping = true;
      await this.#call((worker) => worker.startBot(bot, reach));
      for (let more = true; more; ) {
        const from = this.#at;
        more = await this.#call((worker) => worker.runBot());
        await this.#showMoved(reach === "end" ? undefined : from);
      }
    });
  }

  /** Asks something that changes nothing. */
  ask<Result>(question: (worker: Runner) => Promise<Result>): Promise<Result | undefined> {
    return this.#run(() => this.#call(question));
  }
}
