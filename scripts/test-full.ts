// Runs every suite, also after one has failed. With REPORT_DIR set, each writes a JSON report there.
// `--skip-quick` is for a caller that has just run `npm test`.
import { spawnSync } from "node:child_process";
import { join } from "node:path";

const reports = process.env.REPORT_DIR;

function passes(command: string, env: Readonly<Record<string, string>> = {}): boolean {
  return spawnSync(command, { shell: true, stdio: "inherit", env: { ...process.env, ...env } }).status === 0;
}

const results = [
  process.argv.includes("--skip-quick") || passes("vitest run --project quick"),
  passes("vitest run --project full", { REPORT_NAME: "full" }),
  reports === undefined
    ? passes("playwright test")
    : passes("playwright test --reporter=list,json", { PLAYWRIGHT_JSON_OUTPUT_FILE: join(reports, "playwright.json") }),
];
process.exitCode = results.every(Boolean) ? 0 : 1;
