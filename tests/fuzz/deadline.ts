import { runInNewContext } from "node:vm";

/** Throws if the work hangs. No timer could tell, since the engine never yields. */
export function within(seconds: number, work: () => void): void {
  runInNewContext("work()", { work }, { timeout: 1000 * seconds });
}
