// boardgame.io's own MCTSBot on the tuned game, with playouts long enough to reach the end of the run.
import { compete, ITERATIONS } from "../measure.ts";
import { framework, legalMoves, MCTSBot, PLAYER, type State, skirmish } from "./boardgame-io-rules.ts";

const game = framework.ProcessGameConfig(skirmish);
let seed = 0;

await compete(async (totals) => {
  const state = framework.InitializeGame({ game: { ...game, seed: ++seed }, numPlayers: 1 });
  const bot = new MCTSBot({
    game,
    iterations: ITERATIONS,
    playoutDepth: 10_000,
    // It lists the moves once for each move that it makes.
    enumerate(G: State) {
      totals.decisions++;
      return legalMoves(G);
    },
  });
  await bot.play(state, PLAYER);
  totals.runs += ITERATIONS;
});
