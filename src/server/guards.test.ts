import { expect, test } from "vitest";
import { addressOf } from "./http/routes.ts";
import { seatAll } from "./player.testing.ts";
import { PARLEY, serve } from "./server.testing.ts";
import { connect } from "./socket.testing.ts";

const LOBBY = { game: "parley", params: {}, seats: ["open", "open"] };

/** A match to abuse, and a check that it and another beside it are none the worse. */
async function twoMatches(limits = {}) {
  const server = await serve(PARLEY, { limits });
  const [players, others] = [0, 1].map(() => [server.player(), server.player()]);
  const match = await seatAll(players, LOBBY);
  await seatAll(others, LOBBY);
  async function expectUnharmed(at = 0) {
    for (const [first] of [players, others]) await first.act("beg");
    expect([players[0].frame.at, others[0].frame.at]).toEqual([at + 1, 1]);
    expect([...players, ...others].flatMap(({ losses }) => losses)).toEqual([]);
    expect(await server.metric('refusals_total{code="fault"}')).toBeUndefined();
  }
  return { server, players, match, expectUnharmed };
}

test("an action is refused from another seat, with a wrong token, when stale, and when not on offer", async () => {
  const { server, players, match, expectUnharmed } = await twoMatches();
  const [beg] = players[0].actions;
  const stranger = await server.player().enter(match);
  const codeOf = (player, command) => player.ask(command).then(String, ({ code }) => code);
  expect(await codeOf(players[1], { type: "act", at: 0, actions: [beg] })).toBe("notYourTurn");
  for (const command of [{ type: "act", at: 0, actions: [beg] }, { type: "concede" }, { type: "emote", emote: "wow" }])
    expect(await codeOf(stranger, command)).toBe("wrongToken");
  expect(await codeOf(players[0], { type: "act", at: 0, actions: [{ ...beg, action: "win" }] })).toBe("illegal");
  expect(await codeOf(players[0], { type: "undo", at: 0, steps: 1 })).toBe("illegal");
  expect(await codeOf(players[0], { type: "seatBot", seat: 1, strength: "easy" })).toBe("illegal");
  await players[0].act(beg);
  expect(await codeOf(players[0], { type: "act", at: 0, actions: [beg] })).toBe("stale");
  expect(await codeOf(players[0], { type: "act", at: 1, actions: [beg] })).toBe("illegal");
  expect(await codeOf(players[1], { type: "undo", at: 1, steps: 1 })).toBe("notYourTurn");
  await expect(server.player("guess").api.enter(match)).rejects.toMatchObject({ code: "wrongToken" });
  await expectUnharmed(1);
});

test("a malformed command is refused by the name of its field, and other rubbish ends its connection", async () => {
  const { server, players, match, expectUnharmed } = await twoMatches();
  const socket = await connect(players[0], match);
  const nested = JSON.parse(`${"[".repeat(3000)}${"]".repeat(3000)}`);
  for (const [command, field] of [
    [{ type: "win" }, "command.type"],
    [{ type: "act", at: -1, actions: [] }, "command.at"],
    [{ type: "act", at: 0, actions: [{ step: 0, type: "pick", pick: nested }] }, "command.actions.0.pick"],
    [{ type: "sit", name: "x".repeat(25) }, "command.name"],
    [{ type: "sit", name: " \n\u202e" }, "command.name"],
    [{ type: "emote", emote: "<b>" }, "command.emote"],
  ])
    expect((await socket.ask(command)).refusal).toEqual({ code: "malformed", message: expect.stringContaining(field) });

  // The last claims a name of four thousand million letters.
  const rubbish = [[17, 0, 123], [17, 0, 49], [], [13, 1], [17, 1], [13, 0xdb, 255, 255, 255, 255]];
  await Promise.all(
    rubbish.map(async (bytes) => {
      const rude = await connect(server.player(), match);
      rude.ws.send(Buffer.from(bytes));
      await rude.closed;
      expect(rude.messages.at(-1)).toMatchObject({ type: "farewell", refusal: { code: "malformed" } });
    }),
  );
  const large = await connect(players[0], match);
  large.send("x".repeat(20_000));
  expect(await large.closed).toBe(1009);
  await expectUnharmed();
});

test("a flood is cut off after three seconds' worth", async () => {
  const { players, match, expectUnharmed } = await twoMatches({ messagesPerSecond: 20 });
  const socket = await connect(players[1], match);
  for (let count = 0; count < 5000; count++) socket.send('{"id":"x","command":{"type":"ping"}}');
  await expectUnharmed();
  await socket.closed;
  expect(socket.messages.filter(({ type }) => type === "reply")).toHaveLength(59);
  expect(socket.messages.at(-1)).toMatchObject({ type: "farewell", refusal: { code: "tooFast" } });
});

test("a bad request is refused with its cause, and Colyseus's own routes are closed", async () => {
  const { server, players, expectUnharmed } = await twoMatches();
  const post = async (path, body) => {
    const headers = { authorization: `Bearer ${players[0].token}` };
    const response = await fetch(server.url + path, { method: "POST", headers, body });
    return `${response.status} ${await response.text()}`;
  };
  const create = (change) => post("api/matches", JSON.stringify({ ...LOBBY, ...change }));
  expect(await post("api/matches", "{")).toMatch(/^400 .*not JSON/);
  expect(await create({ game: "x".repeat(20_000) })).toMatch(/^400 .*over 16384 bytes/);
  expect(await create({ clock: 1 })).toMatch(/^400 .*clock.*too small/);
  expect(await create({ game: "chess" })).toMatch(/^422 .*chess.*parley/);
  expect(await create({ params: { coins: "9" } })).toMatch(/^422 .*no option.*coins/);
  expect(await create({ params: { tongue: "rude" } })).toMatch(/^422 .*plain or florid/);
  expect(await create({ seats: new Array(4).fill("open") })).toMatch(/^422 .*2 to 3 players/);
  expect(await create({ seats: ["easy", "easy"] })).toMatch(/^422 .*open seat/);
  expect(await post("api/matches/'%20or%201=1/enter")).toMatch(/^404 .*no such match/);
  expect(await post("matchmake/create/match", "{}")).toMatch(/^405/);
  await expectUnharmed();
});

test("a name is kept as it was typed, on one line", async () => {
  const host = (await serve(PARLEY)).player();
  const match = await (await host.enter(await host.api.create(LOBBY))).summary.id;
  await host.ask({ type: "sit", name: " <b>'); --\u0000\n李\u202e " });
  expect((await host.api.match(match)).seats[0].name).toBe("<b>'); -- 李");
});

test.each([
  ["matchesPerPlayer", "tooMany", true],
  ["matches", "busy", false],
  ["newMatchesPerAddressPerHour", "tooFast", false],
  ["requestsPerAddressPerMinute", "tooFast", false],
])("%s limits new matches", async (limit, code, sparesOthers) => {
  const server = await serve(PARLEY, { limits: { [limit]: 2 } });
  const { api } = server.player();
  for (let count = 0; count < 2; count++) await api.create(LOBBY);
  await expect(api.create(LOBBY)).rejects.toMatchObject({ code });
  expect(
    await server
      .player()
      .api.create(LOBBY)
      .then(Boolean, () => false),
  ).toBe(sparesOthers);
});

test("rooms, connections and spectators have limits, and a player gets in past the spectators", async () => {
  const { server, players, match } = await twoMatches({ rooms: 2, spectatorsPerMatch: 1, connectionsPerAddress: 6 });
  const { api } = server.player();
  await expect(api.enter(await api.create(LOBBY))).rejects.toMatchObject({
    code: "busy",
    message: expect.stringMatching(/2 rooms/),
  });
  expect((await server.player().enter(match)).losses).toEqual([]);
  expect((await server.player().enter(match)).losses[0].message).toContain("1 spectators");
  await expect.poll(() => server.metric("connections")).toBe(5);
  expect((await server.player(players[0].token).enter(match)).actions).not.toEqual([]);
  expect((await server.player(players[0].token).enter(match)).losses[0].message).toContain("6 connections");
});

test("a rematch and a quick match count as new matches", async () => {
  const [host] = (await twoMatches({ newMatchesPerAddressPerHour: 2 })).players;
  await host.ask({ type: "concede" });
  await expect(host.ask({ type: "rematch" })).rejects.toMatchObject({ code: "tooFast" });
  await expect(host.api.quick({ game: "parley", params: {}, players: 2 })).rejects.toMatchObject({ code: "tooFast" });
});

test("a player cannot undo their way to a draw", async () => {
  const [host] = (await twoMatches({ movesPerMatch: 40 })).players;
  const undo = () => host.act("beg").then(() => host.ask({ type: "undo", at: host.frame.at, steps: 1 }));
  await undo();
  await expect(undo()).rejects.toMatchObject({ code: "tooMany" });
});

test("a match that never ends is drawn at its limit of moves", async () => {
  const [host] = (await twoMatches({ movesPerMatch: 3 })).players;
  for (let count = 0; count < 3; count++) await host.act("beg");
  expect(host.frame.view.outcome).toEqual({ winners: [], losers: [] });
});

test.each([
  [0, "::ffff:192.0.2.1", "198.51.100.9", "192.0.2.1"],
  [1, "192.0.2.1", "made-up, 198.51.100.9", "198.51.100.9"],
  [2, "192.0.2.1", "made-up, 198.51.100.9, 192.0.2.2", "198.51.100.9"],
  [1, "192.0.2.1", undefined, "192.0.2.1"],
  [0, "2001:db8::7:1", undefined, "2001:db8:0:0"],
])("behind %d proxies, %s forwarding for %s counts as %s", (proxies, remoteAddress, forwarded, address) => {
  expect(addressOf({ headers: { "x-forwarded-for": forwarded }, socket: { remoteAddress } }, proxies)).toBe(address);
});
