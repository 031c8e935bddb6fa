import { defineConfig } from "tsdown";
import { singleFile } from "../tsdown.config.ts";

const ENTRIES = {
  run: "run.ts",
  load: "load.ts",
  "report-memory": "report-memory.ts",
  cardwright: "contenders/cardwright.ts",
  "boardgame-io": "contenders/boardgame-io.ts",
  "cardwright-search": "contenders/cardwright-search.ts",
  "boardgame-io-search": "contenders/boardgame-io-search.ts",
  "hard-coded": "contenders/hard-coded.ts",
};

// This folder has no package.json of its own, which is how the package's root is still found from bench/dist.
export default defineConfig(
  Object.entries(ENTRIES).map(([name, source]) => ({
    ...singleFile(name, `bench/${source}`),
    cwd: `${import.meta.dirname}/..`,
    outDir: "bench/dist",
    deps: { skipNodeModulesBundle: true },
  })),
);
