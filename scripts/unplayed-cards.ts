// Plays random matches of some games, and prints as JSON each one's faults, and the cards that no match or scenario played.
// Usage: tsx scripts/unplayed-cards.ts MATCHES GAME...
import { compileGame } from "../src/engine/index.ts";
import { describeFault, faultIn } from "../src/lab/faults.ts";
import { Runner } from "../src/lab/runner.ts";
import { loadScenarioFiles, loadSources } from "../src/node/index.ts";

async function survey(folder: string, matches: number): Promise<object> {
  const game = compileGame(await loadSources(folder));
  const runner = new Runner(game, {
    seed: "coverage",
    bots: ["random"],
    ...(game.rules.about.decks && { decks: ["random"] }),
  });
  const { simulation } = runner;
  const seen = new Set<string | undefined>(
    Object.values(loadScenarioFiles(folder)).flatMap((text) => text.match(/\w+/g) ?? []),
  );
  const faults = new Set<string>();
  for (let run = 0; run < matches; run++) {
    for (runner.begin(run); simulation.seat >= 0; ) {
      const option = runner.decide();
      seen.add(simulation.offerAt(option).subject);
      simulation.choose(option);
    }
    const fault = faultIn(simulation);
    for (const problem of [...simulation.audit(), ...(fault ? [describeFault(fault)] : [])]) faults.add(problem);
  }
  const cards = game.rules.definitions.filter(
    ({ listed, effect, standings, abilities }) => listed && (effect || standings.length + abilities.length > 0),
  );
  return { faults: [...faults], unplayed: cards.map(({ id }) => id).filter((id) => !seen.has(id)) };
}

const [matches, ...folders] = process.argv.slice(2);
const reports: Record<string, object> = {};
for (const folder of folders) reports[folder] = await survey(folder, Number(matches));
console.log(JSON.stringify(reports));
