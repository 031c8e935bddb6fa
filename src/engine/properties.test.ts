// What must hold of any game, tried on Skirmish and on every game in the cookbook.
import { readdirSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { loadSources, packagePath } from "../node/index.ts";
import type { CompiledGame, LiveMatch, Simulation } from "./api.types.ts";
import { matchOf } from "./games.testing.ts";
import { ActionError, compileGame, createRandom, replayMatch, resumeMatch } from "./index.ts";
import { Machine } from "./machine.ts";
import { restoreSnapshot } from "./saves/restore.ts";
import { takeSnapshot } from "./saves/snapshot.ts";
import { clearMemory } from "./state/setup.ts";
import type { Action, View } from "./view.types.ts";

const SEEDS = ["one"];
const STEPS = 16;
/** The dearer properties are tried only at every so many steps. */
const STRIDE = 10;

const folders = [
  ["skirmish", packagePath("games", "skirmish")],
  ...readdirSync(packagePath("docs", "cookbook")).map((name) => [name, packagePath("docs", "cookbook", name)]),
] as const;

interface Step {
  readonly before: LiveMatch;
  readonly seat: number;
  readonly option: number;
  readonly action: Action;
  /** After the action. */
  readonly hash: string;
}

interface Run {
  readonly match: LiveMatch;
  readonly steps: readonly Step[];
}

function playAtRandom(game: CompiledGame, seed: string): Run {
  const match = game.start({ seed, players: game.rules.about.players.max });
  const random = createRandom(seed, "player");
  const steps: Step[] = [];
  for (let seat = match.waitingFor; seat !== undefined && steps.length < STEPS; seat = match.waitingFor) {
    const before = matchOf(match.simulation.clone(), match);
    const option = random.below(match.simulation.optionCount);
    const action = match.actions(seat)[option];
    if (!action) throw new Error(`option ${option} has no action`);
    match.act(seat, action);
    steps.push({ before, seat, option, action, hash: match.hash() });
  }
  return { match, steps };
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
    expect(simulation.audit()).toEqual([]);
  }
  expect([simulation.loop, simulation.outcome?.fault]).toEqual([undefined, undefined]);
}

describe.each(folders)("%s", (_, folder = "") => {
  let game: CompiledGame;
  let runs: Run[];
  let moments: Step[];

  beforeAll(async () => {
    game = compileGame(await loadSources(folder));
    runs = SEEDS.map((seed) => playAtRandom(game, seed));
    moments = runs.flatMap(({ steps }) => steps.filter((_, index) => index % STRIDE === 2 % steps.length));
  });

  test("every entity is in one place throughout", () => {
    for (const seed of [...SEEDS, "two"]) playOn(game.simulate({ seed }), 100);
  });

  test("a simulation, even a used one, reaches the states that a recorded match does", () => {
    for (const { match, steps } of runs) {
      const simulation = game.simulate({ ...match.options, seed: "used" });
      playOn(simulation, 20);
      simulation.restart(match.options.seed);
      for (const { option, hash } of steps) {
        simulation.choose(option);
        expect(matchOf(simulation, match).hash()).toBe(hash);
      }
    }
  });

  // Reading a game is slow, so this skips the save's text and keeps the rules that are already compiled.
  test("a snapshot of any step can be restored, and goes on alike", () => {
    for (const { before, option, hash } of runs.flatMap(({ steps }) => steps)) {
      const restored = restoredFrom(before);
      restored.simulation.choose(option);
      expect(restored.hash()).toBe(hash);
    }
  });

  test("a save resumes, and goes on to the same end", () => {
    for (const { match, steps } of runs) {
      const rest = steps.slice(steps.length >> 1);
      const resumed = resumeMatch((rest[0]?.before ?? match).save());
      for (const { seat, action } of rest) resumed.act(seat, action);
      expect(resumed.hash()).toBe(match.hash());
    }
  });

  test("a replay reaches the same save", () => {
    for (const { match } of runs) expect(replayMatch(match.save()).save()).toBe(match.save());
  });

  test("every listed action is accepted, as the option of its number", () => {
    for (const { before, seat } of moments) {
      for (const [option, action] of before.actions(seat).entries()) {
        const [acted, chosen] = [forkOf(before), forkOf(before)];
        acted.act(seat, JSON.parse(JSON.stringify(action)));
        chosen.simulation.choose(option);
        expect(acted.hash()).toBe(chosen.hash());
      }
    }
  });

  test("neither an illegal action nor a look changes anything", () => {
    for (const { before, seat, action } of moments) {
      const hash = before.hash();
      const { step } = action;
      expect(() => before.act(seat, { ...action, step: step - 1 })).toThrow(ActionError);
      expect(() => before.act(seat + 1, action)).toThrow(ActionError);
      expect(() => before.act(seat, { step, type: "pick", pick: { id: -1 } })).toThrow(ActionError);
      before.view(seat);
      expect(before.hash()).toBe(hash);
    }
  });

  test("a sample looks the same to its seat, and can be played", () => {
    for (const { before } of moments) {
      for (const seat of seatsOf(before)) {
        const sample = sampleOf(before, seat, "guess");
        expect(bytes(sample.view(seat))).toBe(bytes(before.view(seat)));
        playOn(sample.simulation, 15);
      }
    }
  });

  // A sample is a match that differs only in what is hidden, so sampling either must give the same.
  test("samples do not depend on what is hidden", () => {
    for (const { before } of moments) {
      for (const seat of seatsOf(before)) {
        const [one, other] = [before, sampleOf(before, seat, "other")].map((match) => sampleOf(match, seat, "guess"));
        for (const viewer of seatsOf(before)) expect(other?.view(viewer)).toEqual(one?.view(viewer));
      }
    }
  });
});
