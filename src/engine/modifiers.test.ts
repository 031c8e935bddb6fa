import { expect, test } from "vitest";
import { start, story } from "./games.testing.ts";

const STAGES = ["cap amount at 9", "multiply amount by 1.5", "raise amount by 2", "lower amount by 1"];
const rotations = STAGES.map((_, first) => [...STAGES.slice(first), ...STAGES.slice(0, first)].join("; "));

test.each(rotations)("numbers are added, multiplied, rounded and capped, given as %s", (stages) => {
  const rules = stages
    .split("; ")
    .flatMap((step) => [`before hit, ${step}`, `always, ${step.replace("amount", "power of board")}`]);
  const table = start(`
    rules: ${JSON.stringify(rules.join("\n"))}
    flow: |
      create ant in board as card
      for each base in [2, 50], hit you for base, say life of you, set power of card to base, say power of card`);
  expect(table.said).toBe("16 4 7 9");
});

test("a stat with very many modifiers passes through the same stages", () => {
  const rules = [...Array(60).fill("raise"), "multiply", "lower"].map(
    (stage) => `always, ${stage} power of board by 2`,
  );
  const said = story(`
    rules: ${JSON.stringify([...rules, "always, cap power of board at 300"].join("\n"))}
    flow: |
      create ant in board as card
      for each base in [2, 50], set power of card to base, say power of card`);
  expect(said).toBe("240 300");
});

test("damage that is lowered below 0 is 0, and never heals; draws stop at 0 too", () => {
  const said = story(`
    rules: |
      before hit, lower amount by 9
      before draw, lower count by 9
    flow: hit you for 2; hit you for -5; create ant in draw; draw 2; say life of you; say count of hand`);
  expect(said).toBe("20 0");
});

test("a cost stops at 0, unless its stat is signed", () => {
  const said = story(`
    stats:
      cost: { of: card }
      mood: { of: card, signed: true }
    rules: always, lower cost and mood of hand by 5
    flow: create ant in hand as card; say cost of card; say mood of card + 100`);
  expect(said).toBe("0 95");
});

test("where damage is marked, a creature dies when its aura leaves", () => {
  const said = story(`
    stats:
      wounds: { of: card }
    checks: move board where wounds >= power to discard
    flow: |
      create [ant, aura] in board; raise wounds of ant in board by 3; settle; say count of board
      remove aura in board; settle; show discard
    cards: [{ id: ant, power: 2 }, { id: aura, power: 1, effect: "always, raise power of ant in board by 2" }]`);
  expect(said).toBe("2 ant");
});

test("where only the maximum drops, the creature lives at 1", () => {
  const said = story(`
    stats:
      health: { of: card }
    checks: for each card in board, cap health of card at power of card
    flow: |
      create aura in board; create ant in board as card; set health of card to power of card
      lower health of card by 3; remove aura in board; settle; say health of card; say power of card
    cards: [{ id: ant, power: 2 }, { id: aura, effect: "always, raise power of ant in board by 2" }]`);
  expect(said).toBe("1 2");
});

test("modifiers that read each other come to an end", () => {
  const said = story(`
    flow: create 2 ant in board; for each card in board, say power of card
    cards: [{ id: ant, power: 1, effect: "always, raise power of this by sum of power in board except this" }]`);
  expect(said).toBe("3 3");
});

test("a score past 2^53 stays comparable, and is saved", () => {
  const table = start(`
    stats: { tally: }
    flow: |
      set tally to 3; repeat 70, multiply tally by 2
      wait
      if tally * 2 > tally and tally > 9007199254740992, win`);
  expect(table.reload().match.view(0).table.stats.tally).toBe(3 * 2 ** 70);
  expect(table.take(0).match.outcome?.winners).toEqual([0]);
});

test.each([
  "set tally to 1 / tally",
  "set tally to 1 mod tally",
  "set tally to 2; repeat 20, multiply tally by tally",
  "let big = 2; repeat 20, set big to big * big; set tally to big - big",
])("“%s” reports its line, and leaves a state that can be saved", (steps) => {
  const table = start(`
    stats: { tally: }
    flow: ${steps}`);
  expect(table.reload().match.outcome?.fault).toMatchObject({ file: "game.yaml", line: 3 });
  expect(table.match.view(0).table.stats.tally).toSatisfy(Number.isFinite);
});

test.each([
  ["until end of turn", "1 0 0 0 0"],
  ["until end of next turn", "1 1 0 0 0"],
  ["until end of turn of you", "1 0 0 0 0"],
  ["until end of turn of opponent", "1 1 0 0 0"],
  ["until end of next turn of you", "1 1 1 0 0"],
  ["until end of round", "1 1 0 0 0"],
  ["until end of next round", "1 1 1 1 0"],
  ["from now on", "1 1 1 1 1"],
])("a bonus and a trigger last %s", (duration, expected) => {
  const table = start(`
    players: 2
    stats: { rung: }
    flow: |
      create ant in board as card
      repeat 2, during round, as players, during turn
        if number of turn = 1
          ${duration}, raise power of card by 1
          ${duration}, after ring, raise rung by 1
        set rung to 0; ring; if power of card = rung, say rung
      set rung to 0; ring; if power of card = rung, say rung`);
  expect(table.said).toBe(expected);
});

test("once means once, and once a turn means once in each", () => {
  const said = story(`
    flow: |
      create ant in board
      from now on, once after ring, say 1
      repeat 2, during turn, say 0, ring, ring
    cards: [{ id: ant, effect: "once a turn, after ring, say 2" }]`);
  expect(said).toBe("0 2 1 0 2");
});

test("a rule that fires once does not fire again inside itself", () => {
  const said = story(`
    flow: |
      from now on, once before ring, say 1; ring
      ring; ring`);
  expect(said).toBe("1");
});

test("a printed rule that fires once is ready again when its card returns", () => {
  const said = story(`
    flow: create ant in board; ring; ring; say 0; move board to hand; ring; move hand to board; ring; ring
    cards: [{ id: ant, effect: "once after ring, say 1" }]`);
  expect(said).toBe("1 0 1");
});

test("a lasting rule keeps the values that it was made with", () => {
  const said = story(`
    flow: |
      for each figure in [1, 2], from now on, after ring, say figure * 10
      ring`);
  expect(said).toBe("10 20");
});

test("a keyword brings its rules when given, and they go when it is taken", () => {
  const said = story(`
    keywords:
      loud: { of: card, rules: "after ring, show this" }
    flow: |
      create [ant, bee] in board; ring
      give loud to ant in board; take loud from bee in board; ring
      during turn
        until end of turn, give loud to bee in board
        ring
      ring; silence board; ring
    cards: [{ id: ant }, { id: bee, effect: loud }]`);
  expect(said).toBe("bee ant ant bee ant");
});

test("a keyword from an aura goes with the aura", () => {
  const said = story(`
    keywords:
      strong: { of: card, rules: "always, raise power of this by 3" }
    flow: |
      create ant in board as card; say power of card
      create aura in board; say power of card; say count of strong in board
      remove aura in board; say power of card
    cards: [{ id: ant }, { id: aura, effect: "always, give strong to neighbours of this" }]`);
  expect(said).toBe("0 3 1 0");
});

test("a transformed card has the rules of its new self", () => {
  const said = story(`
    flow: create ant in board; ring; transform board into bee; ring; silence board; ring; transform board into ant; ring
    cards: [{ id: ant, effect: "after ring, say 1" }, { id: bee, effect: "after ring, say 2" }]`);
  expect(said).toBe("1 2 1");
});

test("a forbidden action is refused, with that reason, while the rule lasts", () => {
  const table = start(`
    flow: |
      create [ant, bee] in hand
      during turn
        until end of turn, forbid play where card is ant
        offer play or pass
      offer play or pass`);
  expect(table.options).toEqual(["play bee", "pass"]);
  expect(table.match.view(0).choice?.refusals).toMatchObject([
    { action: "play", pick: { definition: "ant" }, reason: { type: "forbidden" } },
  ]);
  expect(table.reload().do("pass").options).toEqual(["play ant", "play bee", "pass"]);
});
