import type { CompiledGame } from "../engine/api.types.ts";
import { tinyGame } from "../lab/games.testing.ts";
import { Runner } from "../lab/runner.ts";

/** Of seat 0. */
export function winRate(game: CompiledGame, bots: string[], runs: number): number {
  return (new Runner(game, { seed: "bots", bots }).tally(0, runs).wins[0] ?? 0) / runs;
}

/** Pick `picks` of tokens worth 1 to `tokens`, and win if they add up to `goal`. No pick has a score by itself. */
export function sumGame(tokens: number, picks: number, goal: string): CompiledGame {
  const cards = Array.from({ length: tokens }, (_, index) => `{ id: t${index + 1}, worth: ${index + 1} }`);
  return tinyGame(`
kinds: [card]
stats: { worth: { of: card } }
zones: { row: { holds: card } }
cards: [${cards.join(", ")}]
flow: |
  for each design in card, create design in row
  choose ${picks} of row as taken
  let reached = sum of worth in taken
  if ${goal}, win
  lose`);
}
