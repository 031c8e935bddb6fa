import { expect, test } from "vitest";
import { gameOf, start, story } from "./games.testing.ts";

test("triggers fire for the game, then from the active player round, oldest first", () => {
  const said = story(`
    players: 2
    rules: after ring, say 0
    flow: |
      create two in board of opponent; create three in board; create one in bottom of board
      as players, during turn, ring
    cards:
      - { id: one, effect: "after ring, say 1" }
      - { id: two, effect: "after ring, say 2" }
      - { id: three, effect: "after ring, say 3" }`);
  expect(said).toBe("0 3 1 2 0 2 3 1");
});

test("a game may order triggers by slot", () => {
  const said = story(`
    order: slot
    flow: create [two, three] in board; create one in bottom of board; ring; move one in board to board; ring
    cards:
      - { id: one, effect: "after ring, say 1" }
      - { id: two, effect: "after ring, say 2" }
      - { id: three, effect: "after ring, say 3" }`);
  expect(said).toBe("1 2 3 2 3 1");
});

test.each([
  ["queue", "1 2 10 20"],
  ["stack", "2 20 1 10"],
])("triggers that set off others resolve as a %s", (resolution, order) => {
  const said = story(`
    resolution: ${resolution}
    rules: |
      after ring, say 1; hit you for 10
      after ring, say 2; hit you for 20
      after hit, say amount
    flow: ring`);
  expect(said).toBe(order);
});

test("triggers wait for the effect under way, unless their verb says now", () => {
  const said = story(`
    verbs:
      knock: { triggers: now }
    rules: |
      after ring, say 1
      after knock, say 2
    flow: create ant in hand; offer play
    cards: [{ id: ant, effect: ring; knock; say 3 }]`);
  expect(said).toBe("2 3 1");
});

test("creatures that die together do not see each other die", () => {
  const said = story(`
    verbs:
      bury {card}: { does: move card to discard }
    checks: |
      let dead = board where power = 0
      move dead to exile; bury dead
    flow: create [ant, bee, cat, quake] in hand; move bottom 3 of hand to board; offer play
    cards:
      - { id: quake, effect: lower power of board by 1 }
      - { id: ant, power: 1, effect: "after bury where card is not this, show this" }
      - { id: bee, power: 1, effect: "after bury where card is not this, show this" }
      - { id: cat, power: 2, effect: "after bury where card is not this, show this" }`);
  expect(said).toBe("cat cat");
});

test("players who reach 0 together draw", () => {
  const table = start(`
    players: 2
    checks: as players where life = 0, lose
    flow: create quake in hand; offer play; win
    cards: [{ id: quake, effect: hit players for 20 }]`);
  expect(table.do("play quake").match.outcome).toEqual({ winners: [], losers: [] });
});

test("a game may declare another outcome for players who reach 0 together", () => {
  const table = start(`
    players: 2
    checks: if no players where life > 0, as active, lose
    flow: create quake in hand; offer play; win
    cards: [{ id: quake, effect: hit players for 20 }]`);
  expect(table.do("play quake").match.outcome).toEqual({ winners: [1], losers: [0] });
});

test("a spell fizzles if its target leaves play and returns", () => {
  const said = story(`
    flow: |
      create ant in board; create zap in hand as spell
      declare spell; resolve play of spell
      move board to exile; move exile to board; say 0; resolve play of spell
    cards: [{ id: ant }, { id: zap, effect: target board; show target; say 1 }]`);
  expect(said).toBe("ant 1 0");
});

test("two doublings make four times, since each applies once", () => {
  const said = story(`
    flow: create 2 lens in board; hit you for 2; say life of you
    cards: [{ id: lens, effect: "instead of hit, say amount; hit victim for amount * 2" }]`);
  expect(said).toBe("2 4 12");
});

test("after one replacement applies, the other's condition is checked again", () => {
  const said = story(`
    flow: create 2 lens in board; hit you for 2; say life of you
    cards: [{ id: lens, effect: "instead of hit where amount < 3, hit victim for amount * 2" }]`);
  expect(said).toBe("16");
});

test("a replaced verb has no after triggers", () => {
  const said = story(`
    rules: |
      before ring, say 1
      instead of ring, say 2
      after ring, say 3
    flow: ring`);
  expect(said).toBe("1 2");
});

test("a before rule may change the verb's target, around a pause", () => {
  const said = story(`
    players: 2
    rules: before hit you, say 1; set victim to opponent; say 2; raise amount by 1
    flow: hit you for 2; say life of you; say life of opponent`);
  expect(said).toBe("1 2 20 17");
});

test("a before rule may call the verb that it hears", () => {
  const said = story(`
    rules: before hit where amount > 1, hit victim for amount - 1; say amount; raise amount by 2
    flow: hit you for 3; say life of you`);
  expect(said).toBe("2 3 10");
});

test("a listener that an earlier one removes does not fire", () => {
  const said = story(`
    flow: create [ant, bee, cat] in board; ring
    cards:
      - { id: ant, effect: "before ring, show this; remove bee in board; create dog in board" }
      - { id: bee, effect: "before ring, show this" }
      - { id: cat, effect: "before ring, show this" }
      - { id: dog, effect: "before ring, show this" }`);
  expect(said).toBe("ant cat");
});

test("a trigger that waits outlives its source", () => {
  const said = story(`
    flow: create [ant, bee] in board; ring
    cards:
      - { id: ant, effect: "after ring, remove board; say 1" }
      - { id: bee, power: 4, effect: "after ring, say power of this" }`);
  expect(said).toBe("1 4");
});

test("a list in a slot survives pauses before, instead of and inside its verb", () => {
  const said = story(`
    verbs:
      parade {group as card list} for {amount}:
        does: say amount; for each card in group, show card, show top 1 of exile
    rules: |
      before parade, say count of group; show exile; raise amount by 1
      instead of parade where amount = 2, show first of group; parade top 2 of group for 5; show last of group
    flow: create [ant, bee, cat] in hand; create dog in exile; parade hand for 1`);
  expect(said).toBe("3 dog ant 2 dog 6 cat dog bee dog cat");
});

test("a chain of 500 triggers completes", () => {
  const said = story(`
    stats: { rung: }
    rules: after ring where rung < 500, raise rung by 1; ring
    flow: ring; say rung`);
  expect(said).toBe("500");
});

test("two cards that draw each other are stopped at the cap and named, and the match goes on", () => {
  const table = start(`
    caps: { resolutions: 40 }
    flow: |
      create ant in hand; create [ping, pong] in draw
      during turn, repeat forever, offer play or pass
    cards:
      - { id: ant, effect: draw 1; settle }
      - { id: ping, effect: "after receive this, move this to bottom of draw; draw 1" }
      - { id: pong, effect: "after receive this, move this to bottom of draw; draw 1" }`);
  const { log, table: root } = table.do("play ant").match.view(0);
  expect(log.at(-1)).toMatchObject({ type: "loop", fault: { cards: ["ping", "pong"] } });
  expect([root.zones.pending?.entities, root.zones.limbo?.entities]).toEqual([[], []]);
  expect(table.zone("discard")).toEqual(["ant"]);
  expect(table.reload().do("pass").match.outcome).toEqual({ winners: [], losers: [] });
});

test("a flow that loops with no choice in it ends the match, with its place", () => {
  const table = start(`
    flow: |
      wait
      repeat forever, nothing`);
  expect(table.take(0).match.outcome?.fault).toMatchObject({ file: "game.yaml", line: 4 });
  expect(table.reload().match.outcome?.fault).toMatchObject({ line: 4 });
});

test("a verb that calls itself without end is stopped, and the match goes on", () => {
  const simulation = gameOf(`
    verbs:
      spin: { does: spin }
    flow: create ant in hand; offer play; win
    cards: [{ id: ant, effect: spin }]`).simulate();
  simulation.choose(0);
  expect(simulation.loop).toMatchObject({ cards: ["ant"] });
  expect(simulation.outcome).toEqual({ winners: [0], losers: [] });
});
