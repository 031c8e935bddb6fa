import { defineConfig, type UserConfig } from "tsdown";
import { inlineReads } from "./scripts/inline-reads.ts";

/**
 * Each entry is one file with no shared chunks. V8 folds a module's own top-level constants into the engine's hot path,
 * but not those that it imports.
 */
export function singleFile(name: string, source: string): UserConfig {
  return {
    entry: { [name]: source },
    platform: "node",
    target: "node20.19",
    fixedExtension: false,
    dts: false,
    // The builds share a folder, with each other and with the table.
    clean: false,
    logLevel: "warn",
    plugins: [inlineReads],
    checks: { pluginTimings: false },
    outputOptions: { codeSplitting: false, topLevelVar: false },
  };
}

function publicEntry(name: string, source: string): UserConfig {
  return { ...singleFile(name, source), dts: true, outputOptions: { topLevelVar: false } };
}

export default defineConfig([
  publicEntry("index", "src/api/node.ts"),
  { ...publicEntry("browser", "src/api/browser.ts"), platform: "browser" },
  singleFile("cli", "src/cli/main.ts"),
  singleFile("sim-worker", "src/lab/node/sim-worker.ts"),
  singleFile("server", "src/server/index.ts"),
  singleFile("bot-thread", "src/server/bots/thread.ts"),
  singleFile("sqlite-thread", "src/server/storage/sqlite-thread.ts"),
  singleFile("study-worker", "src/lab/node/study-worker.ts"),
  singleFile("queue-thread", "src/cli/queue-thread.ts"),
]);
