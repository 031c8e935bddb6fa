// The commands of the pages whose own tests run none. Ascent's are too slow here, and tests/full checks its figures.
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cardwright, startServer } from "../../src/cli/cli.testing.ts";
import { workbookOf } from "../../src/lang/workbook/workbook.testing.ts";
import { temporaryFolder } from "../../src/node/folders.testing.ts";
import { packagePath } from "../../src/node/index.ts";
import { commandsIn, readPage } from "./pages.testing.ts";

/** The last of a repeated flag wins, so these cut the work short. `tune` needs its runs to reach a verdict. */
const BRIEFLY = {
  sim: ["--runs", "1", "--workers", "1"],
  balance: ["--runs", "1", "--workers", "1", "--only", "matches"],
  compare: ["--runs", "20", "--workers", "1"],
  tune: ["--runs", "2000", "--workers", "1"],
};

async function runAll(page: string, cwd: string): Promise<void> {
  const commands = commandsIn(readPage("docs", page));
  expect(commands).not.toEqual([]);
  for (const args of commands) {
    if (args[0] === "play") expect((await fetch(await startServer([...args, "--port", "0"], cwd))).status).toBe(200);
    else expect(cardwright([...args, ...(BRIEFLY[args[0]] ?? [])], cwd), args.join(" ")).toMatchObject({ status: 0 });
  }
}

test.each(["balance.md", "bots.md", "publishing.md", "table.md"])("the commands in %s run", (page) => {
  const cwd = temporaryFolder();
  for (const name of ["my-game", "my-game-v2"])
    cpSync(packagePath("games", "skirmish"), join(cwd, name), { recursive: true });
  return runAll(page, cwd);
});

test("the commands in importing.md run, on a workbook that has only names", () => {
  const cwd = temporaryFolder();
  writeFileSync(join(cwd, "cards.xlsx"), workbookOf({ Cards: [["Name"], ["Lantern"], ["Harvest"]] }));
  return runAll("importing.md", cwd);
});
