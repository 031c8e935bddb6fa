// @ts-check
// Installs and builds, each only if it is out of date. It runs before anything is installed, so it is plain JavaScript.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";

const BUILD_INPUTS = [
  "src",
  "package.json",
  "package-lock.json",
  "tsdown.config.ts",
  "vite.config.ts",
  "vite.studio.config.ts",
  "scripts/inline-reads.ts",
  "scripts/studio-data.ts",
  "scripts/table-files.ts",
  "games",
  "library",
];
const BUILD_OUTPUTS = [
  "dist/cli.js",
  "dist/index.js",
  "dist/browser.js",
  "dist/sim-worker.js",
  "dist/study-worker.js",
  "dist/queue-thread.js",
  "dist/server.js",
  "dist/bot-thread.js",
  "dist/sqlite-thread.js",
  "dist/web/index.html",
  "dist/studio/index.html",
];

/**
 * When a file, or anything in a folder but its tests, last changed. 0 if it is missing.
 * @param {string} path
 * @returns {number}
 */
function changedAt(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats === undefined || /\.test\.tsx?$/.test(path)) return 0;
  if (!stats.isDirectory()) return stats.mtimeMs;
  return Math.max(stats.mtimeMs, ...readdirSync(path).map((name) => changedAt(join(path, name))));
}

/**
 * @param {string} command
 * @returns {void}
 */
function run(command) {
  console.error(`> ${command}`);
  // On Windows npm is a batch file, which only a shell can start.
  const { status } = spawnSync(command, { shell: true, stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}

// npm runs `prepare` from inside an install, and twice for a git URL.
const installed = process.argv.includes("--installed");
if (!installed && changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")) {
  const install = existsSync("node_modules") ? "install --no-save" : "ci";
  run(`npm ${install} --include=dev --ignore-scripts --no-audit --no-fund`);
}
if (Math.min(...BUILD_OUTPUTS.map(changedAt)) < Math.max(...BUILD_INPUTS.map(changedAt))) run("npm run build");
