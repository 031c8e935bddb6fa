// A server in the test's own process, on a clock that only the test moves.
import { createClock } from "@sinonjs/fake-timers";
import { onTestFinished } from "vitest";
import { temporaryFolder } from "../node/folders.testing.ts";
import { findGameFolder, loadSources, packagePath } from "../node/index.ts";
import { startServer } from "./index.ts";
import { Player } from "./player.testing.ts";
import { readMetrics } from "./process.testing.ts";
import type { HostedGame, ServerOptions } from "./server.types.ts";

export const PARLEY = packagePath("tests", "browser", "parley");
const START = Date.UTC(2030, 0, 1);

export interface TestServer {
  readonly url: string;
  readonly data: string;
  now(): number;
  /** Moves the clock on, and waits for all the work that this sets off. */
  pass(milliseconds: number): Promise<void>;
  player(token?: string): Player;
  metric(name: string): Promise<number | undefined>;
  close(): Promise<void>;
}

async function hosted(name: string): Promise<HostedGame> {
  const sources = await loadSources(name);
  const id = /^id: (\w+)/m.exec(sources.files["game.yaml"] ?? "")?.[1] ?? "";
  return { id, sources, folder: findGameFolder(name), online: true };
}

export async function serve(
  game: string,
  options: Partial<ServerOptions> & { now?: number } = {},
): Promise<TestServer> {
  const time = createClock(options.now ?? START);
  const data = options.data ?? temporaryFolder();
  const server = await startServer({
    games: [await hosted(game)],
    webRoot: packagePath("dist", "web"),
    host: "127.0.0.1",
    port: 0,
    logLevel: "silent",
    clock: {
      now: () => time.now,
      after(milliseconds: number, work: () => void): () => void {
        const timer = time.setTimeout(work, milliseconds);
        return () => time.clearTimeout(timer);
      },
    },
    ...options,
    data,
    // The clock stands still, so no allowance would ever grow again.
    limits: { messagesPerSecond: 1000, ...options.limits },
  });
  const players: Player[] = [];
  const metric = async (name: string): Promise<number | undefined> =>
    (await readMetrics(server.url))[`cardwright_${name}`];
  async function settle(): Promise<void> {
    while ((await metric("bots_thinking")) || (await metric("backlog")));
  }
  function close(): Promise<void> {
    for (const player of players) player.leave();
    return server.close();
  }
  onTestFinished(close);
  return {
    url: server.url,
    data,
    metric,
    close,
    now: () => time.now,
    async pass(milliseconds: number): Promise<void> {
      await settle();
      time.tick(milliseconds);
      await settle();
    },
    player(token?: string): Player {
      const player = new Player(server.url, token);
      players.push(player);
      return player;
    },
  };
}
