// What must hold of any game. It uses no test runner, so that it can also run at the engine's own speed.
import assert from "node:assert/strict";
import type { CompiledGame, LiveMatch, Simulation } from "./api.types.ts";
import { ActionError, createRandom, replayMatch, resumeMatch } from "./index.ts";
import { Machine } from "./machine.ts";
import { RecordedMatch } from "./match.ts";
import { restoreSnapshot } from "./saves/restore.ts";
import { takeSnapshot } from "./saves/snapshot.ts";
import { clearMemory } from "./state/setup.ts";
import type { Action, View } from "./view.types.ts";

/** Of a choice with more options than this, such as a rack's words, an even spread is tried. */
const MOST_OPTIONS = 24;

interface Step {
  readonly before: LiveMatch;
  readonly seat: number;
  readonly option: number;
  readonly action: Action;
  /** After the action. */
  readonly hash: string;
}

/** A match that was played at random. */
export interface Run {
  readonly match: LiveMatch;
  readonly steps: readonly Step[];
  /** The steps at which the dearer properties are tried. */
  readonly moments: readonly Step[];
}

/** A simulation as a match, so that it can be viewed, hashed and saved. */
export function matchOf(simulation: Simulation, { game, options, history }: LiveMatch): LiveMatch {
  if (!(simulation instanceof Machine)) throw new TypeError("this simulation is not the engine's");
  return new RecordedMatch(game, options, simulation, { actions: [...history], logs: [] });
}

export function playAtRandom(game: CompiledGame, seed: string, mostSteps: number, stride: number): Run {
  const match = game.start({ seed, players: game.rules.about.players.max });
  const random = createRandom(seed, "player");
  const steps: Step[] = [];
  for (let seat = match.waitingFor; seat !== undefined && steps.length < mostSteps; seat = match.waitingFor) {
    const before = matchOf(match.simulation.clone(), match);
    const option = random.below(match.simulation.optionCount);
    const action = match.actions(seat)[option];
    assert(action, `option ${option} has no action`);
    match.act(seat, action);
    steps.push({ before, seat, option, action, hash: match.hash() });
  }
  return { match, steps, moments: steps.filter((_, index) => index % stride === 2 % steps.length) };
}

const forkOf = (match: LiveMatch): LiveMatch => matchOf(match.simulation.clone(), match);
const sampleOf = (match: LiveMatch, seat: number, seed: string): LiveMatch =>
  matchOf(match.simulation.sample(seat, createRandom(seed, "bot")), match);
const seatsOf = ({ options }: LiveMatch): number[] => [...Array(options.players).keys()].slice(0, 2);
const bytes = (view: View): string => JSON.stringify(view, undefined, 1);

function restoredFrom(match: LiveMatch): LiveMatch {
  const machine = match.simulation.clone();
  if (!(machine instanceof Machine)) throw new TypeError("this simulation is not the engine's");
  const snapshot = JSON.parse(JSON.stringify(takeSnapshot(undefined)));
  clearMemory(machine.params, machine.players);
  restoreSnapshot(snapshot);
  machine.resume();
  return matchOf(machine, match);
}

function playOn(simulation: Simulation, decisions: number): void {
  const random = createRandom("on", "player");
  for (let left = decisions; left > 0 && simulation.seat >= 0; left--) {
    simulation.choose(random.below(simulation.optionCount));
    assert.deepEqual(simulation.audit(), []);
  }
  assert.deepEqual([simulation.loop, simulation.outcome?.fault], [undefined, undefined]);
}

/** Each throws if it does not hold. */
export const PROPERTIES: Readonly<Record<string, (run: Run) => void>> = {
  "every entity is in one place throughout": ({ match, steps }) => {
    for (const { before } of steps) assert.deepEqual(before.simulation.audit(), []);
    playOn(match.game.simulate({ seed: `${match.options.seed} again` }), 100);
  },

  "a simulation, even a used one, reaches the states that a recorded match does": ({ match, steps }) => {
    const simulation = match.game.simulate({ ...match.options, seed: "used" });
    playOn(simulation, 20);
    simulation.restart(match.options.seed);
    for (const { option, hash } of steps) {
      simulation.choose(option);
      assert.equal(matchOf(simulation, match).hash(), hash);
    }
  },

  "a snapshot of any step can be restored, and goes on alike": ({ steps }) => {
    for (const { before, option, hash } of steps) {
      const restored = restoredFrom(before);
      restored.simulation.choose(option);
      assert.equal(restored.hash(), hash);
    }
  },

  "a save resumes, and goes on to the same end": ({ match, steps }) => {
    const rest = steps.slice(steps.length >> 1);
    const resumed = resumeMatch((rest[0]?.before ?? match).save(), match.game);
    for (const { seat, action } of rest) resumed.act(seat, action);
    assert.equal(resumed.hash(), match.hash());
  },

  "a replay reaches the same save": ({ match }) => assert.equal(replayMatch(match.save()).save(), match.save()),

  "every listed action is accepted, as the option of its number": ({ moments }) => {
    for (const { before, seat } of moments) {
      const actions = before.actions(seat);
      for (let option = 0; option < actions.length; option += Math.ceil(actions.length / MOST_OPTIONS)) {
        const [acted, chosen] = [forkOf(before), forkOf(before)];
        acted.act(seat, JSON.parse(JSON.stringify(actions[option])));
        chosen.simulation.choose(option);
        assert.equal(acted.hash(), chosen.hash());
      }
    }
  },

  "neither an illegal action nor a look changes anything": ({ moments }) => {
    for (const { before, seat, action } of moments) {
      const hash = before.hash();
      const { step } = action;
      assert.throws(() => before.act(seat, { ...action, step: step - 1 }), ActionError);
      assert.throws(() => before.act(seat + 1, action), ActionError);
      assert.throws(() => before.act(seat, { step, type: "pick", pick: { id: -1 } }), ActionError);
      before.view(seat);
      assert.equal(before.hash(), hash);
    }
  },

  // A sample is a match that differs only in what is hidden from its seat.
  "no view leaks: a sample looks the same to its seat, and can be played": ({ moments }) => {
    for (const { before } of moments) {
      for (const seat of seatsOf(before)) {
        const sample = sampleOf(before, seat, "guess");
        assert.equal(bytes(sample.view(seat)), bytes(before.view(seat)));
        playOn(sample.simulation, 15);
      }
    }
  },

  "samples do not depend on what is hidden": ({ moments }) => {
    for (const { before } of moments) {
      for (const seat of seatsOf(before)) {
        const [one, other] = [before, sampleOf(before, seat, "other")].map((match) => sampleOf(match, seat, "guess"));
        for (const viewer of seatsOf(before)) assert.deepEqual(other?.view(viewer), one?.view(viewer));
      }
    }
  },
};
