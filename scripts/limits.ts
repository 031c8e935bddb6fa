// Tries each limit from just below and from just past, in a heap of 512 MB, and prints what fails as JSON.
// Usage: tsx scripts/limits.ts [LIMIT... | --quick]. With --quick, the slow cases are tried only from past their limits.
import { spawnSync } from "node:child_process";
import { figureOf, LIMITS, type Limit } from "../src/lang/limits.ts";
import { CASES, ENGINE_CASES } from "../tests/limits/cases.ts";

const SMALL_HEAP = "--max-old-space-size=512";
/** A case for a larger limit has an overhead of its own, so it is tried at 99%. */
const LARGEST_EXACT = 50_000;

const isLimit = (name: string): name is Limit => name in LIMITS;
const trials = [
  ...Object.keys(LIMITS)
    .filter(isLimit)
    .map((name) => {
      const most = LIMITS[name];
      const works = most > LARGEST_EXACT ? most * 0.99 : most;
      return { name, works, fails: most + 1, says: figureOf(name), ...CASES[name] };
    }),
  ...Object.entries(ENGINE_CASES).map(([name, each]) => ({ name, slow: false, ...each })),
];
const given = process.argv.slice(2);
const quick = given.includes("--quick");

// The engine keeps the last game that it ran, so each slow case gets a process of its own.
if (!process.execArgv.includes(SMALL_HEAP)) {
  const command = [SMALL_HEAP, ...process.execArgv, ...process.argv.slice(1, 2)];
  const runs = (given.length > 0 ? given : trials.map(({ name }) => name)).map((name) =>
    spawnSync(process.execPath, [...command, name], { stdio: "inherit" }),
  );
  process.exit(runs.every(({ status }) => status === 0) ? 0 : 1);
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

const wanted = trials.filter(({ name }) => quick || given.includes(name));
if (wanted.length === 0) failures.push(`name a limit: ${trials.map(({ name }) => name).join(", ")}`);
for (const { name, run, says, slow, works, fails } of wanted) {
  const past = refusalOf(`past ${name}`, () => run(fails));
  if (!past?.includes(says)) failures.push(`past ${name}: ${past ?? "it is not refused"}`);
  const below = slow && quick ? undefined : refusalOf(`below ${name}`, () => run(works));
  if (below !== undefined) failures.push(`below ${name}: ${below}`);
}
console.log(JSON.stringify({ failures, seconds }));
for (const failure of failures) console.error(failure);
process.exitCode = failures.length > 0 ? 1 : 0;
