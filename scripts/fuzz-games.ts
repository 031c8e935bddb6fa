// Tries the engine's properties on random valid games, and prints what fails as JSON.
// Usage: tsx scripts/fuzz-games.ts [GAMES] [FIRST SEED] [ACTIONS A GAME]. With 0 games, it prints that seed's game.yaml.
import { compileGame } from "../src/engine/index.ts";
import { PROPERTIES, playAtRandom } from "../src/engine/properties.testing.ts";
import { within } from "../tests/fuzz/deadline.ts";
import { randomGame } from "../tests/fuzz/games/random-game.ts";

const STRIDE = 11;
const SECONDS_A_GAME = 120;

const [games = 1000, first = 1, mostSteps = 30] = process.argv.slice(2).map(Number);
const failures: string[] = [];
let steps = 0;

function attempt(what: string, work: () => void): void {
  try {
    within(SECONDS_A_GAME, work);
  } catch (error) {
    failures.push(what);
    console.error(`${what}\n${error instanceof Error ? error.stack : error}\n`);
  }
}

for (let seed = first; seed < first + games; seed++) {
  attempt(`game ${seed}`, () => {
    const run = playAtRandom(compileGame(randomGame(`${seed}`)), "fuzz", mostSteps, STRIDE);
    steps += run.steps.length;
    for (const [name, holds] of Object.entries(PROPERTIES)) attempt(`game ${seed}: ${name}`, () => holds(run));
  });
}
console.log(games > 0 ? JSON.stringify({ games, steps, failures }) : randomGame(`${first}`).files["game.yaml"]);
process.exitCode = failures.length > 0 ? 1 : 0;
