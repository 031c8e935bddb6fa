// Tries each limit from just below and from just past, in a heap of 512 MB, and prints what fails as JSON.
// Usage: tsx scripts/limits.ts [--quick]. With --quick, the slow cases are tried only from past their limits.
import { spawnSync } from "node:child_process";
import { figureOf, LIMITS, type Limit } from "../src/lang/limits.ts";
import { CASES, type Case, ENGINE_CASES } from "../tests/limits/cases.ts";

const SMALL_HEAP = "--max-old-space-size=512";
/** A case for a larger limit has an overhead of its own, so it is tried at 99%. */
const LARGEST_EXACT = 50_000;

if (!process.execArgv.includes(SMALL_HEAP)) {
  const command = [SMALL_HEAP, ...process.execArgv, ...process.argv.slice(1)];
  process.exit(spawnSync(process.execPath, command, { stdio: "inherit" }).status ?? 1);
}

const failures: string[] = [];
const seconds: Record<string, number> = {};

function refusalOf(name: string, work: () => unknown): string | undefined {
  const start = process.cpuUsage();
  try {
    work();
    return undefined;
  } catch (error) {
    return `${error}`.slice(0, 300);
  } finally {
    seconds[name] = Math.round(process.cpuUsage(start).user / 1e5) / 10;
  }
}

function tryBothSides(name: string, { run, says, slow }: Case & { says: string }, works: number, fails: number): void {
  const past = refusalOf(`past ${name}`, () => run(fails));
  if (!past?.includes(says)) failures.push(`past ${name}: ${past ?? "it is not refused"}`);
  const below = slow && process.argv.includes("--quick") ? undefined : refusalOf(`below ${name}`, () => run(works));
  if (below !== undefined) failures.push(`below ${name}: ${below}`);
}

const isLimit = (name: string): name is Limit => name in LIMITS;
for (const limit of Object.keys(LIMITS).filter(isLimit)) {
  const most = LIMITS[limit];
  tryBothSides(limit, { says: figureOf(limit), ...CASES[limit] }, most > LARGEST_EXACT ? most * 0.99 : most, most + 1);
}
for (const [name, each] of Object.entries(ENGINE_CASES)) tryBothSides(name, each, each.works, each.fails);
console.log(JSON.stringify({ failures, seconds }));
for (const failure of failures) console.error(failure);
process.exitCode = failures.length > 0 ? 1 : 0;
