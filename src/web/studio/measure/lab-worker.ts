// The lab's studies, played and reported off the page's thread. `site` is the address that word lists lie beside.
import { expose } from "comlink";
import { replayMatch, resumeMatch } from "../../../engine/index.ts";
import { Laboratory } from "../../../lab/balance/laboratory.ts";
import { type QuickReport, reportQuickly } from "../../../lab/balance/quick.ts";
import { reportBalance } from "../../../lab/balance/report.ts";
import type { BalanceReport } from "../../../lab/balance/report.types.ts";
import { createBalanceStudies } from "../../../lab/balance/studies/studies.ts";
import { emptyLedger, type Ledger } from "../../../lab/studies/ledger.ts";
import type { Results } from "../../../lab/studies/schedule.ts";
import type { Study, Task, Version, Workshop } from "../../../lab/studies/study.types.ts";
import { playTask } from "../../../lab/studies/tasks.ts";
import { withWordList } from "../../match/word-lists.ts";

/** `Results`, in a form that can be sent. */
export type SentResults = Omit<Results, "ledgerOf"> & { readonly ledgers: ReadonlyMap<string, Ledger> };

const resultsOf = ({ ledgers, ...rest }: SentResults): Results => ({
  ...rest,
  ledgerOf: (study) => ledgers.get(study) ?? emptyLedger(),
});

const atSite = <Result>(site: string, work: () => Result): Promise<Result> => withWordList(work, () => undefined, site);

/** A worker serves one job, so all that it is asked is about one version. */
let laboratory: Laboratory | undefined;

async function labFor(version: Version, site: string): Promise<Laboratory> {
  laboratory ??= await atSite(site, () => new Laboratory(version));
  return laboratory;
}

/** The viewer plays a save on the page's own thread, which may be held up for this long. */
const LONGEST_REPLAY = 1500;
/** Some tens of thousands of cards. */
const LARGEST_SAVE = 5e6;

function timeOf(work: () => unknown): number {
  const began = performance.now();
  work();
  return performance.now() - began;
}

const labWorker = {
  /** Whether a match that met a faulty rule can be watched without freezing the page. */
  isWatchable: (save: string, site: string): Promise<boolean> =>
    atSite(site, () => {
      if (save.length > LARGEST_SAVE) return false;
      const compiling = timeOf(() => resumeMatch(save));
      return timeOf(() => replayMatch(save)) - compiling < LONGEST_REPLAY;
    }),
  play: (task: Task, site: string): ReturnType<Workshop["play"]> => atSite(site, () => playTask(task)),
  async studies(version: Version, site: string): Promise<Pick<Study, "id" | "share">[]> {
    return createBalanceStudies(await labFor(version, site)).map(({ id, share }) => ({ id, share }));
  },
  async reportQuickly(version: Version, site: string, results: SentResults, command: string): Promise<QuickReport> {
    return reportQuickly(await labFor(version, site), resultsOf(results), command);
  },
  async reportBalance(version: Version, site: string, results: SentResults, command: string): Promise<BalanceReport> {
    const lab = await labFor(version, site);
    return reportBalance(lab, createBalanceStudies(lab), resultsOf(results), command);
  },
};

export type LabWorker = typeof labWorker;

expose(labWorker);
