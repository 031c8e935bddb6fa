// Commands that run beside a test, and a Redis of its own. Concurrent tests pass their own `onTestFinished`.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { Redis } from "ioredis";
import { onTestFinished, vi } from "vitest";
import type { Result } from "../../src/cli/cli.testing.ts";
import { packagePath } from "../../src/node/index.ts";
import { type Service, startRedis } from "./services.testing.ts";

export interface Running {
  readonly child: ChildProcess;
  readonly ended: Promise<Result & { readonly signal: string | null }>;
  said(): string;
}

export const until = <Value>(check: () => Value | Promise<Value>) =>
  vi.waitUntil(check, { timeout: 60_000, interval: 20 });

export async function ownRedis(atEnd = onTestFinished): Promise<Service & { readonly redis: Redis }> {
  const service = await startRedis();
  const redis = new Redis(service.url, { maxRetriesPerRequest: null }).on("error", () => undefined);
  atEnd(async () => {
    redis.disconnect();
    await service.remove();
  });
  return { ...service, redis };
}

export function start(
  args: readonly string[],
  atEnd = onTestFinished,
  program = packagePath("dist", "cli.js"),
): Running {
  const child = spawn(process.execPath, [program, ...args], { cwd: tmpdir() });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const)
    child[stream].on("data", (text) => {
      output[stream] += text;
    });
  const ended = once(child, "close").then(([status, signal]) => ({ status, signal, ...output }));
  atEnd(async () => {
    child.kill("SIGKILL");
    await ended;
  });
  return { child, ended, said: () => output.stdout + output.stderr };
}

export async function startWorker(args: readonly string[], atEnd = onTestFinished, program?: string): Promise<Running> {
  const worker = start(["worker", ...args], atEnd, program);
  await until(() => {
    if (worker.child.exitCode !== null) throw new Error(`the worker ended:\n${worker.said()}`);
    return worker.said().includes("Ctrl+C");
  });
  return worker;
}
