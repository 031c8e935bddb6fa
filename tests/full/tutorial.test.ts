// Follows docs/tutorial.md as a reader does. The sentence before a code block says what to do with it.
import { execFile } from "node:child_process";
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { type Result, startServer } from "../../src/cli/cli.testing.ts";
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

/** Does not block, so that the commands of one block run side by side. */
function launch(args: readonly string[], cwd: string): Promise<Result> {
  return new Promise((resolve) => {
    const child = execFile(process.execPath, [packagePath("dist", "cli.js"), ...args], { cwd }, (_, stdout, stderr) =>
      resolve({ status: child.exitCode, stdout, stderr }),
    );
  });
}

/** Serves on loopback and any free port, whatever the page says. The site must list the game. */
async function serve(args: readonly string[], cwd: string): Promise<Result> {
  const url = await startServer([...args.map((arg) => (arg === "0.0.0.0" ? "127.0.0.1" : arg)), "--port", "0"], cwd);
  expect(await (await fetch(new URL("games/index.json", url))).text()).toContain("Last Straw");
  return { status: 0, stdout: "", stderr: "" };
}

/** Runs a block of commands. None may warn, and one may fail or find a problem only where the page shows it. */
async function run(commands: string, shown: string | undefined, cwd: string): Promise<void> {
  const results = await Promise.all(
    commands
      .trimEnd()
      .split("\n")
      .map((line) => {
        const [program, ...args] = line.split(" ");
        expect(program).toBe("cardwright");
        return ["play", "serve"].includes(args[0]) ? serve(args, cwd) : launch(args, cwd);
      }),
  );
  const output = results.map(({ stdout, stderr }) => stderr + stdout).join("");
  for (const { status } of results) expect(status, output).toBe(shown?.includes("error:") ? 1 : 0);
  expect(output).not.toContain("warning:");
  expect(output.match(/^! .*/gm)).toEqual((shown ?? "").match(/^! .*/gm));
  if (shown !== undefined) expect(output).toMatch(outputPattern(shown));
}

function edit({ lead, body }: Block, next: Block | undefined, game: string): void {
  const named = (pattern: RegExp): string[] => [...lead.matchAll(pattern)].map(([, file]) => join(game, file));
  const [appended] = named(/to the end of `(\S+)`/g);
  const [created] = named(/[Cc]reate `(\S+)`:$/g);
  const [searched] = named(/In `(\S+)`, find:$/g);

  if (appended !== undefined) appendFileSync(appended, body);
  else if (created !== undefined) {
    mkdirSync(dirname(created), { recursive: true });
    writeFileSync(created, body, { flag: "wx" });
  } else if (searched !== undefined && next?.lead === "Replace it with:") {
    const parts = readFileSync(searched, "utf8").split(body.trimEnd());
    expect(parts, `"${body}" must be there once`).toHaveLength(2);
    writeFileSync(searched, parts.join(next.body.trimEnd()));
  } else throw new Error(`The page does not say what to do with:\n${body}`);
}

it("the tutorial's edits apply in order, and its commands print what it shows", async () => {
  const cwd = temporaryFolder();
  const [first, ...rest] = BLOCKS;
  const [, folder] = /^mkdir (\S+)\n$/.exec(first.body) ?? [];
  const game = join(cwd, folder);
  mkdirSync(game);
  expect(BLOCKS).toHaveLength((PAGE.match(/^```/gm)?.length ?? 0) / 2);
  for (const [index, block] of rest.entries()) {
    const next = rest.at(index + 1);
    if (block.language === "sh") await run(block.body, next?.language === "text" ? next.body : undefined, cwd);
    else if (block.language === "text") expect(rest[index - 1].language).toBe("sh");
    else if (block.lead !== "Replace it with:") edit(block, next, game);
  }
});
