// The built server, as a process of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { packagePath } from "../node/package-root.ts";

export interface ServerProcess {
  readonly url: string;
  /** What it has written to standard error. */
  log(): string;
  /** Resolves to its exit code. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

/** Everyone here has one address, and acts faster than a person. */
export const FOR_MACHINES = [
  "newMatchesPerAddressPerHour",
  "requestsPerAddressPerMinute",
  "connectionsPerAddress",
  "messagesPerSecond",
].flatMap((name) => ["--limit", `${name}=1000000`]);

/** Runs a program that prints its address. It gets no services but those that are named. */
export async function launch(args: readonly string[], env: NodeJS.ProcessEnv = {}): Promise<ServerProcess> {
  const child = spawn(process.execPath, args, { env: { ...process.env, DATABASE_URL: "", REDIS_URL: "", ...env } });
  const closed = once(child, "close");
  let [said, log] = ["", ""];
  child.stderr.on("data", (chunk) => {
    log += chunk;
  });
  async function stop(signal?: NodeJS.Signals): Promise<number | null> {
    child.kill(signal);
    await closed;
    return child.exitCode;
  }
  for await (const chunk of child.stdout.iterator({ destroyOnReturn: false })) {
    said += chunk;
    const url = /(http:\S+)\s/.exec(said)?.[1];
    if (url !== undefined) return { url, stop, log: () => log };
  }
  await closed;
  throw new Error(`it ended with ${child.exitCode}:\n${log}`);
}

export function launchServer(args: readonly string[], env?: NodeJS.ProcessEnv): Promise<ServerProcess> {
  return launch([packagePath("dist", "cli.js"), "serve", ...args], env);
}

/** The samples at `/metrics`, by name and labels. */
export async function readMetrics(url: string): Promise<Record<string, number>> {
  const lines = (await (await fetch(`${url}metrics`)).text()).matchAll(/^([^#\s]\S*) (\S+)$/gm);
  return Object.fromEntries([...lines].map(([, name, value]) => [name, Number(value)]));
}
