// Plays random matches of one game, and prints as JSON their faults, and the cards that neither they nor a scenario played.
// Usage: tsx scripts/unplayed-cards.ts GAME [MATCHES]
import { compileGame } from "../src/engine/index.ts";
import { describeFault, faultIn } from "../src/lab/faults.ts";
import { Runner } from "../src/lab/runner.ts";
import { loadScenarioFiles, loadSources } from "../src/node/index.ts";

const [folder = "", matches = "100"] = process.argv.slice(2);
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
for (let run = 0; run < Number(matches); run++) {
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
console.log(JSON.stringify({ faults: [...faults], unplayed: cards.map(({ id }) => id).filter((id) => !seen.has(id)) }));
