// Skirmish from its files, through the very loop that `cardwright sim` runs: seeding, bot, tally and digest included.
import { compileGame } from "../../src/engine/index.ts";
import { Runner } from "../../src/lab/runner.ts";
import { loadSources, packagePath } from "../../src/node/index.ts";
import { compete } from "../measure.ts";

const BATCH = 2_000;

const game = compileGame(await loadSources(packagePath("games", "skirmish")));
const runner = new Runner(game, { seed: "bench", bots: ["random"] });

await compete((totals) => {
  const { runs, wins, decisions } = runner.tally(totals.runs, BATCH);
  totals.runs += runs;
  totals.wins += wins[0] ?? 0;
  totals.decisions += decisions;
});
