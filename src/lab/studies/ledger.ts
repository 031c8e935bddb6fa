// What is kept of a study's runs. It is plain JSON, its size does not grow with them, and ledgers merge in any order.

import type { Simulation } from "../../engine/api.types.ts";
import type { FaultReport } from "../report.ts";
import { seedOfRun } from "../runner.ts";
import { addIncident, type Incident } from "../tally.ts";

/** The run in which something was highest. Of equals, the earliest. */
export interface Mark {
  readonly value: number;
  readonly run: number;
  readonly note?: string | undefined;
}

export interface Ledger {
  runs: number;
  /** A run may play several matches. */
  matches: number;
  readonly sums: Record<string, number>;
  readonly marks: Record<string, Mark>;
  /** They count matches. */
  readonly incidents: Record<string, Incident>;
}

export const emptyLedger = (): Ledger => ({ runs: 0, matches: 0, sums: {}, marks: {}, incidents: {} });

/** Every key has a space, so that none is the name of something that all objects have. */
export const keyOf = (group: string, ...parts: readonly [string | number, ...(string | number)[]]): string =>
  `${group} ${parts.join(" ")}`;

export function add({ sums }: Ledger, key: string, amount: number = 1): void {
  sums[key] = (sums[key] ?? 0) + amount;
}

export const sumOf = ({ sums }: Ledger, key: string): number => sums[key] ?? 0;

/** The sums whose keys are in a group, by the rest of the key. */
export function sumsIn({ sums }: Ledger, group: string): Map<string, number> {
  const own = Object.entries(sums).filter(([key]) => key.startsWith(`${group} `));
  return new Map(own.sort(([a], [b]) => (a < b ? -1 : 1)).map(([key, sum]) => [key.slice(group.length + 1), sum]));
}

export function mark({ marks }: Ledger, key: string, next: Mark): void {
  const known = marks[key];
  if (!known || next.value > known.value || (next.value === known.value && next.run < known.run)) marks[key] = next;
}

/** Counts a match that has stopped, and any faulty rule that it met. */
export function countMatch(ledger: Ledger, run: number, { outcome, loop }: Simulation): void {
  ledger.matches++;
  if (outcome?.fault) addIncident(ledger.incidents, { type: "failure", runs: 1, firstRun: run, fault: outcome.fault });
  if (loop) addIncident(ledger.incidents, { type: "loop", runs: 1, firstRun: run, fault: loop });
}

export function mergeInto(total: Ledger, part: Ledger): void {
  total.runs += part.runs;
  total.matches += part.matches;
  for (const [key, sum] of Object.entries(part.sums)) add(total, key, sum);
  for (const [key, highest] of Object.entries(part.marks)) mark(total, key, highest);
  for (const incident of Object.values(part.incidents)) addIncident(total.incidents, incident);
}

export function faultsIn({ incidents }: Ledger, seed: string): FaultReport[] {
  return Object.entries(incidents)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, { type, runs, firstRun, fault }]) => ({ type, runs, seed: seedOfRun(seed, firstRun), ...fault }));
}
