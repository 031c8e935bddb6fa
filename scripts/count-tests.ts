// Prints "PASSED FAILED" over the reports that the tests left in a folder. A missing report is a failure.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";

interface Count {
  readonly passed: number;
  readonly failed: number;
}

const vitestReport = z
  .object({
    numPassedTests: z.number(),
    numFailedTests: z.number(),
    testResults: z.array(z.object({ status: z.string(), assertionResults: z.array(z.unknown()) })),
  })
  .transform(({ numPassedTests, numFailedTests, testResults }): Count => {
    const unloadable = testResults.filter((file) => file.status === "failed" && file.assertionResults.length === 0);
    return { passed: numPassedTests, failed: numFailedTests + unloadable.length };
  });

const playwrightReport = z
  .object({
    stats: z.object({ expected: z.number(), unexpected: z.number(), flaky: z.number() }),
    errors: z.array(z.unknown()),
  })
  .transform(({ stats, errors }): Count => {
    return { passed: stats.expected, failed: stats.unexpected + stats.flaky + errors.length };
  });

function count(name: string, report: z.ZodType<Count>): Count {
  const path = join(process.argv[2] ?? ".", name);
  return existsSync(path) ? report.parse(JSON.parse(readFileSync(path, "utf8"))) : { passed: 0, failed: 1 };
}

const counts = [
  count("quick.json", vitestReport),
  count("full.json", vitestReport),
  count("playwright.json", playwrightReport),
];
const total = (part: keyof Count): number => counts.reduce((sum, each) => sum + each[part], 0);
console.log(`${total("passed")} ${total("failed")}`);
