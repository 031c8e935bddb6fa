import { describe, expect, it } from "vitest";
import type { CompiledGame } from "../engine/api.types.ts";
import { OptionError, replayMatch } from "../engine/index.ts";
import { playBatch, playRuns } from "./batches.ts";
import { NIM, skirmish, tinyGame } from "./games.testing.ts";
import { reportOn, type SimulationReport } from "./report.ts";
import { Runner, type Setup } from "./runner.ts";

const RANDOM: Setup = { seed: "random", bots: ["random"] };

async function simulate(game: CompiledGame, setup: Setup, runs: number, lanes = 1): Promise<SimulationReport> {
  const runners = Array.from({ length: lanes }, () => new Runner(game, setup));
  let turn = 0;
  const played = await playRuns(runs, { lanes, play: (batch) => playBatch(runners[turn++ % lanes], batch) });
  return reportOn(new Runner(game, setup), played);
}

describe("a simulation", () => {
  it.each(["random", "greedy"])("of %s play does not depend on how its runs are shared out", async (bot) => {
    const setup = { seed: "lanes", bots: [bot] };
    const { seconds: _, ...alone } = await simulate(skirmish, setup, 40);
    expect(await simulate(skirmish, setup, 40, 3)).toMatchObject(alone);
    expect((await simulate(skirmish, { ...setup, seed: "other" }, 40)).digest).not.toBe(alone.digest);
  });

  it("saves the very match that it counts", () => {
    const runner = new Runner(skirmish, { seed: "saved", bots: ["greedy"], params: { maxHp: 30 } });
    const { simulation, options } = replayMatch(runner.save(3));
    const { decisions, turns } = runner.tally(3, 1);
    expect(options).toMatchObject({ seed: "saved/3", params: { maxHp: 30 } });
    expect([simulation.decisions, simulation.turns]).toEqual([decisions, turns]);
  });

  it("gives each seat its own bot", async () => {
    const { seats, draws } = await simulate(tinyGame(NIM), { seed: "seats", bots: ["random", "greedy"] }, 2_000);
    expect(seats.map(({ bot }) => bot)).toEqual(["random", "greedy"]);
    expect(seats[0].wins + seats[1].wins).toBe(2_000);
    expect(seats[1].interval[0]).toBeGreaterThan(0.5);
    expect(draws).toBe(0);
  });

  it("refuses a number of bots that is neither one nor one a seat", () => {
    expect(() => new Runner(tinyGame(NIM), { seed: "a", bots: ["random", "random", "random"], players: 2 })).toThrow(
      OptionError,
    );
  });

  it("counts draws apart from wins and losses", async () => {
    const { seats, draws } = await simulate(tinyGame("flow: |\n  either win\n  or lose\n  or tie"), RANDOM, 3_000);
    expect(seats[0].winRate).toBeCloseTo(1 / 3, 1);
    expect(draws / 3_000).toBeCloseTo(1 / 3, 1);
  });

  it("plays on past a fault that few runs meet", async () => {
    const game = tinyGame(
      "caps: { resolutions: 20 }\nverbs: { ring: {} }\nrules: after ring, ring\nflow: |\n  choose 1 of [1, 2, 3, 4, 5, 6] as n\n  if n = 1, ring\n  may win",
    );
    const { runs, loopedRuns, failedRuns } = await simulate(game, RANDOM, 600, 2);
    expect([runs, failedRuns]).toEqual([600, 0]);
    expect(loopedRuns / runs).toBeCloseTo(1 / 6, 1);
  });

  it("counts the runs that a faulty rule ended, with its place and a seed that shows it", async () => {
    const game = tinyGame("flow: |\n  may win\n  repeat forever, nothing");
    const { failedRuns, seats, draws, faults } = await simulate(game, RANDOM, 20, 2);
    expect(failedRuns).toBeGreaterThan(0);
    expect([seats[0].wins + failedRuns, draws]).toEqual([20, 0]);
    expect(faults).toMatchObject([{ type: "failure", runs: failedRuns, file: "game.yaml", line: 3 }]);
    const run = Number(faults[0].seed.split("/")[1]);
    expect(new Runner(game, RANDOM).tally(0, run + 1).wins).toEqual([run]);
  });
});
