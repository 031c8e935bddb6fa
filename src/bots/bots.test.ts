import { describe, expect, it } from "vitest";
import type { Position } from "../engine/api.types.ts";
import { createRandom } from "../engine/index.ts";
import { NIM, skirmish, tinyGame } from "../lab/games.testing.ts";
import { Runner } from "../lab/runner.ts";
import { chiSquare } from "../lab/statistics.ts";
import { type Bot, createBot } from "./index.ts";
import { visitPlans } from "./plans.ts";

const SIX_OPTIONS: Position = {
  seat: 0,
  optionCount: 6,
  sample: () => expect.unreachable("the random bot has no use for a sample"),
};

function choices(bot: Bot, position: Position, times: number): number[] {
  return Array.from({ length: times }, () => bot.choose(position));
}

function winRate(game: typeof skirmish, bots: string[], runs: number): number {
  return (new Runner(game, { seed: "bots", bots }).tally(0, runs).wins[0] ?? 0) / runs;
}

/** Pick `picks` of tokens worth 1 to `tokens`, and win if they add up to `goal`. No pick has a score by itself. */
function sumGame(tokens: number, picks: number, goal: string): typeof skirmish {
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

describe("random", () => {
  it("is uniform over the options", () => {
    const made = choices(createBot(skirmish, "random", "uniform"), SIX_OPTIONS, 12_000);
    const counts = [0, 1, 2, 3, 4, 5].map((option) => made.filter((choice) => choice === option).length);
    expect(counts.reduce((sum, count) => sum + count)).toBe(12_000);
    expect(chiSquare(counts)).toBeLessThan(15.1);
  });

  it("plays after a reseed as a new bot would, and each seat differently", () => {
    const bot = createBot(skirmish, "random", "first");
    choices(bot, SIX_OPTIONS, 7);
    bot.reseed("second");
    const fresh = choices(createBot(skirmish, "random", "second"), SIX_OPTIONS, 30);
    expect(choices(bot, SIX_OPTIONS, 30)).toEqual(fresh);
    expect(choices(createBot(skirmish, "random", "second", 1), SIX_OPTIONS, 30)).not.toEqual(fresh);
  });
});

describe("greedy", () => {
  it("needs nothing but a position, and leaves the match as it was", () => {
    const match = skirmish.start({ seed: "untouched" });
    const { simulation } = match;
    const before = match.hash();
    const { seat, optionCount } = simulation;
    const option = createBot(skirmish, "greedy", "a").choose({
      seat,
      optionCount,
      sample: (...args) => simulation.sample(...args),
    });
    expect(match.actions(0)[option]).toMatchObject({ action: "play" });
    expect(match.hash()).toBe(before);
  });

  it("takes a win in a game with no score", () => {
    const simulation = tinyGame(NIM).simulate({ seed: "nim" });
    simulation.choose(1);
    expect(new Set(choices(createBot(skirmish, "greedy", "nim", 1), simulation, 20))).toEqual(new Set([1]));
  });

  it("puts a loss below any score", () => {
    const game = tinyGame(`
stats: { points: { of: player } }
score: points of you
flow: |
  either set points of you to 1000, lose
  or set points of you to 1
  may set points of you to 2
  win`);
    expect(winRate(game, ["greedy"], 20)).toBe(1);
  });

  it("breaks ties at random", () => {
    const simulation = tinyGame(NIM).simulate({ seed: "nim" });
    expect(new Set(choices(createBot(skirmish, "greedy", "ties"), simulation, 40))).toEqual(new Set([0, 1]));
  });

  it("tries only one of several identical cards", () => {
    const match = skirmish.start({ seed: "copies" });
    const different = new Set(match.actions(0).map((action) => action.picks[0]?.definition));
    const plans: (readonly number[])[] = [];
    visitPlans(match.simulation, createRandom("a", "b"), (plan) => plans.push(plan));
    expect(different.size).toBeLessThan(match.simulation.optionCount);
    expect(plans).toHaveLength(different.size);
  });

  it("judges a choice of several whole", () => {
    expect(winRate(sumGame(6, 3, "reached = 14"), ["greedy"], 20)).toBe(1);
  });

  it("samples a choice of several that is too large to list", () => {
    const game = sumGame(30, 5, "reached mod 20 = 0 and reached > 60");
    expect(winRate(game, ["random"], 200)).toBeLessThan(0.2);
    expect(winRate(game, ["greedy"], 10)).toBe(1);
  });
});

it("suggests a name for an unknown bot", () => {
  expect(() => createBot(skirmish, "gredy", "seed")).toThrow('unknown bot "gredy"; did you mean "greedy"?');
});
