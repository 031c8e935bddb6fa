// One server process under steady load, beside bare echo rooms under the same. docs/hosting.md gives the method.
import { mkdtempSync, readdirSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { parseArgs } from "node:util";
import { formatTable } from "../../src/cli/output.ts";
import { FOR_MACHINES, launch, launchServer, readMetrics } from "../../src/server/process.testing.ts";
import { echoTable, gameTable, type Table } from "./tables.ts";

const { values } = parseArgs({
  options: {
    matches: { type: "string", default: "1000" },
    seconds: { type: "string", default: "300" },
    games: { type: "string", default: "market,sigil,stacks,tavern" },
  },
});
const [MATCHES, SECONDS, GAMES] = [Number(values.matches), Number(values.seconds), values.games.split(",")];
const PERIOD = 2000;
const ECHO_SECONDS = Math.min(60, SECONDS);
const OPENED_AT_ONCE = 20;
const MEGABYTE = 1024 * 1024;
const MOST_MEGABYTES = 1024;

interface Load {
  /** Milliseconds, in the order of their answers. */
  readonly latencies: number[];
  /** How long after its time each action was sent, in the same order. It grows if the server falls behind. */
  readonly delays: number[];
  errors: number;
}

async function openTables(open: (index: number) => Promise<Table>): Promise<Table[]> {
  const tables: Table[] = [];
  while (tables.length < MATCHES) {
    const length = Math.min(OPENED_AT_ONCE, MATCHES - tables.length);
    tables.push(...(await Promise.all(Array.from({ length }, (_, index) => open(tables.length + index)))));
  }
  return tables;
}

/** Each table acts on a timetable of its own, whatever the server does. */
async function keepBusy(tables: readonly Table[], seconds: number): Promise<Load> {
  const load: Load = { latencies: [], delays: [], errors: 0 };
  const start = performance.now();
  async function run(table: Table, index: number): Promise<void> {
    for (let due = start + (index * PERIOD) / tables.length; due < start + seconds * 1000; due += PERIOD) {
      await pause(Math.max(0, due - performance.now()));
      const delay = performance.now() - due;
      try {
        load.latencies.push(await table.act());
        load.delays.push(delay);
      } catch (error) {
        if (load.errors++ === 0) console.error(error);
      }
    }
  }
  await Promise.all(tables.map(run));
  for (const table of tables) load.errors += table.losses();
  return load;
}

function quantile(numbers: readonly number[], share: number): number {
  return numbers.toSorted((a, b) => a - b)[Math.floor(share * (numbers.length - 1))] ?? Number.NaN;
}

const SHARES = [0.5, 0.9, 0.99, 1];
const row = (name: string, { latencies, errors }: Load): string[] => [
  name,
  `${latencies.length}`,
  `${errors}`,
  ...SHARES.map((share) => quantile(latencies, share).toFixed(1)),
];

async function measureEcho(): Promise<Load> {
  const server = await launch(["--import", "tsx", join(import.meta.dirname, "echo.ts")]);
  try {
    const tables = await openTables(() => echoTable(server.url));
    const load = await keepBusy(tables, ECHO_SECONDS);
    for (const table of tables) table.leave();
    return load;
  } finally {
    await server.stop("SIGKILL");
  }
}

async function measureServer(data: string, echo: Load): Promise<boolean> {
  const rooms = ["--limit", `rooms=${2 * MATCHES}`];
  const server = await launchServer([...GAMES, "--data", data, "--port", "0", ...FOR_MACHINES, ...rooms]);
  const read = async (name: string): Promise<number> => (await readMetrics(server.url))[name] ?? Number.NaN;
  const samples: Record<string, number>[] = [];
  let sampling: NodeJS.Timeout | undefined;
  try {
    const tables = await openTables((index) => gameTable(server.url, GAMES[index % GAMES.length] ?? ""));
    const before = await readMetrics(server.url);
    sampling = setInterval(() => readMetrics(server.url).then((sample) => samples.push(sample), console.error), PERIOD);
    const load = await keepBusy(tables, SECONDS);
    clearInterval(sampling);
    const after = await readMetrics(server.url);
    for (const table of tables) table.leave();

    const grown = (name: string): number => (after[name] ?? 0) - (before[name] ?? 0);
    const peak = (name: string): number => Math.max(...samples.map((sample) => sample[name] ?? Number.NaN));
    const actions = load.latencies.length;
    const megabytes = peak("process_resident_memory_bytes") / MEGABYTE;
    const lastDelay = quantile(load.delays.slice(-Math.ceil(actions / 5)), 0.99);
    const disk = readdirSync(data).reduce((sum, file) => sum + statSync(join(data, file)).size, 0);
    const times = SHARES.map((share) => (quantile(load.latencies, share) / quantile(echo.latencies, share)).toFixed(1));
    console.log(`${MATCHES} matches of ${GAMES.join(", ")}, each acting every ${PERIOD / 1000} s for ${SECONDS} s\n`);
    console.log(
      formatTable([
        ["", "Actions", "Errors", "Median ms", "90%", "99%", "Worst"],
        row("Bare echo room", echo),
        row("Cardwright", load),
        ["Times the echo", "", "", ...times],
      ]),
    );
    console.log(`\nPeak memory: ${megabytes.toFixed(0)} MB. Peak backlog: ${peak("cardwright_backlog")}.`);
    console.log(`In the last fifth, 99% of actions were sent within ${lastDelay.toFixed(0)} ms of their time.`);
    console.log(
      `${((100 * grown("cardwright_hurried_total")) / actions).toFixed(0)}% of actions were told under strain.`,
    );
    const each = (amount: number): string => (amount / actions).toFixed(2);
    console.log(
      `An action takes ${each(grown("process_cpu_seconds_total") * 1000)} ms of CPU, ` +
        `${each(grown("cardwright_sent_bytes_total") / 1024)} KB of network and ${each(disk / 1024)} KB of disk.`,
    );

    for (let waited = 0; waited < 130 && (await read("cardwright_rooms")) > 0; waited++) await pause(1000);
    const left = await read("cardwright_rooms");
    console.log(`Once idle: ${left} rooms, and ${await read("cardwright_matches_in_memory")} matches in memory.`);
    const isQuiet = !server.log().includes('"level":"error"');
    return load.errors === 0 && isQuiet && megabytes < MOST_MEGABYTES && lastDelay < PERIOD / 4 && left === 0;
  } finally {
    clearInterval(sampling);
    await server.stop();
  }
}

const data = mkdtempSync(join(tmpdir(), "cardwright-bench-"));
try {
  const met = await measureServer(data, await measureEcho());
  console.log(
    met ? "\nTargets met." : "\nMISSED: no error, no growing backlog, under 1 GB, and no room left when idle.",
  );
  process.exitCode = met ? 0 : 1;
} finally {
  rmSync(data, { recursive: true, force: true });
}
