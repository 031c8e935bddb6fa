import { expect, test } from "vitest";
import { gameOf, start, story } from "./games.testing.ts";
import { ActionError } from "./index.ts";

test("a compulsory choice with too few options takes what there is, unasked", () => {
  const said = story(`
    flow: |
      choose 1 of hand as one; show one; choose 2 of hand as two; say count of two
      create [ant, bee] in hand; choose 3 of hand as three; show three
      choose (0 - 1) of hand as fewer; say count of fewer; remove hand; offer play; say 1`);
  expect(said).toBe("0 ant bee 0 1");
});

test("a choice with one answer is asked only where the rule insists", () => {
  const table = start(`
    flow: create ant in hand; choose 1 of hand as one; show one; choose 1 of hand as again even if forced`);
  expect(table.said).toBe("ant");
  expect(table.reload().options).toEqual(["ant"]);
});

test("a choice of several is made one pick at a time, and can be saved between picks", () => {
  const table = start(`
    flow: create [ant, bee, cat, dog] in hand; choose 2 to 3 of hand as some in order; show some`);
  expect(table.do("cat").reload().options).toEqual(["ant", "bee", "dog"]);
  expect(table.do("ant").reload().options).toEqual(["bee", "dog", "done"]);
  expect(table.match.view(0).choice).toMatchObject({
    min: 2,
    max: 3,
    picked: [{ definition: "cat" }, { definition: "ant" }],
  });
  expect(table.do("done").said).toBe("cat ant");
});

test("numbers, definitions and branches can be chosen, and 0 is a number like any other", () => {
  const table = start(`
    flow: |
      choose 1 of numbers from 0 to 2 as figure; say figure
      choose up to 2 of numbers from 0 to 2 as figures; for each one in figures, say one + 10
      choose 1 of [ant, bee] as design; create design in board; show board
      either say 1
      or say 2
      or say 3`);
  expect(table.do("0", "0", "2", "bee").reload().do("branch 2").said).toBe("0 10 12 bee 3");
});

test("another seat may be asked, and only it sees the choice", () => {
  const table = start(`
    players: 3
    flow: |
      create [ant, bee] in hand
      ask opponent to choose 1 of hand as taken; move taken to hand of opponent
      as opponents, may say 1`);
  expect([0, 1, 2].map((seat) => table.match.actions(seat).length)).toEqual([0, 2, 0]);
  expect(table.match.view(2).choice).toBeUndefined();
  expect(table.zone("hand", 0, 2)).toEqual(["?", "?"]);
  expect(table.do("bee").zone("hand", 1)).toEqual(["bee"]);
  expect(table.do("done").match.waitingFor).toBe(2);
});

test("a cost can be asked of any seat in the middle of an effect, and is not offered to one that cannot pay", () => {
  const table = start(`
    players: 3
    verbs:
      bleed {amount}: { needs: life of you > amount, does: lower life of you by amount }
      levy {price as cost}: { does: "as players, may pay price, otherwise say life of you" }
    flow: hit opponent for 18; levy bleed 5; say life of you`);
  expect(table.reload().do("branch 0").match.waitingFor).toBe(2);
  expect(table.reload().do("done").said).toBe("2 20 15");
});

test("a card is on offer once for each target, and not at all without one", () => {
  const table = start(`
    players: 2
    flow: create [zap, jolt, poke] in hand; offer play
    cards:
      - { id: zap, effect: target players; hit target for 1 }
      - { id: jolt, effect: target board; remove target }
      - { id: poke, effect: target up to 1 of board; remove target; say 1 }`);
  expect(table.options).toEqual(["play zap seat 0", "play zap seat 1", "play poke nothing"]);
  expect(table.match.view(0).choice?.refusals).toMatchObject([{ reason: { type: "noTarget" } }]);
  expect(table.do("play poke nothing").said).toBe("1");
});

test("an offer may be made inside an action", () => {
  const table = start(`
    flow: create [ant, ant, bee] in hand; offer play; say 0
    cards: [{ id: ant, effect: say 1; offer play; show this }, { id: bee, effect: say 2 }]`);
  table.do("play ant").reload().do("play ant").reload().do("play bee");
  expect(table.said).toBe("1 1 2 ant ant 0");
});

test("an illegal or stale action, or another seat's, is refused with a reason and changes nothing", () => {
  const table = start(`
    players: 2
    flow: wait; wait`);
  const { match } = table.take(0);
  const hash = match.hash();
  expect(() => match.act(0, { step: 0, type: "done" })).toThrow(/stale/);
  expect(() => match.act(1, { step: 1, type: "done" })).toThrow(/seat 0 that must act/);
  expect(() => match.act(2, { step: 1, type: "done" })).toThrow(/no seat 2/);
  expect(() => match.act(0, { step: 1, type: "branch", index: 7 })).toThrow(/not one of the legal/);
  for (const junk of ["null", "7", '"done"', "[]", "{}"])
    expect(() => match.act(0, JSON.parse(junk))).toThrow(ActionError);
  expect(match.hash()).toBe(hash);
  table.take(0);
  expect(() => match.act(0, { step: 2, type: "done" })).toThrow(/has ended/);
});

test("undo goes back as far as the last action that revealed something", () => {
  const table = start(`
    flow: create [think, ant, ant] in hand; create 2 ant in draw; shuffle draw; repeat 9, offer play
    cards: [{ id: ant, effect: hit you for 1 }, { id: think, effect: draw 1 }]`);
  const { match } = table.do("play think");
  expect(() => match.undo(0)).toThrow(ActionError);
  const [hash, view] = [match.hash(), match.view(0)];
  table.do("play ant", "play ant");
  match.undo(0);
  match.undo(0);
  expect([match.hash(), match.view(0)]).toEqual([hash, view]);
  expect(() => match.undo(0)).toThrow(ActionError);
});

test.each([
  "say random numbers from 1 to 6",
  "shuffle draw",
  "reveal hand of opponent",
  "move first of hand to board",
  "choose 1 of hand of opponent as seen",
  "as opponent, wait",
])("“%s” cannot be undone", (steps) => {
  const table = start(`
    players: 2
    flow: as players, create 2 ant in draw, shuffle draw, draw 1, create 2 bee in draw; wait; ${steps}; wait`);
  table.take(0);
  if (table.match.waitingFor === 1) table.take(0);
  expect(() => table.match.undo(0)).toThrow(ActionError);
});

test("a weighted table gives each card its share, and none to a weight of 0", () => {
  const game = gameOf(`
    weights:
      loot: { ant: 3, bee: 1, cat: 0 }
    measures: { ants: count of ant in exile, cats: "count of cat in [exile, board]", kinds: count of distinct board by definition of it }
    flow: repeat 800, create random loot in exile; create random 3 of loot in board`);
  const simulation = game.simulate({ seed: "test" });
  expect(Math.abs(simulation.measure(0, 0) - 600)).toBeLessThan(40);
  expect([simulation.measure(1, 0), simulation.measure(2, 0)]).toEqual([0, 2]);
});

test.each([
  ["a hidden card's number", "hit you for power of top of draw"],
  ["a hidden trap", "hit opponent for 3"],
])("an action that %s had a part in cannot be undone", (_, step) => {
  const table = start(`
    players: 2
    zones:
      traps: { of: player, holds: card, active: true, seen: controller }
    flow: as players, create card in draw, shuffle draw; move draw of opponent to traps of opponent; wait; ${step}; wait
    cards: [{ id: ant, power: 1 }, { id: bee, power: 2, effect: "before hit where amount = 3, lower amount by 1" }]`);
  expect(table.take(0).match.view(0).canUndo).toBe(false);
});

test("seats keep their players when the order of play is shuffled", () => {
  const game = gameOf(`
    players: 2
    score: life of you
    flow: hit you for 5; shuffle players; wait`);
  expect(["1", "2", "3", "4"].map((seed) => game.simulate({ seed }).score(0))).toEqual([15, 15, 15, 15]);
});

test("a copy of a play resolves as the play does", () => {
  const said = story(`
    zones:
      stack: { holds: play }
    flow: |
      create ant in board; create zap in hand as spell; declare spell
      move play of spell to stack; copy stack to stack; resolve stack
    cards: [{ id: ant }, { id: zap, effect: target board; show target }]`);
  expect(said).toBe("ant ant");
});
