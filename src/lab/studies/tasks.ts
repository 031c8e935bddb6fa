// Plays tasks on this thread.
import { Laboratory } from "../balance/laboratory.ts";
import { createBalanceStudies } from "../balance/studies/studies.ts";
import { createComparison } from "../compare/study.ts";
import { emptyLedger } from "./ledger.ts";
import type { Entry, Inquiry, Study, Task, Workshop } from "./study.types.ts";

let latest: { readonly key: string; readonly studies: readonly Study[] } | undefined;

export function createStudies(inquiry: Inquiry): readonly Study[] {
  return inquiry.type === "balance"
    ? createBalanceStudies(new Laboratory(inquiry))
    : [createComparison(inquiry.versions)];
}

/** Compiling takes far longer than a task, so the studies of the latest inquiry are kept. */
export function playTask(task: Task): Entry {
  const key = JSON.stringify(task.inquiry);
  if (latest?.key !== key) latest = { key, studies: createStudies(task.inquiry) };
  return playStudy(latest.studies, task);
}

export function playStudy(studies: readonly Study[], { study: id, first, count }: Omit<Task, "inquiry">): Entry {
  const study = studies.find((each) => each.id === id);
  if (!study) throw new RangeError(`there is no study called ${id}`);
  const ledger = emptyLedger();
  const began = performance.now();
  for (let run = first; run < first + count; run++) study.play(run, ledger);
  ledger.runs = count;
  return { ledger, milliseconds: performance.now() - began };
}

export const THIS_THREAD: Workshop = {
  lanes: 1,
  async play(task) {
    // Lets a request to stop be heard between tasks.
    await new Promise((resolve) => setTimeout(resolve));
    return playTask(task);
  },
};
