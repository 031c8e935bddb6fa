import { execFileSync } from "node:child_process";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cardwright, startTable } from "../../src/cli/cli.testing.ts";
import { temporaryFolder } from "../../src/node/folders.testing.ts";
import { packagePath } from "../../src/node/index.ts";
import { blocksIn, commandsIn, readPage } from "./pages.testing.ts";

const readme = readPage("README.md");

test("the README's commands work, on a game that has its row", async () => {
  const folder = temporaryFolder();
  const commands = commandsIn(readme);
  const output = commands.slice(0, -1).map((args) => {
    const { status, stdout } = cardwright(args, folder);
    if (args[0] === "new")
      appendFileSync(join(folder, "my-game", "cards.csv"), blocksIn(readme, "csv")[0].split("\n")[1]);
    expect(status).toBe(0);
    return stdout;
  });
  expect(output.join()).toContain("Gain 3 block. Deal damage equal to your block.");
  expect(commands.at(-1)).toEqual(["play", "my-game"]);
  expect((await fetch(await startTable(["my-game"], folder))).status).toBe(200);
});

test("the README's program prints what it says", () => {
  const [program] = blocksIn(readme, "js");
  const printed = execFileSync(process.execPath, ["--input-type=module", "--eval", program], {
    cwd: packagePath(),
    encoding: "utf8",
    env: { NO_COLOR: "1" },
  });
  expect(program.trimEnd().endsWith(`// ${printed.trim()}`)).toBe(true);
});
