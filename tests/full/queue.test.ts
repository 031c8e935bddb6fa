// Each test has a Redis of its own, and they run side by side, since most of their time is spent waiting for a lease to end.
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Queue } from "bullmq";
import { describe, expect, it, vi } from "vitest";
import { hashOf } from "../../src/lab/node/queue/messages.ts";
import { packagePath } from "../../src/node/index.ts";
import { ownRedis, start, startWorker, until } from "./queue.testing.ts";

const SIM = ["sim", "skirmish", "--runs", "1000", "--bot", "greedy"];
/** Its first batch alone would take hours. */
const ENDLESS = ["sim", "skirmish", "--bot", "search:1000000"];

/** It spells from a list of its own or a built-in one, and some of its matches never end. */
const FAULTY_WORD_GAME = `
format: 1
name: Faulty
words: { mine: { list: mine.txt }, english: { list: english } }
options: { words: { name: Words, choices: { mine: { name: Mine }, english: { name: English } } } }
kinds: [tile]
zones: { rack: { of: player, holds: tile } }
prompts: { word: Spell, no word: Give up }
cards: [{ id: a, kind: tile, letters: a }, { id: c, kind: tile, letters: c }, { id: t, kind: tile, letters: t }]
flow: |
  create [c, a, t] in rack
  spell 3 to 3 of rack as word
  if no word, lose
  may win
  repeat forever, nothing
`;

async function setUp({ onTestFinished: atEnd }) {
  const service = await ownRedis(atEnd);
  const { url, redis } = service;
  const keys = (pattern = "*") => redis.keys(`cardwright:${pattern}`);
  /** But for the signs of life of idle workers. */
  const leftovers = async () => (await redis.keys("*")).filter((key) => !/:(workers|meta|stalled-check)$/.test(key));
  return {
    ...service,
    keys,
    run: (args) => start([...args, "--json"], atEnd),
    queued: (args, to = url) => start([...args, "--queue", to, "--json"], atEnd),
    worker: (threads = 1, program = undefined) =>
      startWorker(["--queue", url, "--workers", `${threads}`], atEnd, program),
    playing: (jobs) => until(async () => (await keys("*:lock")).length === jobs),
    leftovers,
    /** It gives up long before a key would expire by itself. */
    emptied: () => vi.waitFor(async () => expect(await leftovers()).toEqual([]), 15_000),
    folder() {
      const folder = mkdtempSync(join(tmpdir(), "cardwright-queue-"));
      atEnd(() => rmSync(folder, { recursive: true }));
      return folder;
    },
  };
}

/** All that a command gave, but for how long it took. */
async function outcome({ ended }) {
  const { status, stdout, stderr } = await ended;
  const messages = stderr.replace(/^\d+%.*\n/gm, "");
  return {
    status,
    stderr: messages,
    json: JSON.parse(stdout, (key, value) => (key === "seconds" ? undefined : value)),
  };
}

const failure = (error) => ({ status: 1, stderr: `error: ${error}\n`, json: { ok: false, error, problems: [] } });

let localSim: Promise<unknown> | undefined;
function simulatedLocally({ run }) {
  localSim ??= outcome(run([...SIM, "--workers", "1"]));
  return localSim;
}

describe.concurrent("through a queue", () => {
  it("the digest is the local one, though a worker is killed half-way and replies come twice", async (test) => {
    const rig = await setUp(test);
    const [killed] = await Promise.all([rig.worker(), rig.worker()]);
    const listener = rig.redis.duplicate();
    test.onTestFinished(() => listener.disconnect());
    const replies = [];
    await listener.on("pmessage", (_, channel, text) => replies.push({ channel, text })).psubscribe("cardwright:*");
    const sim = rig.queued(SIM);
    await until(() => replies.length >= 8);
    // It must be caught with a batch in hand.
    await until(async () => {
      killed.child.kill("SIGSTOP");
      if ((await rig.keys("*:lock")).length === 2) return true;
      killed.child.kill("SIGCONT");
      return false;
    });
    killed.child.kill("SIGKILL");
    for (const { channel, text } of [...replies]) await rig.redis.publish(channel, text);
    expect(await outcome(sim)).toEqual(await simulatedLocally(rig));
    expect(await outcome(sim)).toMatchObject({ status: 0, json: { runs: 1000 } });
    await rig.emptied();
  });

  it("a restart of Redis loses nothing, but with Redis gone a command ends, and the worker waits", async (test) => {
    const rig = await setUp(test);
    const worker = await rig.worker();
    const sim = rig.queued(SIM);
    await rig.playing(1);
    await rig.halt();
    await rig.resume();
    expect(await outcome(sim)).toEqual(await simulatedLocally(rig));
    expect(worker.said()).toMatch(/Lost the connection to Redis.*\nRedis at .* is back/);

    const stranded = rig.queued(SIM);
    await rig.playing(1);
    await rig.halt();
    expect(await outcome(stranded)).toEqual(failure(`lost the connection to Redis at ${rig.url}: no answer in 5 s`));
    expect(worker.child.exitCode).toBe(null);
    worker.child.kill("SIGINT");
    expect((await worker.ended).status).toBe(0);
  });

  it("several commands at once give what they give locally, and leave nothing", async (test) => {
    const rig = await setUp(test);
    const folder = rig.folder();
    writeFileSync(join(folder, "mine.txt"), "tac\n");
    writeFileSync(join(folder, "game.yaml"), FAULTY_WORD_GAME);
    const save = join(folder, "first.json");
    const commands = [
      ["sim", folder, "--runs", "20"],
      ["sim", folder, "--runs", "12", "--set", "words=english"],
      ["compare", "skirmish", "--runs", "200", "--other-set", "maxHp=60"],
      ["balance", "skirmish", "--runs", "2", "--bot", "random"],
      ["tune", "skirmish", "--vary", "maxHp=8..12", "--target", "turns=5.3", "--runs", "50"],
    ];
    const worker = await rig.worker();
    const queued = await Promise.all(
      commands.map((args, index) => outcome(rig.queued(index ? args : [...args, "--save", save]))),
    );
    await rig.emptied();
    worker.child.kill("SIGTERM");
    expect(await worker.ended).toMatchObject({ status: 0, stderr: "Press Ctrl+C to stop.\n" });

    expect(queued).toEqual(await Promise.all(commands.map((args) => outcome(rig.run([...args, "--workers", "1"])))));
    expect(queued.map(({ status }) => status)).toEqual([1, 1, 0, 0, 0]);
    for (const { json } of queued.slice(0, 2)) {
      expect(json.faults).toMatchObject([{ type: "failure", file: "game.yaml" }]);
      expect(json.seats[0].wins).toBeGreaterThan(0);
    }
    expect(JSON.parse(readFileSync(save, "utf8"))).toHaveProperty("hash");
    expect((await rig.redis.keys("*")).filter((key) => !key.endsWith(":stalled-check"))).toEqual([]);
  });

  it("a worker that joins is used, one that leaves hands its batch back, and Ctrl+C takes back all", async (test) => {
    const rig = await setUp(test);
    const first = await rig.worker();
    const compare = rig.queued(["compare", "skirmish", "--other-set", "maxHp=9", "--runs", "1000000000"]);
    await rig.playing(1);
    await rig.worker();
    await rig.playing(2);
    compare.child.kill("SIGINT");
    expect(await outcome(compare)).toMatchObject({ status: 0, json: { interrupted: true, verdict: "lower" } });
    await rig.emptied();

    const sim = rig.queued(ENDLESS);
    await rig.playing(2);
    first.child.kill("SIGTERM");
    expect((await first.ended).status).toBe(0);
    expect(await rig.redis.llen((await rig.keys("*:wait"))[0])).toBe(1);
    sim.child.kill("SIGINT");
    expect(await sim.ended).toMatchObject({ signal: "SIGINT", stdout: "", stderr: "" });
    expect([...(await rig.keys("brief:*")), ...(await rig.keys("*:wait"))]).toEqual([]);
    await rig.emptied();
  });

  it("a command says when the last worker is killed, and all that a killed command leaves expires", async (test) => {
    const rig = await setUp(test);
    const worker = await rig.worker();
    const [sim, killed] = [rig.queued(ENDLESS), rig.queued(ENDLESS)];
    await until(async () => (await rig.keys("*_0")).length === 2);
    await rig.playing(1);
    worker.child.kill("SIGKILL");
    await until(async () => (await rig.redis.pttl((await rig.keys("*:active"))[0])) > 0);
    await until(
      async () => !(await Promise.all((await rig.keys("*_0")).map((key) => rig.redis.pttl(key)))).includes(-1),
    );
    killed.child.kill("SIGKILL");
    expect(await outcome(sim)).toEqual(
      failure(`the last worker has left the queue at ${rig.url}, so the work was not finished`),
    );
    const lives = await Promise.all((await rig.keys()).map((key) => rig.redis.pttl(key)));
    expect(lives.length).toBeGreaterThan(1);
    expect(lives.filter((life) => life === -1 || life > 60_000)).toEqual([]);
  });

  it("a command says when there is no worker, or none of its own build", async (test) => {
    const rig = await setUp(test);
    const other = rig.folder();
    for (const file of ["package.json", "dist/cli.js", "dist/queue-thread.js"])
      cpSync(packagePath(file), join(other, file));
    symlinkSync(packagePath("node_modules"), join(other, "node_modules"));
    appendFileSync(join(other, "dist/queue-thread.js"), "// another engine\n");
    const [, build] = /Cardwright (\S+)/.exec((await rig.worker(1, join(other, "dist/cli.js"))).said());
    const [alone, mismatched] = await Promise.all([outcome(rig.queued(SIM, `${rig.url}/1`)), outcome(rig.queued(SIM))]);
    expect(alone).toEqual(
      failure(`no worker is on the queue at ${rig.url}/1; start one with "cardwright worker --queue URL"`),
    );
    expect(mismatched).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`run Cardwright ${build}, and this is`),
    });
    await rig.emptied();
  });

  it("a malformed job fails, and the worker goes on", async (test) => {
    const rig = await setUp(test);
    const worker = await rig.worker();
    const [, build] = /Cardwright (\S+)/.exec(worker.said());
    const queue = new Queue(build, { connection: rig.redis, prefix: "cardwright" });
    const withBrief = async (client, text) => {
      await rig.redis.set(`cardwright:brief:${client}`, text);
      return { format: 1, brief: hashOf(text), first: 0, count: 1 };
    };
    const notAGame = { type: "sim", sources: { files: {}, library: {} }, setup: { seed: "1", bots: ["random"] } };
    worker.child.kill("SIGSTOP");
    await queue.add("play", {}, { jobId: "a_0" });
    await rig.redis.hset(`cardwright:${build}:a_0`, "data", "{ cut short");
    await queue.add("play", { ...(await withBrief("b", "{}")), format: 2 }, { jobId: "b_0" });
    await queue.add("play", { ...(await withBrief("b", "{}")), count: -1 }, { jobId: "b_1" });
    await queue.add("play", await withBrief("b", "{}"), { jobId: "b_2" });
    await queue.add("play", await withBrief("c", JSON.stringify(notAGame)), { jobId: "c_0" });
    worker.child.kill("SIGCONT");
    const timed = await outcome(rig.queued(["balance", "skirmish", "--seconds", "1", "--only", "matches"]));
    expect(timed).toMatchObject({ status: 0, json: { ok: true } });
    expect(worker.said().match(/(?<=A job failed: ).*/g)).toEqual([
      "the job is malformed",
      'the job is malformed, at "format"',
      'the job is malformed, at "count"',
      'the job\'s brief is malformed, at "type"',
      expect.stringContaining("game.yaml"),
    ]);
    expect(await rig.keys("*_?")).toEqual([]);
  });

  it("a Redis that cannot be used is named, and never its password", async (test) => {
    const rig = await setUp(test);
    const as = (password) => rig.url.replace("//", `//:${password}@`);
    const cannotReach = (cause) => failure(`cannot reach Redis at ${rig.url}: ${cause}`);
    await rig.redis.config("SET", "requirepass", "open/sesame");
    const worker = await startWorker(["--queue", as("open%2Fsesame"), "--workers", "1"], test.onTestFinished);
    expect(worker.said()).not.toContain("sesame");
    expect(await outcome(rig.queued(SIM, as("sesame")))).toEqual(cannotReach("the user or the password is wrong"));
    const unescaped = await rig.queued(["worker"], as("open/sesame")).ended;
    expect(unescaped).toMatchObject({ status: 2, stderr: expect.stringContaining("percent-encoded") });
    expect(unescaped.stdout + unescaped.stderr).not.toContain("sesame");
    await rig.halt();
    for (const command of [SIM, ["worker"]])
      expect(await outcome(rig.queued(command, as("sesame")))).toEqual(cannotReach("nothing is listening there"));
  });
});
