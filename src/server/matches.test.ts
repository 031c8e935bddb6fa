import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { expect, test } from "vitest";
import { compileGame, replayMatch } from "../engine/index.ts";
import { forcedPass, windowPass } from "../engine/passing.ts";
import { createDeckRules } from "../lang/decks/index.ts";
import { temporaryFolder } from "../node/folders.testing.ts";
import { loadSources } from "../node/index.ts";
import { seatAll } from "./player.testing.ts";
import { PARLEY, serve } from "./server.testing.ts";
import { connect } from "./socket.testing.ts";

const [SECOND, DAY] = [1000, 86_400_000];
const coins = (player) => player.frame.view.table.zones.players.entities.map(({ stats }) => stats.coins ?? 0);
const refusal = (code) => ({ name: "Refused", code });

async function begin(wanted = {}, count = 2, options = {}) {
  const server = await serve(PARLEY, options);
  const players = Array.from({ length: count }, () => server.player());
  return { server, players, match: await seatAll(players, { game: "parley", ...wanted }) };
}

test("a friend follows a link, each sees only their own hand, and the replay comes at the end", async () => {
  const { server, players, match } = await begin({ params: { purse: true } });
  const [host, friend] = players;
  const watcher = await server.player().enter(match);
  const seen = (player) => JSON.stringify(player.frame).match(/amber|beryl/g) ?? [];
  expect([...players, watcher].map((player) => [...new Set(seen(player))])).toEqual([["amber"], ["beryl"], []]);
  await expect(watcher.ask({ type: "sit", name: "Late" })).rejects.toMatchObject(refusal("full"));

  await host.act("haggle");
  await expect(host.api.replay(match)).rejects.toMatchObject(refusal("illegal"));
  expect(await friend.api.matches()).toMatchObject([{ id: match, seat: 1, waitingFor: 1, phase: "playing" }]);
  await friend.until(() => friend.actions.length);
  await friend.act("trade");

  await watcher.until(() => watcher.frame.view.outcome);
  expect([coins(watcher), watcher.frame.view.outcome.winners, watcher.room.spectators]).toEqual([[12, 15], [1], 1]);
  const replay = replayMatch(await watcher.api.replay(match));
  expect(replay.history.map(({ action }) => action.action)).toEqual(["haggle", "trade"]);
  expect(replay.options.seed).toMatch(/^[0-9a-f]{32}$/);
  expect(await watcher.api.matches()).toEqual([]);
});

test("the server checks decks, and deals the one that was brought", async () => {
  const server = await serve("stacks");
  const { rules } = compileGame(await loadSources("stacks"));
  const { deck } = createDeckRules(rules, rules.params).ready[1];
  const host = server.player();
  const match = await host.api.create({ game: "stacks", params: {}, seats: ["open", "easy"] });
  await host.enter(match);
  const short = host.ask({ type: "sit", name: "Host", deck: { [Object.keys(deck)[0]]: 1, joker: 1 } });
  await expect(short).rejects.toMatchObject({ code: "badDeck", message: expect.stringContaining("joker") });
  await host.ask({ type: "sit", name: "Host", deck });
  await host.ask({ type: "concede" });
  expect(replayMatch(await host.api.replay(match)).options.decks).toEqual([deck, null]);
});

test("a bot takes an empty seat, and moves after its pause with nobody connected", async () => {
  const server = await serve(PARLEY);
  const host = server.player();
  const match = await host.api.create({ game: "parley", params: {}, seats: ["open", "open"] });
  await host.enter(match);
  await host.ask({ type: "sit", name: "Host" });
  await host.ask({ type: "seatBot", seat: 1, strength: "hard" });
  await host.act("haggle");
  host.leave();
  await server.pass(899);
  expect(await host.api.match(match)).toMatchObject({ waitingFor: 1 });
  await server.pass(1);
  expect(coins(await host.enter(match))).toEqual([2, 5]);
});

test("those who ask for a quick match at once meet, and one who has gone away is passed over", async () => {
  const server = await serve(PARLEY);
  const [gone, first, second] = [server.player(), server.player(), server.player()];
  const wanted = { game: "parley", params: {}, players: 2 };
  const [match, ...others] = await Promise.all([gone, first, second].map(({ api }) => api.quick(wanted)));
  expect(others).toEqual([match, match]);
  expect(await first.api.quick({ ...wanted, players: 3 })).not.toBe(match);

  await (await gone.enter(match)).ask({ type: "sit", name: "Gone" });
  await first.enter(match);
  gone.leave();
  await first.until(() => first.room.present.length === 0);
  await first.ask({ type: "sit", name: "First" });
  await (await second.enter(match)).ask({ type: "sit", name: "Second" });
  expect(second.summary).toMatchObject({ phase: "playing", clock: 90 });
  expect(second.summary.seats.map(({ name }) => name).sort()).toEqual(["First", "Second"]);
  expect(await gone.api.quick(wanted)).not.toBe(match);
});

test("a clock runs for a whole turn", async () => {
  const { server, players } = await begin({ clock: 60 });
  await server.pass(40 * SECOND);
  await players[0].act("beg");
  expect(players[0].frame.timeLeft).toBe(20 * SECOND);
  await players[0].act("trade");
  expect(players[0].frame).toMatchObject({ timeLeft: 60 * SECOND, view: { waitingFor: 1 } });
});

test("when the clock runs out a bot finishes the turn, and the third lapse in a row forfeits", async () => {
  const server = await serve("market");
  const [slow, quick] = [server.player(), server.player()];
  await seatAll([slow, quick], { game: "market", clock: 60 });
  const passes = (player) => player.actions.find(({ picks }) => !picks?.length);
  for (let lapses = 0; lapses < 3; lapses++) {
    expect(slow.summary.phase).toBe("playing");
    const { at } = slow.frame;
    await server.pass(60 * SECOND - 1);
    expect(slow.frame.at).toBe(at);
    await server.pass(1);
    while (slow.frame.view.waitingFor === 0) await server.pass(SECOND);
    while (quick.actions.length > 0) await quick.act(passes(quick));
  }
  expect(quick.summary).toMatchObject({ outcome: { winners: [1], losers: [0] }, seats: [{ forfeit: "timedOut" }, {}] });
});

/** Both keep their hands in a game of responses. Then the first only passes, and the second stops playing. */
async function walkAway(clock) {
  const server = await serve("sigil", { newSeed: () => "walk" });
  const [stayer, leaver] = [server.player(), server.player()];
  await seatAll([stayer, leaver], { game: "sigil", clock });
  const { passing } = compileGame(await loadSources("sigil")).rules.about.table;
  const turn = () => stayer.frame.view.scopes.turn.count;
  const passOf = ({ actions }) => windowPass(passing, actions) ?? actions.at(-1);
  const inStep = (player) => player.until(() => player.frame.at >= Math.max(stayer.frame.at, leaver.frame?.at ?? 0));
  while (turn() === 0) {
    const mover = stayer.actions.length > 0 ? stayer : leaver;
    await mover.act(mover.actions.find(({ type, action }) => action === "keep" || type === "done"));
    await Promise.all([stayer, leaver].map(inStep));
  }
  const waitedIn = new Set();
  async function step() {
    const connected = [stayer, leaver].filter(({ frame }) => frame);
    await Promise.all(connected.map((player) => player.ask({ type: "ping" })));
    const forced = forcedPass(passing, leaver.actions);
    if (stayer.actions.length > 0) await stayer.act(passOf(stayer));
    else if (forced) await leaver.act(forced);
    else {
      waitedIn.add(turn());
      await server.pass(5 * SECOND);
    }
  }
  return { stayer, leaver, turn, step, waitedIn };
}

test.each([
  ["left open, which passes by itself", false, [2, 4, 6]],
  // In the first turn they have no land, so no chance to respond.
  ["closed", true, [2, 3, 4]],
])("a player whose page is %s forfeits in the third turn that waits for them", async (_, closes, turns) => {
  const { stayer, leaver, turn, step, waitedIn } = await walkAway(10);
  if (closes) leaver.leave();
  while (stayer.summary.phase === "playing" && turn() < 8) await step();
  expect([stayer.summary.seats[1].forfeit, [...waitedIn]]).toEqual(["timedOut", turns]);
});

test("in a match of days, the server passes for an absent player until they have a choice", async () => {
  const { stayer, leaver, turn, step } = await walkAway(86_400);
  leaver.leave();
  await stayer.until(() => stayer.room.present.length === 1);
  for (let steps = 0; steps < 40; steps++) await step();
  expect([turn(), stayer.frame.view.waitingFor, stayer.summary.phase]).toEqual([2, 1, "playing"]);
});

test("of three, one who concedes has lost, and a bot plays on for them", async () => {
  const { server, players } = await begin({}, 3);
  const [first, second, last] = players;
  await last.ask({ type: "concede" });
  expect(await last.api.matches()).toEqual([]);
  await first.act("trade");
  await second.until(() => second.actions.length);
  await second.act("trade");
  await last.until(() => last.frame.at === 2);
  expect(last.actions).toEqual([]);
  while (first.summary.phase === "playing") await server.pass(SECOND);
  // By the rules the last seat wins.
  expect(first.summary.outcome).toEqual({ winners: [], losers: [2] });
});

test("a rematch keeps both seats, and lets the other go first", async () => {
  const { server, players } = await begin();
  const [host, friend] = players;
  await expect(host.ask({ type: "rematch" })).rejects.toMatchObject(refusal("illegal"));
  await host.ask({ type: "concede" });
  expect(host.frame.view).toMatchObject({ outcome: { winners: [1], losers: [0] } });
  expect(host.actions).toEqual([]);
  const { match } = await host.ask({ type: "rematch" });
  expect((await friend.ask({ type: "rematch" })).match).toBe(match);
  const stranger = await server.player().enter(match);
  await expect(stranger.ask({ type: "sit", name: "Stranger" })).rejects.toMatchObject(refusal("full"));
  for (const player of players) await (await player.enter(match)).ask({ type: "sit", name: "Again" });
  expect(friend.frame.view).toMatchObject({ seat: 0, waitingFor: 0 });
});

test("a declined rematch says who declined, and frees their seat", async () => {
  const { server, players } = await begin();
  const [host, friend] = players;
  await host.ask({ type: "concede" });
  const { match } = await host.ask({ type: "rematch" });
  await (await friend.enter(match)).ask({ type: "stand" });
  expect((await host.api.match(match)).seats[0]).toEqual({ holder: "open", kept: false, name: "Seat 1" });
  const stranger = await server.player().enter(match);
  await stranger.ask({ type: "sit", name: "Stranger" });
  expect(stranger.summary.seat).toBe(0);
});

test("emotes reach everyone, at most one in two seconds", async () => {
  const { server, players, match } = await begin();
  const watcher = await server.player().enter(match);
  await players[1].ask({ type: "emote", emote: "hello" });
  await expect(players[1].ask({ type: "emote", emote: "wow" })).rejects.toMatchObject(refusal("tooFast"));
  await server.pass(2 * SECOND);
  await players[1].ask({ type: "emote", emote: "oops" });
  await watcher.until(() => watcher.emotes.length === 2);
  expect(watcher.emotes).toEqual(["1 hello", "1 oops"]);
});

test("an action that is sent twice is applied once, also after a restart", async () => {
  const { server, players, match } = await begin();
  const beg = { type: "act", at: 0, actions: [players[0].actions[0]] };
  const socket = await connect(players[0], match);
  expect([await socket.ask(beg, "once"), await socket.ask(beg, "once")]).toEqual(
    new Array(2).fill({ type: "reply", id: "once" }),
  );
  await server.close();

  const player = (await serve(PARLEY, { data: server.data })).player(players[0].token);
  expect(await (await connect(player, match)).ask(beg, "once")).toEqual({ type: "reply", id: "once" });
  expect(coins(await player.enter(match))).toEqual([1, 0]);
});

test("a gesture is undone whole, and a preview changes nothing", async () => {
  const [host] = (await begin()).players;
  const [beg] = host.actions;
  const { foreseen } = await host.ask({ type: "foresee", at: 0, actions: [beg, beg, beg] });
  expect(coins({ frame: { view: foreseen } })).toEqual([3, 0]);
  await host.act(beg);
  await host.ask({ type: "act", at: 1, actions: [host.actions[0], beg] });
  expect(coins(host)).toEqual([3, 0]);
  await host.ask({ type: "undo", at: 2, steps: 2 });
  expect(coins(host)).toEqual([1, 0]);
});

test("a match keeps its rules and its open choice when the server comes back with a new version", async () => {
  const folder = temporaryFolder();
  cpSync(PARLEY, folder, { recursive: true });
  const old = await serve(folder);
  const players = [old.player(), old.player()];
  const match = await seatAll(players, { game: "parley" });
  await players[0].act("press");
  await players[1].until(() => players[1].actions.length);
  const { view } = players[1].frame;
  await old.close();
  const stored = readdirSync(old.data).map((file) => readFileSync(join(old.data, file), "latin1"));
  expect(stored.join()).toContain(match);
  expect(stored.join()).not.toContain(players[0].token);

  const file = join(folder, "game.yaml");
  writeFileSync(file, readFileSync(file, "utf8").replace("earn 5", "earn 50"));
  const server = await serve(folder, { data: old.data });
  const [host, friend] = await Promise.all(players.map(({ token }) => server.player(token).enter(match)));
  expect(friend.frame.view).toEqual(view);
  await friend.act(friend.actions[0]);
  await host.until(() => host.actions.length);
  await host.act("trade");
  expect(coins(host)).toEqual([5, 0]);
  expect((await host.api.rules(host.summary.rules)).sources.files["game.yaml"]).toContain("earn 5;");

  await seatAll([host, friend], { game: "parley" });
  await host.act("trade");
  expect(coins(host)).toEqual([50, 0]);
});

test("an idle match leaves memory, and its clock of days still runs out", async () => {
  const { server, players, match } = await begin({ clock: 86_400 });
  const held = async () => [await server.metric("rooms"), await server.metric("matches_in_memory")];
  await players[0].act("beg");
  expect(await held()).toEqual([1, 1]);
  await server.pass(60 * SECOND);
  expect(await held()).toEqual([1, 0]);
  await players[0].ask({ type: "undo", at: 1, steps: 1 });
  await players[0].act("haggle");
  expect(coins(players[0])).toEqual([2, 0]);
  for (const player of players) player.leave();
  await expect.poll(() => server.metric("connections")).toBe(0);
  await server.pass(60 * SECOND);
  expect(await held()).toEqual([0, 0]);

  await server.pass(DAY);
  for (let waited = 0; waited < 60; waited++) await server.pass(SECOND);
  expect(await players[0].api.match(match)).toMatchObject({ phase: "ended" });
});

test("an outage does not use up the clock", async () => {
  const { server, players, match } = await begin({ clock: 60 });
  await server.close();
  const later = await serve(PARLEY, { data: server.data, now: server.now() + DAY });
  expect((await later.player(players[0].token).enter(match)).frame).toMatchObject({ at: 0, timeLeft: 30 * SECOND });
});

test("while SQLite cannot be written, actions are refused and nothing changes", async () => {
  const { server, players } = await begin();
  const rival = new Database(join(server.data, "cardwright.sqlite"));
  rival.exec("begin immediate");
  await expect(players[0].act("beg")).rejects.toMatchObject({
    code: "unavailable",
    message: expect.stringMatching(/database/),
  });
  rival.exec("rollback");
  rival.close();
  await players[0].act("haggle");
  expect(coins(players[0])).toEqual([2, 0]);
});

test("a match that never began goes after 30 days, and one under way stays", async () => {
  const { server, players, match } = await begin();
  await players[0].api.create({ game: "parley", params: {}, seats: ["open", "open"] });
  await server.close();
  const later = await serve(PARLEY, { data: server.data, now: server.now() + 31 * DAY });
  const { api } = later.player(players[0].token);
  expect(await api.matches()).toHaveLength(2);
  await later.pass(5 * SECOND);
  expect(await api.matches()).toMatchObject([{ id: match }]);
});
