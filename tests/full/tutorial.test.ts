// Follows docs/tutorial.md as a reader does. The sentence before a code block says what to do with it.
import { execFile } from "node:child_process";
import { appendFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { type Result, startTable } from "../../src/cli/cli.testing.ts";
import { temporaryFolder } from "../../src/node/folders.testing.ts";
import { packagePath } from "../../src/node/index.ts";
import { readPage } from "../docs/pages.testing.ts";

const PAGE = readPage("docs", "tutorial.md");

interface Block {
  /** The prose since the last block, on one line. */
  readonly lead: string;
  readonly language: string;
  readonly body: string;
}

const BLOCKS: readonly Block[] = [...PAGE.matchAll(/(.*?)^```(\w+)\n(.*?)^```$/gms)].map(
  ([, lead, language, body]) => ({
    lead: lead.replaceAll(/\s+/g, " ").trim(),
    language,
    body,
  }),
);

/** The output's lines, with `...` wherever the page leaves some out. */
function outputPattern(shown: string): RegExp {
  const lines = shown.trimEnd().split("\n");
  const escaped = (line: string): string => line.replaceAll(/[$()*+.?[\\\]^{|}]/g, "\\$&");
  return new RegExp(`^${lines.map((line) => (line === "..." ? "(?:.*\n)*" : `${escaped(line)}\n`)).join("")}$`);
}

/** Does not wait for the command to end, so that several can share the cores. */
function launch(args: readonly string[], cwd: string): Promise<Result> {
  return new Promise((resolve) => {
    const child = execFile(process.execPath, [packagePath("dist", "cli.js"), ...args], { cwd }, (_, stdout, stderr) =>
      resolve({ status: child.exitCode, stdout, stderr }),
    );
  });
}

/** Runs a block of commands. None may warn, and one may fail only where the page shows an error. */
async function run(commands: string, shown: string | undefined, cwd: string): Promise<void> {
  const running: Promise<Result>[] = [];
  for (const line of commands.trimEnd().split("\n")) {
    const [program, command, ...args] = line.split(" ");
    expect(program).toBe("cardwright");
    if (command === "play") expect(await startTable([...args, "--port", "0"], cwd)).toContain("127.0.0.1");
    else running.push(launch([command, ...args], cwd));
    // The others only read the game.
    if (command === "new") await running.at(-1);
  }
  const results = await Promise.all(running);
  const output = results.map(({ stdout, stderr }) => stderr + stdout).join("");
  const expected = shown?.includes("error:") ? { status: 1 } : { status: 0, stderr: "" };
  for (const result of results) expect(result, output).toMatchObject(expected);
  expect(output).not.toContain("warning:");
  if (shown !== undefined) expect(output).toMatch(outputPattern(shown));
}

function edit({ lead, body }: Block, next: Block | undefined, game: string): void {
  const named = (pattern: RegExp): string[] => [...lead.matchAll(pattern)].map(([, file]) => join(game, file));
  const [appended] = named(/to the end of `(\S+)`/g);
  const [created] = named(/create `(\S+)`:$/g);
  const [searched] = named(/In `(\S+)`, find:$/g);
  for (const file of named(/(?<=Delete (?:`\S+` and )?)`(\S+)`/g)) rmSync(file);

  if (appended !== undefined) appendFileSync(appended, body);
  else if (created !== undefined) writeFileSync(created, body);
  else if (searched !== undefined && next?.lead === "Replace it with:") {
    const parts = readFileSync(searched, "utf8").split(body.trimEnd());
    expect(parts, `"${body}" must be there once`).toHaveLength(2);
    writeFileSync(searched, parts.join(next.body.trimEnd()));
  } else throw new Error(`The page does not say what to do with:\n${body}`);
}

it("the tutorial's edits apply in order, and its commands print what it shows", async () => {
  const cwd = temporaryFolder();
  const game = join(cwd, "my-game");
  expect(BLOCKS).toHaveLength((PAGE.match(/^```/gm)?.length ?? 0) / 2);
  for (const [index, block] of BLOCKS.entries()) {
    const next = BLOCKS.at(index + 1);
    if (block.language === "sh") await run(block.body, next?.language === "text" ? next.body : undefined, cwd);
    else if (block.language === "text") expect(BLOCKS[index - 1].language).toBe("sh");
    else if (block.lead !== "Replace it with:") edit(block, next, game);
  }
});
