import type { Fault } from "../engine/view.types.ts";
import type { Played } from "./batches.ts";
import { formatDigest } from "./digest.ts";
import { type Runner, seedOfRun } from "./runner.ts";
import { wilsonInterval } from "./statistics.ts";
import type { Incident } from "./tally.ts";

interface SeatReport {
  readonly bot: string;
  readonly wins: number;
  readonly winRate: number;
  readonly interval: readonly [low: number, high: number];
}

export interface FaultReport extends Fault {
  readonly type: Incident["type"];
  readonly runs: number;
  /** The seed of the earliest of those runs. */
  readonly seed: string;
}

export interface SimulationReport {
  readonly seed: string;
  readonly runs: number;
  readonly decisions: number;
  readonly seconds: number;
  readonly seats: readonly SeatReport[];
  readonly draws: number;
  readonly meanTurns: number;
  readonly meanDecisions: number;
  readonly digest: string;
  /** Runs that a faulty rule ended. */
  readonly failedRuns: number;
  /** Runs in which a runaway chain was cut short. */
  readonly loopedRuns: number;
  readonly faults: readonly FaultReport[];
}

export function reportOn(
  { setup: { seed }, botNames }: Runner,
  { tally, startedAt, endedAt }: Played,
): SimulationReport {
  const { runs, decisions, draws } = tally;
  const faults = Object.values(tally.incidents)
    .sort((a, b) => a.firstRun - b.firstRun || (a.type === "failure" ? -1 : 1))
    .map(({ type, runs, firstRun, fault }) => ({ type, runs, seed: seedOfRun(seed, firstRun), ...fault }));
  const runsWith = (type: Incident["type"]): number =>
    faults.reduce((sum, fault) => sum + (fault.type === type ? fault.runs : 0), 0);
  return {
    seed,
    runs,
    decisions,
    seconds: (endedAt - startedAt) / 1000,
    seats: botNames.map((bot, seat) => {
      const wins = tally.wins[seat] ?? 0;
      return { bot, wins, winRate: wins / runs, interval: wilsonInterval(wins, runs) };
    }),
    draws,
    meanTurns: tally.turns / runs,
    meanDecisions: decisions / runs,
    digest: formatDigest(tally.digest),
    failedRuns: runsWith("failure"),
    loopedRuns: runsWith("loop"),
    faults,
  };
}
