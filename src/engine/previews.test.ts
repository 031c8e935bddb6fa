import { expect, test } from "vitest";
import { start, type Table } from "./games.testing.ts";

const previews = (table: Table): string[][] | undefined =>
  table.match
    .view(0)
    .choice?.options.map(({ preview }) => preview.map(({ stat, from, to }) => `${stat} ${from} to ${to}`));

const forecasts = (table: Table): string[][] | undefined =>
  table
    .player()
    .zones.hand?.entities.map(({ forecast = [] }) =>
      forecast.map(({ verb, numbers, times }) => `${times} × ${verb.split(" ")[0]} ${Object.values(numbers)}`),
    );

const TRAPS = `
  players: 2
  zones:
    traps: { of: player, holds: card, active: true, seen: controller }
  cards:
    - { id: zap, effect: hit opponent for 3 }
    - { id: ward, effect: "before hit you, lower amount by 2" }`;

test("previews and forecasts count the modifiers in force, and change nothing", () => {
  const table = start(`
    players: 2
    rules: before hit, raise amount by 1
    flow: create zap in hand; offer play or pass
    cards: [{ id: zap, effect: "repeat 2, hit opponent for 3" }]`);
  const hash = table.match.hash();
  expect(previews(table)).toEqual([["life 20 to 12"], []]);
  expect(forecasts(table)).toEqual([["2 × hit 4"]]);
  expect(table.match.hash()).toBe(hash);
});

test("they ignore a hidden trap, which still works", () => {
  const table = start(`${TRAPS}
  flow: create zap in hand; as opponent, create ward in draw, create zap in draw, shuffle draw, move draw to traps; offer play`);
  expect(table.zone("traps", 1, 0)).toEqual(["?", "?"]);
  expect([previews(table), forecasts(table)]).toEqual([[["life 20 to 17"]], [["1 × hit 3"]]]);
  expect(table.do("play zap").player(1).stats.life).toBe(19);
});

test("they count a trap that has been revealed", () => {
  const table = start(`${TRAPS}
  flow: create zap in hand; create ward in traps of opponent; reveal traps of opponent; offer play`);
  expect([previews(table), forecasts(table)]).toEqual([[["life 20 to 19"]], [["1 × hit 1"]]]);
});

test("a live number ignores the modifier of a hidden card", () => {
  const table = start(`
    players: 2
    zones:
      traps: { of: player, holds: card, active: true, seen: controller }
    flow: create ant in board; as opponent, create [ant, mire] in draw, shuffle draw, move draw to traps; wait
    cards: [{ id: ant, power: 3 }, { id: mire, effect: "always, lower power of board of opponent by 2" }]`);
  expect(table.zone("traps", 1, 0)).toEqual(["?", "?"]);
  expect(table.player().zones.board?.entities[0]?.stats.power).toBe(3);
  expect(table.player(0, 1).zones.board?.entities[0]?.stats.power).toBe(1);
});

test.each([
  ["a random step", "hit you for random numbers from 1 to 6"],
  ["a draw", "draw 1"],
  ["a look at a hidden card's number", "hit you for power of top of draw"],
  ["a test of a hidden card", "if top of draw is ant, hit you for 2; otherwise hit you for 3"],
  ["a rule that fails", "hit you for 1 / (count of board)"],
  ["a rule that never ends", "repeat forever, nothing"],
])("a preview stops at %s", (_, step) => {
  const table = start(`
    flow: create zap in hand; create [ant, bee] in draw; shuffle draw; offer play
    cards:
      - { id: zap, effect: "hit you for 1; ${step}; hit you for 10" }
      - { id: ant, power: 2 }
      - { id: bee, power: 3 }`);
  expect(previews(table)).toEqual([["life 20 to 19"]]);
});

test("a forecast holds what is true of every target, and the rest for each", () => {
  const table = start(`
    players: 2
    rules: before hit you, raise amount by 1
    flow: create zap in hand; offer play
    cards: [{ id: zap, effect: target players; say 1; hit target for 3 }]`);
  expect(forecasts(table)).toEqual([["1 × say 1"]]);
  expect(previews(table)).toEqual([["life 20 to 16"], ["life 20 to 17"]]);
  const { id, zones } = table.player();
  const aimed = Object.entries(zones.hand?.entities[0]?.aimed ?? {});
  const hits = aimed.map(([target, verbs]) => [Number(target) === id, Object.values(verbs[1]?.numbers ?? {})]);
  expect(hits).toEqual([
    [true, [4]],
    [false, [3]],
  ]);
});

test("a card whose effect ends the turn, or the match, can be looked at", () => {
  const table = start(`
    flow: create [ant, bee] in hand; repeat 2, during turn, hit you for 2, offer play
    cards: [{ id: ant, effect: say 1; end turn }, { id: bee, effect: say 2; win }]`);
  expect(forecasts(table)).toEqual([["1 × say 1"], ["1 × say 2"]]);
  expect(table.do("play ant", "play bee").match.outcome?.winners).toEqual([0]);
});

test("a card can be looked at while a choice of several is open", () => {
  const table = start(`
    flow: create [ant, bee, bee] in hand; choose 2 of hand as some in order; hit you for sum of power in some
    cards: [{ id: ant, power: 1, effect: "choose 2 of hand as some; say 1" }, { id: bee, power: 2 }]`);
  expect(previews(table.do("ant"))).toEqual([["life 20 to 17"], ["life 20 to 17"]]);
  expect(table.do("bee").player().stats.life).toBe(17);
});

test("a card that would ask without end can be looked at", () => {
  const table = start(`
    flow: create ant in hand; offer play
    cards: [{ id: ant, effect: "say 1; repeat forever, may nothing" }]`);
  expect(forecasts(table)).toEqual([["1 × say 1"]]);
});
