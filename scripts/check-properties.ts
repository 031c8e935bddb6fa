// Tries the engine's properties on whole random matches of one game, and prints what fails as JSON.
// Usage: tsx scripts/check-properties.ts GAME [MATCHES]
import { compileGame } from "../src/engine/index.ts";
import { PROPERTIES, playAtRandom } from "../src/engine/properties.testing.ts";
import { loadSources } from "../src/node/index.ts";

const MOST_STEPS = 300;
const STRIDE = 23;

const [folder = "", matches = "1"] = process.argv.slice(2);
const game = compileGame(await loadSources(folder));
const failures: Record<string, string> = {};
let steps = 0;
for (let match = 1; match <= Number(matches); match++) {
  const run = playAtRandom(game, `properties/${match}`, MOST_STEPS, STRIDE);
  steps += run.steps.length;
  for (const [name, holds] of Object.entries(PROPERTIES)) {
    try {
      holds(run);
    } catch (error) {
      failures[name] ??= `seed ${run.match.options.seed}: ${error instanceof Error ? error.message : error}`;
    }
  }
}
console.log(JSON.stringify({ steps, failures }));
