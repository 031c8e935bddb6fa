// The balance lab's plain matches alone. They are the matches that `sim` plays.
import type { FaultReport } from "../report.ts";
import { faultsIn } from "../studies/ledger.ts";
import type { Results } from "../studies/schedule.ts";
import type { Laboratory } from "./laboratory.ts";
import { oddRunsIn } from "./report.ts";
import type { BalanceReport } from "./report.types.ts";
import { reportMatches } from "./studies/matches.ts";

export type QuickReport = ReturnType<typeof reportMatches> &
  Pick<BalanceReport, "runs" | "interrupted" | "command" | "oddRuns"> & { readonly faults: readonly FaultReport[] };

export function reportQuickly(lab: Laboratory, results: Results, command: string): QuickReport {
  const ledger = results.ledgerOf("matches");
  const matches = reportMatches(lab, ledger);
  return {
    ...matches,
    command,
    runs: ledger.runs,
    interrupted: results.interrupted,
    faults: faultsIn(ledger, lab.setup.seed),
    oddRuns: oddRunsIn(lab, ledger, matches.length.unit),
  };
}
