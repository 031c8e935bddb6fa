// The rooms' end of `sqlite-thread.ts`.
import { Piscina } from "piscina";
import { packagePath } from "../../node/index.ts";
import { Refused } from "../../online/refused.ts";
import type { Answer, Call } from "./sqlite-thread.ts";
import type { Store } from "./store.ts";

export async function openSqliteStore(folder: string): Promise<Store> {
  const thread = new Piscina({
    filename: packagePath("dist", "sqlite-thread.js"),
    workerData: folder,
    minThreads: 1,
    maxThreads: 1,
    // Writes must reach the thread together to share a transaction, and it must not sleep while one is under way.
    concurrentTasksPerWorker: Number.MAX_SAFE_INTEGER,
    atomics: "disabled",
    recordTiming: false,
  });
  const remote =
    (method: Call["method"]) =>
    async <Result>(...args: unknown[]): Promise<Result> => {
      const answer: Answer<Result> = await thread.run({ method, args } satisfies Call);
      if ("result" in answer) return answer.result;
      const { refusal, cause } = answer;
      throw new Refused(refusal.code, refusal.message, { cause: cause && new Error(cause) });
    };
  const store: Store = {
    ping: remote("ping"),
    addRules: remote("addRules"),
    rules: remote("rules"),
    add: remote("add"),
    write: remote("write"),
    match: remote("match"),
    history: remote("history"),
    claim: remote("claim"),
    quickMatch: remote("quickMatch"),
    matchesOf: remote("matchesOf"),
    countUnfinished: remote("countUnfinished"),
    overdue: remote("overdue"),
    removeUnstarted: remote("removeUnstarted"),
    close: () => remote("close")<void>().finally(() => thread.destroy()),
  };
  await store.ping().catch(async (error: unknown) => {
    await thread.destroy();
    throw error;
  });
  return store;
}
