// Real processes, killed in the middle of play. `KILLS=100` makes each trial that long.
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import Database from "libsql";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { createRandom, replayMatch } from "../../src/engine/index.ts";
import { temporaryFolder } from "../../src/node/folders.testing.ts";
import { Player, seatAll } from "../../src/server/player.testing.ts";
import { FOR_MACHINES, launchServer, readMetrics } from "../../src/server/process.testing.ts";
import { freePort, type Service, startPostgres, startRedis } from "./services.testing.ts";

const KILLS = Number(process.env.KILLS ?? 3);
const TRIAL = { timeout: 120_000 + KILLS * 30_000 };
const TABLES = 4;
const random = createRandom("crashes", "trial");

async function start(args, env = {}) {
  const server = await launchServer(["market", ...args, ...FOR_MACHINES], env);
  onTestFinished(() => server.stop("SIGKILL"));
  return server;
}

function playerAt(url) {
  const player = new Player(url);
  onTestFinished(() => player.leave());
  return player;
}

/** Plays Market at random, one match after another, and notes every action that the server acknowledged. */
class Table {
  matches = [];
  acknowledged = 0;
  playing = true;

  constructor(url, seats) {
    this.players = Array.from({ length: seats }, () => playerAt(url));
  }

  async begin() {
    this.matches.push({ id: await seatAll(this.players, { game: "market" }), actions: [] });
  }

  async play() {
    while (this.playing) {
      const { actions } = this.matches.at(-1);
      await Promise.all(this.players.map((player) => player.until(() => player.frame.at >= actions.length)));
      const mover = this.players.find((player) => player.actions.length > 0);
      if (mover === undefined) {
        // Only asking for a match can fail, while its server is down. Then this comes round again.
        await this.begin().catch(() => pause(200));
        continue;
      }
      const action = mover.actions[random.below(mover.actions.length)];
      await mover.act(action);
      actions.push(action);
      this.acknowledged++;
      await pause(random.below(30));
    }
  }

  /** The stored match has each acknowledged action once, in order, and nothing else. */
  async expectWhole() {
    for (const player of this.players) await player.ask({ type: "concede" });
    for (const { id, actions } of this.matches) {
      const { history } = replayMatch(await this.players[0].api.replay(id));
      expect(history.map(({ action }) => action)).toEqual(actions);
    }
  }
}

async function trial(url, crash) {
  const tables = Array.from({ length: TABLES }, (_, index) => new Table(url, index === 0 ? 4 : 2));
  for (const table of tables) await table.begin();
  const playing = Promise.all(tables.map((table) => table.play()));
  async function everyMatchGoesOn() {
    const before = tables.map(({ acknowledged }) => acknowledged);
    while (tables.some(({ acknowledged }, index) => acknowledged < before[index] + 3))
      await Promise.race([playing, pause(5)]);
  }
  const players = tables.flatMap((table) => table.players);
  for (let kill = 0; kill < KILLS; kill++) {
    await everyMatchGoesOn();
    await pause(random.below(50));
    await crash(players, everyMatchGoesOn);
  }
  await everyMatchGoesOn();
  for (const table of tables) table.playing = false;
  await playing;
  for (const table of tables) await table.expectWhole();
  // Every kill cut every player off, but for those who were between two matches.
  expect(players.flatMap(({ losses }) => losses).length).toBeGreaterThan((KILLS * players.length) / 2);
  const total = (count) => tables.reduce((sum, table) => sum + count(table), 0);
  console.info(
    `${KILLS} kills, ${total((it) => it.acknowledged)} actions, ${total((it) => it.matches.length)} matches`,
  );
}

describe("on SQLite", () => {
  test("a killed server loses no acknowledged action, and every match goes on", TRIAL, async () => {
    const args = ["--data", temporaryFolder(), "--port", `${await freePort()}`];
    let server = await start(args);
    await trial(server.url, async () => {
      await server.stop("SIGKILL");
      server = await start(args);
    });
    expect(server.log()).not.toContain('"level":"error"');
  });

  test("four clients play Market to its end, and the server stops cleanly", async () => {
    const data = temporaryFolder();
    const server = await start(["--data", data, "--port", "0"]);
    expect(server.url).toContain("//127.0.0.1:");
    const players = Array.from({ length: 4 }, () => playerAt(server.url));
    const match = await seatAll(players, { game: "market" });
    const wishes = ["emporium", "ducat", "florin"];
    while (players[0].summary.phase === "playing") {
      const mover = players.find(({ actions }) => actions.length > 0);
      const offers = mover.frame.view.choice.options.map(({ action }) => [JSON.stringify(action), action]);
      const wished = wishes.map((card) => offers.find(([text]) => text.includes(card) && text.includes("buy")));
      await mover.act(wished.find(Boolean)?.[1] ?? offers[0][1]);
      await Promise.all(players.map((player) => player.until(() => player.frame.at === mover.frame.at)));
    }
    const { outcome } = replayMatch(await players[3].api.replay(match));
    expect(outcome.winners).not.toEqual([]);
    for (const player of players) expect(player.frame.view.outcome).toEqual(outcome);

    expect(await (await fetch(`${server.url}health`)).json()).toMatchObject({ ok: true });
    expect(await readMetrics(server.url)).toMatchObject({
      cardwright_moves_total: players[0].frame.at,
      cardwright_connections: 4,
    });
    expect(await server.stop("SIGTERM")).toBe(0);
    const log = server
      .log()
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(log.map(({ msg }) => msg)).toEqual(["listening", "match begun", "match ended", "stopping", "stopped"]);

    const file = new Database(join(data, "cardwright.sqlite"));
    file.exec("insert into kysely_migration values ('9999-later', '2999-01-01T00:00:00.000Z')");
    file.close();
    await expect(start(["--data", data])).rejects.toThrow(/ended with 1:\n.*made by a newer version/);
  });
});

describe("on Redis and PostgreSQL", () => {
  let redis: Service;
  let postgres: Service;
  let env: NodeJS.ProcessEnv;
  beforeAll(async () => {
    [redis, postgres] = await Promise.all([startRedis(), startPostgres()]);
    env = { REDIS_URL: redis.url, DATABASE_URL: postgres.url };
  });
  afterAll(() => Promise.all([redis?.remove(), postgres?.remove()]));

  test("the matches of a killed process move to the other, and lose nothing", TRIAL, async () => {
    let [holder, other] = await Promise.all([0, 1].map(() => start(["--port", "0"], env)));
    await trial(holder.url, async (players, everyMatchGoesOn) => {
      // As a load balancer would.
      for (const { api } of players) api.site = other.url;
      await holder.stop("SIGKILL");
      await everyMatchGoesOn();
      expect((await readMetrics(other.url)).cardwright_rooms).toBeGreaterThanOrEqual(TABLES);
      expect(other.log()).not.toContain('"level":"error"');
      [holder, other] = [other, await start(["--port", "0"], env)];
    });
  });

  test("players meet across processes, and play resumes after the database or Redis has been down", async () => {
    const servers = await Promise.all([0, 1].map(() => start(["--port", "0"], env)));
    const players = servers.map(({ url }) => playerAt(url));
    const match = await seatAll(players, { game: "market" });
    const health = async () => (await fetch(`${servers[0].url}health`)).status;
    const taken = [];
    async function move() {
      await Promise.all(players.map((player) => player.until(() => player.frame?.at === taken.length)));
      const mover = players.find(({ actions }) => actions.length > 0);
      const action = mover.actions.at(-1);
      await mover.act(action);
      taken.push(action);
    }
    await move();

    await postgres.halt();
    for (const _ of [1, 2])
      await expect(move()).rejects.toMatchObject({ code: "unavailable", message: expect.stringMatching(/database/) });
    expect(await health()).toBe(503);
    await postgres.resume();
    await move();
    expect(await health()).toBe(200);

    // It comes back empty, so the next to enter opens a second room, and the first must hand over.
    await redis.halt();
    await move();
    await redis.resume();
    await expect.poll(health, { timeout: 60_000 }).toBe(200);
    await players[1].enter(match);
    for (const _ of [1, 2, 3]) await move();

    await players[0].ask({ type: "concede" });
    expect(replayMatch(await players[1].api.replay(match)).history.map(({ action }) => action)).toEqual(taken);
    expect(await Promise.all(servers.map((server) => server.stop("SIGINT")))).toEqual([0, 0]);
  });

  test("a wrong setting is named, without its password", async () => {
    const closed = `127.0.0.1:${await freePort()}`;
    const failures = [
      [{ REDIS_URL: redis.url }, /2:\n.*DATABASE_URL is not/],
      [{ ...env, REDIS_URL: `redis://:hunter2@${closed}` }, /1:\n.*cannot reach Redis at REDIS_URL: .*ECONNREFUSED/],
      [{ DATABASE_URL: `postgres://me:hunter2@${closed}/x` }, /1:\n.*cannot open the database at DATABASE_URL/],
    ];
    for (const [settings, expected] of failures) {
      const message = await start(["--port", "0"], settings).catch(String);
      expect(message).toMatch(expected);
      expect(message).not.toMatch(/hunter2|\n\s+at /);
    }
  });
});
