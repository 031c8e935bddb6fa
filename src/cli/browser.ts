// What the commands that open a browser share.
import { existsSync } from "node:fs";
import type { Command } from "commander";
import open from "open";
import { describeCause, errorCode, packagePath } from "../node/index.ts";
import { type Served, serveTable } from "../site/serve.ts";
import { CommandError } from "./failure.ts";
import { wholeNumber } from "./options.ts";
import { tell } from "./output.ts";

export interface ServingOptions {
  readonly port?: number;
  readonly open: boolean;
}

const ANY_PORT = 0;

export function addServingOptions(command: Command, usualPort: number): Command {
  return command
    .option("--port <n>", `0 takes any free port (default: ${usualPort} if it is free)`, wholeNumber(0, 65535))
    .option("--no-open", "only print the address");
}

export function builtFolder(page: "web" | "studio"): string {
  const folder = packagePath("dist", page);
  if (existsSync(folder)) return folder;
  throw new CommandError(`the ${page === "web" ? "table" : page} is not built; run "npm run build"`);
}

/** Starts a server on the port asked for, or else on the usual one, or else on any. Returns its address. */
export async function listen(
  start: (port: number) => Promise<{ readonly url: string }>,
  askedPort: number | undefined,
  usualPort: number,
): Promise<string> {
  const port = askedPort ?? usualPort;
  try {
    return (await start(port)).url;
  } catch (error) {
    const taken = errorCode(error) === "EADDRINUSE";
    if (taken && askedPort === undefined) return listen(start, ANY_PORT, usualPort);
    const cause = taken ? "it is in use; choose another with --port" : describeCause(error);
    throw new CommandError(`cannot listen on port ${port}: ${cause}`);
  }
}

/** Returns the address. */
export async function serve(served: Served, askedPort: number | undefined, usualPort: number): Promise<string> {
  const webRoot = builtFolder("web");
  return listen((port) => serveTable({ ...served, webRoot, port }), askedPort, usualPort);
}

/** Says how to stop the server, and opens a browser unless told not to. */
export async function invite(url: string, options: ServingOptions): Promise<void> {
  tell("Press Ctrl+C to stop.");
  const giveUp = (): void => tell("No browser could be opened. Visit the address yourself.");
  if (options.open) await open(url).then((launcher) => launcher.on("error", giveUp), giveUp);
}
