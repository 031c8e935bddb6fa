// Tries the engine's properties on whole random matches of some games, and prints what fails in each as JSON.
// Usage: tsx scripts/check-properties.ts MATCHES GAME...
import { compileGame } from "../src/engine/index.ts";
import { PROPERTIES, playAtRandom } from "../src/engine/properties.testing.ts";
import { loadSources } from "../src/node/index.ts";

const MOST_STEPS = 300;
const STRIDE = 23;

async function check(folder: string, matches: number): Promise<object> {
  const game = compileGame(await loadSources(folder));
  const failures: Record<string, string> = {};
  let steps = 0;
  for (let match = 1; match <= matches; match++) {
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
  return { steps, failures };
}

const [matches, ...folders] = process.argv.slice(2);
const reports: Record<string, object> = {};
for (const folder of folders) reports[folder] = await check(folder, Number(matches));
console.log(JSON.stringify(reports));
