import { expect, it } from "vitest";
import { NIM, skirmish, tinyGame } from "../../lab/games.testing.ts";
import { Runner } from "../../lab/runner.ts";
import { sumGame, winRate } from "../bots.testing.ts";
import { createBot } from "../index.ts";

/** Saving pays more in the end than spending does at once. */
const patience = (unit: string, end = "if points of you > 5 * unit, win; lose"): string => `
params: { unit: ${unit} }
scopes: [round]
stats: { points: { of: player, decimal: true }, savings: { of: player } }
score: points of you
flow: |
  during round
    either raise points of you by unit, or raise savings of you by 1
    either raise points of you by unit, or raise points of you by 10 * unit * savings of you
  ${end}`;

it("finds a win that greedy misses", () => {
  const game = tinyGame(patience("1"));
  expect([winRate(game, ["greedy"], 5), winRate(game, ["search:50"], 5)]).toEqual([0, 1]);
});

it.each(["0.000001", "1", "1000000000000"])("stops at the horizon and goes by a score in units of %s", (unit) => {
  // Past the horizon the lower score wins, which the bot must not see.
  const game = tinyGame(`horizon: round${patience(unit, "if points of you > 5 * unit, lose; win")}`);
  expect(winRate(game, ["search:50"], 5)).toBe(0);
});

it("judges a choice outside the horizon scope by several scopes", () => {
  const game = tinyGame(`
scopes: [round]
horizon: round
stats: { points: { of: player }, income: { of: player } }
score: points of you
flow: |
  either raise points of you by 5, or raise income of you by 2
  repeat 6, during round, raise points of you by income of you, may nothing
  if points of you > 5, win
  lose`);
  expect([winRate(game, ["greedy"], 3), winRate(game, ["search:20"], 3)]).toEqual([0, 1]);
});

it("needs no score, and expects the opponent to play for itself", () => {
  // From 7, only leaving a multiple of 3 at each turn wins.
  const game = tinyGame(NIM.replace("to 4", "to 7"));
  expect(winRate(game, ["search:300", "search:300"], 5)).toBe(1);
  expect(winRate(game, ["greedy", "search:300"], 10)).toBeLessThan(0.6);
});

it("lets each of three seats play for itself", () => {
  // A generous last seat would pick seat 0 half the time. A selfish one never does.
  const game = tinyGame(`
players: 3
flow: |
  either if random (numbers from 1 to 4) = 1, win
  or as last of players
    either win
    or as first of players, win
  lose`);
  const picks = ["a", "b", "c"].map((seed) => createBot(game, "search:400", seed).choose(game.simulate({ seed })));
  expect(picks).toEqual([0, 0, 0]);
});

it("judges a choice of several whole, even if it is made anew for each pick", () => {
  const game = sumGame(6, 3, "reached = 14");
  expect(winRate(game, ["search:30"], 3)).toBe(1);
  const match = game.simulate({ seed: "picks" });
  for (let pick = 0; match.seat >= 0; pick++) match.choose(createBot(game, "search:30", `${pick}`).choose(match));
  expect(match.outcome?.winners).toEqual([0]);
});

it("finds the one good option among hundreds", () => {
  const game = tinyGame("flow: choose 1 of numbers from 1 to 500 as guess; if guess = 321, win; lose");
  expect(winRate(game, ["search:10"], 2)).toBe(1);
});

it("follows the game's playout script", () => {
  const yaml = `
flow: |
  either if random (numbers from 1 to 2) = 1, win
  or choose 1 of numbers from 1 to 200 as code, if code = 123, win
  lose`;
  const first = (game): number => createBot(game, "search:40", "a").choose(game.simulate({ seed: "a" }));
  expect([tinyGame(yaml), tinyGame(yaml, { playout: "prefer: choose code where it = 123" })].map(first)).toEqual([
    0, 1,
  ]);
});

it("gives one result for one seed, whatever it has played before", () => {
  const setup = { seed: "again", bots: ["search:2"], params: { maxHp: 8 } };
  const used = new Runner(skirmish, setup);
  used.tally(5, 1);
  expect(used.save(0)).toBe(new Runner(skirmish, setup).save(0));
});
