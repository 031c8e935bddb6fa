/** @type {import("knip").KnipConfig} */
export default {
  entry: [
    "src/{api/node,api/browser,cli/main,cli/queue-thread,lab/node/sim-worker,lab/node/study-worker,server/index,server/bots/thread,server/storage/sqlite-thread}.ts",
    "src/web/{main.tsx,match/bot-worker.ts,offline/service-worker.ts}",
    "src/web/studio/{**/main.tsx,**/*-worker.ts}",
    "scripts/*.{js,ts}",
    "bench/{run,load,report-memory}.ts",
    "bench/server/{run,echo}.ts",
    "bench/contenders/{cardwright,boardgame-io,hard-coded,*-search}.ts",
  ],
  project: ["{src,bench,scripts,tests}/**/*.{js,ts,tsx,css}"],
  compilers: {
    css: (text) => [...text.matchAll(/(?:@import |url\()"([^"]+)"/g)].map(([, path]) => `import "${path}";`).join("\n"),
  },
  // They are read as files, not imported.
  ignoreDependencies: ["@iconify-json/game-icons", "an-array-of-spanish-words"],
  ignoreExportsUsedInFile: { interface: true, type: true },
  // In the state's layout, one field often starts where another constant ends.
  ignoreIssues: { "src/engine/state/memory.ts": ["duplicates"] },
};
