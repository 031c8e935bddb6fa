import { join } from "node:path";
import { defineConfig } from "vitest/config";

const reports = process.env.REPORT_DIR;
const SLOW = "tests/full/**";

export default defineConfig({
  test: {
    maxWorkers: "100%",
    // No test mocks a module or sets a global, and importing the source anew for each file would double the time.
    isolate: false,
    // No test measures time. These limits only end one that hangs.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    reporters:
      reports === undefined
        ? ["default"]
        : ["default", ["json", { outputFile: join(reports, `${process.env.REPORT_NAME ?? "quick"}.json`) }]],
    projects: [
      {
        extends: true,
        test: { name: "quick", include: ["{src,bench,tests}/**/*.test.{ts,tsx}"], exclude: [SLOW] },
      },
      {
        extends: true,
        test: { name: "full", include: [`${SLOW}/*.test.ts`] },
      },
    ],
  },
});
