// Two matches that differ only in what is hidden from a seat must look alike to it: byte for byte, and on the clock.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { compileGame } from "../engine/index.ts";
import { createDeckRules } from "../lang/decks/index.ts";
import { temporaryFolder } from "../node/folders.testing.ts";
import { loadSources } from "../node/index.ts";
import { PARLEY, serve } from "./server.testing.ts";
import { connect } from "./socket.testing.ts";

const JOIN = 10;
const TICK = 50;

/** Plays to the end, and returns all that the first seat, a spectator and the second seat were sent, with when. */
async function record({ game, id, seed, decks = [], bot, choose, clock }) {
  const server = await serve(game, { newSeed: () => seed });
  const players = [server.player(), server.player(), server.player()];
  const match = await players[0].api.create({ game: id, params: {}, seats: ["open", bot ?? "open"], clock });
  const sockets = [];
  const heard = [[], [], []];
  const note = (who, bytes) => heard[who].push(`${server.now()} ${bytes.replaceAll(match, "MATCH")}`);
  async function listen() {
    for (const [who, socket] of sockets.entries()) {
      // The reply comes after all that was sent before it.
      await socket.ask({ type: "ping" });
      // The greeting holds the connection's own id.
      for (const frame of socket.frames.splice(0)) {
        note(who, frame[0] === JOIN ? `${frame.length} bytes of greeting` : frame.toString("latin1"));
        const message = frame[0] === JOIN ? {} : JSON.parse(frame.toString("utf8", 2));
        if (message.type === "frame") socket.latest = message;
      }
    }
  }
  for (const player of players) sockets.push(await connect(player, match));
  for (const seat of bot ? [0] : [0, 1]) await sockets[seat].ask({ type: "sit", name: "Name", deck: decks[seat] });
  await listen();

  while (!sockets[0].latest.view.outcome) {
    const { at, view } = sockets.find(({ latest }) => latest.view.choice)?.latest ?? {};
    const action = view && choose(view);
    if (action)
      expect(await sockets[view.seat].ask({ type: "act", at, actions: [action] })).not.toHaveProperty("refusal");
    await server.pass(TICK);
    await listen();
    for (const who of [0, 2]) note(who, JSON.stringify(await players[who].api.match(match)));
  }
  await server.close();
  return { seat: heard[0], rival: heard[1], spectator: heard[2] };
}

/** It shows only the first difference, since a match is megabytes. */
function expectAlike(one, other) {
  for (const who of ["seat", "spectator"]) {
    const [first, second] = [one[who].join("\n"), other[who].join("\n")];
    let at = 0;
    while (at < first.length && first[at] === second[at]) at++;
    expect(second.slice(at - 300, at + 300), who).toBe(first.slice(at - 300, at + 300));
    expect(second.length).toBe(at);
  }
}

const actionsOf = (view) => view.choice.options.map(({ action }) => action);

test("a rival's deck, hand and set trap", async () => {
  const { rules } = compileGame(await loadSources("tavern"));
  const { deck } = createDeckRules(rules, rules.params).ready.find(({ id }) => id === "back_door");
  // Two traps of one cost, neither of which a player who only ends turns sets off.
  const traps = ["trapdoor", "chandelier"];
  const { trapdoor, chandelier, ...rest } = deck;
  const played = [];
  for (const trap of traps) {
    const rival = { ...rest, dog: 2, [trap]: 1 };
    const choose = (view) =>
      (view.seat === 1 && actionsOf(view).find(({ picks }) => picks?.[0]?.definition === trap)) ||
      actionsOf(view).find(({ type, action }) => type === "done" || action === "end_turn");
    played.push(await record({ game: "tavern", id: "tavern", seed: "rum", decks: [deck, rival], choose, clock: 60 }));
  }
  const [one, other] = played;
  expect(one.seat.join()).toMatch(/"to":\{"zone":"traps"/);
  expect(other.rival).not.toEqual(one.rival);
  expectAlike(one, other);
});

test("the seed, and whether a bot has a choice to think about", async () => {
  const folder = temporaryFolder();
  cpSync(PARLEY, folder, { recursive: true });
  const rules = readFileSync(join(folder, "game.yaml"), "utf8")
    .replace("verbs:", "  bag: { of: player, holds: card, seen: none }\nverbs:")
    .replace(
      "create [beryl, basalt] in hand",
      "create [beryl, basalt, amber, agate] in bag, shuffle bag, move top 2 of bag to hand",
    )
    .replace(
      "choose 1 of hand as card",
      "choose 1 of hand where (it is beryl or it is basalt or it is amber) as card even if forced",
    );
  writeFileSync(join(folder, "game.yaml"), rules);
  const choose = (view) => actionsOf(view).find(({ action }, _, [{ step }]) => action === (step ? "trade" : "press"));
  const seeds = ["b", "a"];
  const played = [];
  for (const seed of seeds) played.push(await record({ game: folder, id: "parley", seed, bot: "easy", choose }));

  const game = compileGame(await loadSources(folder));
  const choices = seeds.map((seed) => {
    const match = game.start({ seed });
    match.act(0, match.actions(0).at(-1));
    return match.actions(1).length;
  });
  expect(choices).toEqual([1, 2]);
  expectAlike(...played);
});
