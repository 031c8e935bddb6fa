import { describe, expect, it } from "vitest";
import type { Position } from "../engine/api.types.ts";
import { createRandom } from "../engine/index.ts";
import { NIM, skirmish, tinyGame } from "../lab/games.testing.ts";
import { chiSquare } from "../lab/statistics.ts";
import { sumGame, winRate } from "./bots.testing.ts";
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

  it("tries every set of picks where their orders are too many", () => {
    expect(winRate(sumGame(10, 5, "reached = 40"), ["greedy"], 5)).toBe(1);
  });

  it("samples a choice of several that is too large to list", () => {
    const game = sumGame(30, 5, "reached mod 20 = 0 and reached > 60");
    expect(winRate(game, ["random"], 200)).toBeLessThan(0.2);
    expect(winRate(game, ["greedy"], 10)).toBe(1);
  });
});

describe("lookahead", () => {
  // Only a wind-up and then a blow wins, and the wind-up alone scores worse than a jab.
  const game = tinyGame(
    `
scopes: [turn]
stats: { moves: { of: player, default: 2 }, wound: { of: player }, dealt: { of: player } }
score: dealt of you
horizon: turn
actions:
  jab: { needs: moves of you > 0, does: lower moves of you by 1; raise dealt of you by 1 }
  wind: { needs: moves of you > 0, does: lower moves of you by 1; set wound of you to 1 }
  blow: { needs: moves of you > 0, does: lower moves of you by 1; raise dealt of you by 5 * wound of you }
  rest: { passes: true, does: end turn }
flow: |
  during turn, repeat forever, offer jab or wind or blow or rest
  if dealt of you = 5, win
  lose`,
    { planner: "prefer: do rest where dealt of you > 9\notherwise: lookahead" },
  );

  it("finds a run of moves that greedy does not", () => {
    expect([winRate(game, ["planner"], 10), winRate(game, ["greedy"], 10)]).toEqual([1, 0]);
  });
});

describe("a script", () => {
  const game = tinyGame(
    `
stats: { points: { of: player } }
score: points of you
flow: |
  choose 1 of numbers from 1 to 9 as first_guess
  either raise points of you by 1, or nothing, or nothing
  choose 1 of numbers from 1 to 2 as last_guess
  if first_guess = 7 and points of you = 1, win
  lose`,
    {
      seven: "prefer: choose first_guess where it = 7",
      careful: "prefer: choose first_guess where it = 7\notherwise: greedy",
      greedy: "prefer: choose first_guess where it = 3",
    },
  );

  it("leaves what it has no line for to its `otherwise`", () => {
    expect(winRate(game, ["careful"], 20)).toBe(1);
    expect(winRate(game, ["seven"], 200)).toBeCloseTo(1 / 3, 0.7);
  });

  it("takes the place of a built-in bot of its name", () => {
    expect(new Set(choices(createBot(game, "greedy", "a"), game.simulate(), 10))).toEqual(new Set([2]));
  });

  it.each([
    ["gredy", 'unknown bot "gredy"; did you mean "greedy"?'],
    ["sevem", 'did you mean "seven"?'],
    ["toString", "unknown bot"],
    ...["search:", "search:0", "search:1.5", "search:-3", "search:many", "search:1000001"].map((name) => [
      name,
      `in the bot "${name}", the iterations must be a whole number from 1 to 1000000`,
    ]),
  ])("is listed with the other bots when %s is refused", (name, message) => {
    expect(() => createBot(game, name, "seed")).toThrow(message);
    expect(() => createBot(game, name, "seed")).toThrow(
      /the bots are random, greedy, search, (?=.*seven)(?=.*careful)/,
    );
  });
});
