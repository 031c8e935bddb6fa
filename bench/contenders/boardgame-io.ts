// Skirmish on boardgame.io, driven through its own reducer, with no client, store, log or undo history.
import { compete } from "../measure.ts";
import { framework, legalMoves, PLAYER, skirmish } from "./boardgame-io-rules.ts";

const game = framework.ProcessGameConfig(skirmish);
const reducer = framework.CreateGameReducer({ game });
// Each run gets its own seed: the default is the clock, which repeats within a millisecond.
let seed = 0;

await compete((totals) => {
  let state: ReturnType<typeof reducer> = framework.InitializeGame({ game: { ...game, seed: ++seed }, numPlayers: 1 });
  while (!state.ctx.gameover) {
    const moves = legalMoves(state.G);
    const chosen = moves[Math.floor(Math.random() * moves.length)];
    if (chosen === undefined) throw new Error("no move is legal");
    state = reducer(state, { type: "MAKE_MOVE", payload: { type: chosen.move, args: chosen.args, playerID: PLAYER } });
    if (state.transients) throw new Error(`${chosen.move} was refused: ${state.transients.error?.type}`);
    totals.decisions++;
  }
  totals.runs++;
  if (state.ctx.gameover.winner === PLAYER) totals.wins++;
});
