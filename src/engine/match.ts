// A match for people: it checks each action, records events, and can be saved and undone.

import type { CompiledGame, Intervention, LiveMatch, MatchOptions } from "./api.types.ts";
import type { Checkpoint } from "./checkpoints.ts";
import { ActionError } from "./errors.ts";
import { filledOut, type LeanView } from "./lean.ts";
import { extendLog } from "./log.ts";
import type { Machine } from "./machine.ts";
import { actionOf, findAction, wordOf } from "./options.ts";
import { knows, SPECTATOR, stopRecording, tell } from "./run/recorder.ts";
import { SAVE_FORMAT, type Save, type Snapshot } from "./saves/format.ts";
import { takeSnapshot } from "./saves/snapshot.ts";
import { hashOf, writeSave } from "./saves/text.ts";
import { backUp, discardBackup } from "./spares.ts";
import { facesHiddenRules } from "./state/pools.ts";
import { leanViewOf } from "./view.ts";
import type { Action, GameEvent, Outcome, View } from "./view.types.ts";
import { builtInListOf } from "./words/dictionary.ts";

/** With a last entry for spectators, where they are heard. */
type BySeat = readonly (readonly GameEvent[])[];

const UNDO_DEPTH = 100;
/** An endless rule makes millions before it is stopped. Past this many in an action, only the view tells the rest. */
const MAX_EVENTS = 20_000;

export class RecordedMatch implements LiveMatch {
  readonly game: CompiledGame;
  readonly options: Required<MatchOptions>;
  readonly simulation: Machine;
  readonly history: { readonly seat: number; readonly action: Action }[];
  readonly interventions: Intervention[];
  private logs: BySeat;
  private latest: BySeat = [];
  /** The states before each of the last actions, back to the last that revealed something or was another seat's. */
  private undoable: { readonly state: Machine; readonly logs: BySeat }[] = [];

  constructor(
    game: CompiledGame,
    options: Required<MatchOptions>,
    simulation: Machine,
    past?: Pick<Save, "actions" | "logs" | "outside">,
    spectated = false,
  ) {
    this.game = game;
    this.options = options;
    this.simulation = simulation;
    this.history = past?.actions ?? [];
    this.interventions = past?.outside?.interventions ?? [];
    this.logs = past?.logs ?? Array.from({ length: options.players + Number(spectated) }, () => []);
    if (!past) this.record(0, () => simulation.restart(options.seed));
  }

  private get audience(): number {
    return Math.max(this.options.players, this.logs.length);
  }

  private placeOf(seat: number): number {
    if (seat !== SPECTATOR || this.audience === this.options.players) this.checkSeat(seat);
    return seat === SPECTATOR ? this.options.players : seat;
  }

  get waitingFor(): number | undefined {
    const { seat } = this.simulation;
    return seat < 0 ? undefined : seat;
  }

  get outcome(): Outcome | undefined {
    return this.simulation.outcome;
  }

  /** Returns whether the work revealed anything to anyone, or turned on something that `actor` does not know. */
  private record(actor: number, work: () => void): boolean {
    const events = Array.from({ length: this.audience }, (): GameEvent[] => []);
    const { verbs } = this.simulation.program;
    let revealed = false;
    const surprise = (): void => {
      revealed = true;
    };
    let heardSoFar = 0;
    const event = (seat: number, heard: GameEvent): void => {
      if (seat === 0 && ++heardSoFar === MAX_EVENTS) stopRecording();
      if (heard.type !== "verb" || verbs.get(heard.verb).verb.look.show !== "silent") events[seat]?.push(heard);
    };
    const read = (entity: number): void => {
      revealed ||= !knows(actor, entity);
    };
    const { players } = this.options;
    const spectators = this.audience > players && { spectated: (heard: GameEvent): void => event(players, heard) };
    this.simulation.watch({ event, surprise, read, ...spectators }, () => {
      work();
      const { outcome } = this.simulation;
      if (outcome) tell(() => ({ type: "end", outcome }));
    });
    this.latest = events;
    this.logs = events.map((own, seat) => extendLog(this.logs[seat] ?? [], own));
    return revealed || heardSoFar >= MAX_EVENTS;
  }

  private checkSeat(seat: number): void {
    const { players } = this.options;
    if (!Number.isInteger(seat) || seat < 0 || seat >= players)
      throw new ActionError(`there is no seat ${seat}; seats run from 0 to ${players - 1}`);
  }

  actions(seat: number): Action[] {
    this.checkSeat(seat);
    const count = this.waitingFor === seat ? this.simulation.optionCount : 0;
    return Array.from({ length: count }, (_, option) => actionOf(option, this.history.length));
  }

  private objection(seat: number, action: Action): string {
    const { waitingFor } = this;
    if (waitingFor === undefined) return "the match has ended";
    if (waitingFor !== seat) return `it is seat ${waitingFor} that must act, not seat ${seat}`;
    const step = typeof action === "object" && action !== null ? action.step : undefined;
    const word = wordOf(action);
    if (word !== undefined && step === this.history.length && !this.actions(seat).some((each) => wordOf(each) === word))
      return `"${word}" is not a word in the list that these tiles spell`;
    if (typeof step !== "number" || step === this.history.length) return "that is not one of the legal actions";
    return `that action is stale: it was for step ${step}, and the match is at step ${this.history.length}`;
  }

  act(seat: number, action: Action): GameEvent[] {
    this.take(seat, action);
    return this.events(seat);
  }

  take(seat: number, action: Action): void {
    const legal = this.actions(seat);
    const option = findAction(legal, action);
    const taken = legal[option];
    if (!taken) throw new ActionError(this.objection(seat, action));
    const before = { state: backUp(this.simulation), logs: this.logs };
    const own = this.history.at(-1)?.seat === seat ? this.undoable : [];
    const held = [...this.undoable, before];
    // Whether a face-down rule answered is itself a secret, so its mere presence ends undo.
    const watchedOver = facesHiddenRules(seat);
    const revealed = this.record(seat, () => this.simulation.choose(option)) || watchedOver;
    this.undoable = revealed || this.outcome ? [] : [...own.slice(1 - UNDO_DEPTH), before];
    for (const { state } of held.slice(0, held.length - this.undoable.length)) discardBackup(state);
    this.history.push({ seat, action: taken });
  }

  foresee(seat: number, actions: readonly Action[]): View | undefined {
    const past = { actions: [...this.history], logs: [], outside: undefined };
    const twin = new RecordedMatch(this.game, this.options, this.simulation.clone(), past);
    for (const action of actions) {
      if (twin.waitingFor !== seat) return undefined;
      twin.take(seat, { ...action, step: twin.history.length });
      if (!twin.canUndo(seat)) return undefined;
    }
    return twin.view(seat);
  }

  intervene(script: number, seat: number, subject?: string): void {
    this.checkSeat(seat);
    this.record(seat, () => this.simulation.runScript(script, seat, subject));
    this.undoable = [];
    this.interventions.push({ step: this.history.length, seat, script, subject });
  }

  events(seat: number): GameEvent[] {
    return structuredClone([...this.borrowEvents(seat)]);
  }

  borrowEvents(seat: number): readonly GameEvent[] {
    return this.latest[this.placeOf(seat)] ?? [];
  }

  canUndo(seat: number): boolean {
    return this.undoable.length > 0 && this.history.at(-1)?.seat === seat;
  }

  undo(seat: number): void {
    const before = this.canUndo(seat) ? this.undoable.pop() : undefined;
    if (!before)
      throw new ActionError("there is nothing to undo: an action that revealed something, or another seat's, stands");
    this.simulation.copyFrom(before.state);
    this.logs = before.logs;
    this.latest = [];
    this.history.pop();
  }

  view(seat: number): View {
    const view = this.borrowView(seat);
    return { ...view, table: filledOut(this.game.rules, view.table), log: structuredClone(view.log) };
  }

  borrowView(seat: number, foresight = true): LeanView {
    const log = this.logs[this.placeOf(seat)] ?? [];
    return { ...leanViewOf(this.simulation, seat, this.history.length, foresight), canUndo: this.canUndo(seat), log };
  }

  private snapshot(): Snapshot {
    this.simulation.load();
    return takeSnapshot(this.simulation.fault);
  }

  hash(): string {
    return hashOf(this.snapshot());
  }

  checkpoint(): Checkpoint {
    const { options, history: actions } = this;
    return { format: SAVE_FORMAT, options, actions, snapshot: this.snapshot(), logs: this.logs.map((log) => [...log]) };
  }

  save(): string {
    const { game, options, history: actions } = this;
    return writeSave({
      game: game.id,
      options,
      actions,
      snapshot: this.snapshot(),
      logs: this.logs.slice(0, options.players).map((log) => [...log]),
      sources: game.sources,
      outside: game.extras && { ...game.extras, interventions: this.interventions },
      wordList: builtInListOf(game.rules, options.params),
    });
  }
}
