// Plays random matches of every bundled game, and fails if one faults, hangs or does not replay, or if memory grows.
// Usage: tsx scripts/fuzz-matches.ts [MATCHES]
import assert from "node:assert/strict";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import type { CompiledGame, Simulation } from "../src/engine/api.types.ts";
import { compileGame, createRandom, resumeMatch } from "../src/engine/index.ts";
import { matchOf } from "../src/engine/properties.testing.ts";
import { openReplay } from "../src/engine/saves/replay.ts";
import { bundledGames, loadSources } from "../src/node/index.ts";
import { within } from "../tests/fuzz/deadline.ts";

/** The games take turns at this many matches, of which the last is also recorded, saved and replayed. */
const BATCH = 1000;
const SECONDS_A_BATCH = 1800;
/** Until then, code is still being compiled and optimised. */
const WARM_ROUNDS = 5;
const MOST_GROWTH = 1.2;

setFlagsFromString("--expose-gc");
const collectGarbage: () => void = runInNewContext("gc");

function heldMegabytes(): number {
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return Math.round((heapUsed + arrayBuffers) / 1e6);
}

function play(simulation: Simulation, seed: string): void {
  const random = createRandom(seed, "player");
  simulation.restart(seed);
  while (simulation.seat >= 0) simulation.choose(random.below(simulation.optionCount));
  assert.deepEqual([simulation.outcome?.fault, simulation.loop, simulation.audit()], [undefined, undefined, []]);
}

function replay(game: CompiledGame, ended: Simulation, seed: string): void {
  const match = game.start({ seed, players: ended.players });
  const random = createRandom(seed, "player");
  for (let seat = match.waitingFor; seat !== undefined; seat = match.waitingFor) {
    const action = match.actions(seat)[random.below(match.simulation.optionCount)];
    assert(action);
    match.act(seat, action);
  }
  const [hash, save] = [matchOf(ended, match).hash(), match.save()];
  const replayed = openReplay(save, game).at(match.history.length);
  assert.deepEqual([match.hash(), resumeMatch(save, game).hash(), replayed.hash()], [hash, hash, hash]);
}

const wanted = Number(process.argv[2] ?? 1_000_000);
const games = await Promise.all(bundledGames().map(async ({ id }) => compileGame(await loadSources(id))));
const batch = Math.min(BATCH, Math.ceil(wanted / games.length));
const totals = { matches: 0, decisions: 0, replays: 0, warmMegabytes: 0, megabytes: 0 };
const failures: string[] = [];

function playBatch(game: CompiledGame, round: number): void {
  const { min, max } = game.rules.about.players;
  const simulation = game.simulate({ players: min + (round % (max - min + 1)) });
  let seed = "";
  try {
    within(SECONDS_A_BATCH, () => {
      for (let match = 0; match < batch; match++) {
        seed = `${round}/${match}`;
        play(simulation, seed);
        totals.matches++;
        totals.decisions += simulation.decisions;
      }
      replay(game, simulation, seed);
      totals.replays++;
    });
  } catch (error) {
    failures.push(`${game.id}, ${simulation.players} players, seed ${seed}: ${error}`);
    console.error(failures.at(-1));
  }
}

for (let round = 1; round <= Math.ceil(wanted / batch / games.length); round++) {
  for (const game of games) playBatch(game, round);
  totals.megabytes = heldMegabytes();
  if (round <= WARM_ROUNDS) totals.warmMegabytes = totals.megabytes;
  console.error(`${totals.matches} matches, ${totals.megabytes} MB held`);
}
if (totals.megabytes > MOST_GROWTH * totals.warmMegabytes) failures.push("memory grows with the number of matches");
console.log(JSON.stringify({ ...totals, failures }));
process.exitCode = failures.length > 0 ? 1 : 0;
