// A bundled game from its files, through the very loop that `cardwright sim` runs: seeding, bot, tally and digest included.
import { compileGame } from "../../src/engine/index.ts";
import { Runner } from "../../src/lab/runner.ts";
import { loadSources, packagePath } from "../../src/node/index.ts";
import { compete } from "../measure.ts";

const DECISIONS_A_BATCH = 100_000;

const game = compileGame(await loadSources(packagePath("games", process.argv[3] ?? "skirmish")));
const runner = new Runner(game, { seed: "bench", bots: ["random"] });

await compete((totals) => {
  const batch = totals.runs === 0 ? 10 : Math.ceil((DECISIONS_A_BATCH * totals.runs) / totals.decisions);
  const { runs, wins, decisions } = runner.tally(totals.runs, batch);
  totals.runs += runs;
  totals.wins += wins[0] ?? 0;
  totals.decisions += decisions;
});
