// What is kept of many runs. It is plain JSON, its size does not grow with them, and tallies merge in any order.
import type { Simulation } from "../engine/api.types.ts";
import type { Fault } from "../engine/view.types.ts";
import { formatPlace } from "../lang/problems.ts";
import { addToDigest, type Digest, emptyDigest, mergeDigests } from "./digest.ts";

/** All the runs in which one rule went wrong, with the earliest as the example. */
export interface Incident {
  /** A `failure` ended the match. A `loop` was cut short, and the match went on. */
  readonly type: "failure" | "loop";
  readonly runs: number;
  readonly firstRun: number;
  readonly fault: Fault;
}

export interface Tally {
  runs: number;
  decisions: number;
  turns: number;
  draws: number;
  /** By seat. */
  readonly wins: number[];
  readonly digest: Digest;
  /** By type and place. */
  readonly incidents: Record<string, Incident>;
}

const MAX_SEATS = 8;
const FAILED = 1 << (2 * MAX_SEATS);

export function emptyTally(seats: number): Tally {
  const wins = new Array<number>(seats).fill(0);
  return { runs: 0, decisions: 0, turns: 0, draws: 0, wins, digest: emptyDigest(), incidents: {} };
}

export function addIncident(incidents: Record<string, Incident>, incident: Incident): void {
  const key = `${incident.type} ${formatPlace(incident.fault)}`;
  const known = incidents[key];
  const earliest = known !== undefined && known.firstRun < incident.firstRun ? known : incident;
  incidents[key] = { ...earliest, runs: incident.runs + (known?.runs ?? 0) };
}

/** Nobody won, though not all lost. */
export function isDraw({ outcome, players }: Pick<Simulation, "outcome" | "players">): boolean {
  return outcome !== undefined && !outcome.fault && outcome.winners.length === 0 && outcome.losers.length < players;
}

export function recordRun(tally: Tally, run: number, { outcome, players, loop, turns, decisions }: Simulation): void {
  if (outcome === undefined) throw new Error(`run ${run} stopped before its end`);
  // One bit for each seat that won, one for each that lost, and one for a fault.
  let result = 0;
  for (const seat of outcome.winners) {
    result |= 1 << seat;
    tally.wins[seat] = (tally.wins[seat] ?? 0) + 1;
  }
  for (const seat of outcome.losers) result |= 1 << (MAX_SEATS + seat);
  if (outcome.fault !== undefined) {
    result |= FAILED;
    addIncident(tally.incidents, { type: "failure", runs: 1, firstRun: run, fault: outcome.fault });
  }
  if (loop !== undefined) addIncident(tally.incidents, { type: "loop", runs: 1, firstRun: run, fault: loop });
  if (isDraw({ outcome, players })) tally.draws++;
  tally.runs++;
  tally.turns += turns;
  tally.decisions += decisions;
  addToDigest(tally.digest, run, result, turns, decisions);
}

export function mergeTallies(a: Tally, b: Tally): Tally {
  const incidents = { ...a.incidents };
  for (const incident of Object.values(b.incidents)) addIncident(incidents, incident);
  return {
    runs: a.runs + b.runs,
    decisions: a.decisions + b.decisions,
    turns: a.turns + b.turns,
    draws: a.draws + b.draws,
    wins: a.wins.map((wins, seat) => wins + (b.wins[seat] ?? 0)),
    digest: mergeDigests(a.digest, b.digest),
    incidents,
  };
}
