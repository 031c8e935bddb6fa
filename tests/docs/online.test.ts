import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { startServer } from "../../src/cli/cli.testing.ts";
import { temporaryFolder } from "../../src/node/folders.testing.ts";
import { packagePath } from "../../src/node/index.ts";
import { USUAL_LIMITS } from "../../src/server/limits.ts";
import { readMetrics } from "../../src/server/process.testing.ts";
import { blocksIn, examplesIn, readPage } from "./pages.testing.ts";

const hosting = readPage("docs", "hosting.md");

test("the guide's server takes the example client's move, and has the metrics that the guide names", async () => {
  // On loopback, whatever the guide's own host.
  const [, ...args] = blocksIn(hosting, "sh")[0].trim().replace("0.0.0.0", "127.0.0.1").split(" ");
  const url = await startServer([...args, "--port", "0"], temporaryFolder());
  const program = blocksIn(readPage("docs", "online.md"), "js")[0].replace("http://127.0.0.1:4750/", url);
  const run = promisify(execFile)(process.execPath, ["--input-type=module", "--eval", program], { cwd: packagePath() });
  expect((await run).stdout).toBe("stored\n");

  await fetch(`${url}api/nothing`);
  const served = Object.keys(await readMetrics(url)).flatMap(
    (name) => /^cardwright_(\w+?)(_sum|_count|_bucket)?(\{|$)/.exec(name)?.[1] ?? [],
  );
  expect(new Set(examplesIn(hosting, ["`cardwright_…`"]))).toEqual(new Set(served));
});

test("the guide states every limit as it is", () => {
  const stated = [...hosting.matchAll(/^\| `(\w+)` \| ([\d,]+) \|/gm)];
  expect(Object.fromEntries(stated.map(([, name, value]) => [name, Number(value.replaceAll(",", ""))]))).toEqual(
    USUAL_LIMITS,
  );
});
