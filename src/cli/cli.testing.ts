// Runs the built command as a user does. `npm test` builds it first.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { temporaryFolder } from "../node/folders.testing.ts";
import { packagePath } from "../node/package-root.ts";

const BUILT = packagePath("dist", "cli.js");

export interface Result {
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

/** Fails the test if a stack trace or an internal fault reaches the user. */
export function cardwright(args: readonly string[], cwd?: string, input?: string | Uint8Array): Result {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BUILT, ...args], {
    cwd,
    input,
    encoding: "utf8",
    timeout: 100_000,
  });
  expect(stdout + stderr).not.toMatch(/^\s+at .*:\d+:\d+|a fault in Cardwright/m);
  return { status, stdout, stderr };
}

/** With --json. Fails the test unless standard output is one JSON value. */
export function cardwrightJson(args: readonly string[], cwd?: string) {
  const result = cardwright([...args, "--json"], cwd);
  return { ...result, json: JSON.parse(result.stdout) };
}

/** Starts `play` for the rest of the current test, and returns the address that it prints. */
export function startTable(args: readonly string[], cwd?: string, program = BUILT): Promise<string> {
  return startServer(["play", ...args], cwd, program);
}

/** The same, for any command that prints an address. */
export async function startServer(args: readonly string[], cwd?: string, program = BUILT): Promise<string> {
  const env = { ...process.env, DATABASE_URL: "", REDIS_URL: "" };
  const child = spawn(process.execPath, [program, ...args, ...(args[0] === "serve" ? [] : ["--no-open"])], {
    cwd,
    env,
  });
  const closed = once(child, "close");
  onTestFinished(async () => {
    child.kill();
    await closed;
  });
  let output = "";
  child.stderr.on("data", (chunk) => {
    output += chunk;
  });
  for await (const chunk of child.stdout.iterator({ destroyOnReturn: false })) {
    output += chunk;
    const url = /(http:\S+)\s/.exec(output)?.[1];
    if (url !== undefined) return url;
  }
  await closed;
  throw new Error(`${args[0]} ended without an address:\n${output}`);
}

type Edits = Readonly<Record<string, (text: string) => string>>;

export const copyOfSkirmish = (edits: Edits = {}): string => copyOf("skirmish", edits);

/** A temporary copy of a bundled game, with some of its files edited. */
export function copyOf(game: string, edits: Edits): string {
  const folder = temporaryFolder();
  cpSync(packagePath("games", game), folder, { recursive: true });
  for (const [path, edit] of Object.entries(edits)) {
    writeFileSync(join(folder, path), edit(readFileSync(join(folder, path), "utf8")));
  }
  return folder;
}
