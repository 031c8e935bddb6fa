import { expect, test } from "vitest";
import { gameOf, start, story } from "./games.testing.ts";

test("of two copies in hand, the played one moves and the other stays", () => {
  const table = start(`
    flow: create 2 ant in hand; repeat 2, offer play`);
  const [first] = table.player().zones.hand?.entities ?? [];
  table.take(1);
  expect(table.player().zones.hand?.entities.map(({ id }) => id)).toEqual([first?.id]);
  expect(table.zone("discard")).toEqual(["ant"]);
});

test("a card's own draw does not reshuffle it", () => {
  const table = start(`
    flow: create think in hand; create ant in discard; repeat 2, offer play
    cards: [{ id: ant }, { id: think, effect: draw 2 }]`);
  table.do("play think");
  expect(table.zone("hand")).toEqual(["ant"]);
  expect(table.zone("discard")).toEqual(["think"]);
});

test("a long draw takes what is there, reshuffles once, and takes the rest", () => {
  const said = story(`
    rules: |
      before receive, show card
      before reshuffle, say 0
    flow: create [ant, bee] in draw; create 6 cat in discard; draw 5; say count of draw`);
  expect(said).toBe("bee ant 0 cat cat cat 3");
});

test("a card that removes itself, played twice, acts twice and is removed once", () => {
  const table = start(`
    flow: create [twice, flash] in hand; offer play
    cards:
      - { id: flash, effect: say 1; remove this }
      - { id: twice, effect: "choose 1 of hand as card; move card to limbo; repeat 2, resolve card" }`);
  table.do("play twice");
  expect(table.said).toBe("1 1");
  expect(table.events.filter(({ type }) => type === "remove")).toHaveLength(1);
});

test("a card that a trigger moves away is skipped by the discard of a hand", () => {
  const said = story(`
    verbs:
      discard {card}: { triggers: now }
    rules: after discard ant, move bee in hand to exile
    flow: create [ant, bee, cat] in hand; discard hand; show discard; say 0; show exile`);
  expect(said).toBe("ant cat 0 bee");
});

test("a loop skips what is removed or replaced meanwhile, and what is added", () => {
  const said = story(`
    flow: |
      create [ant, bee, cat, dog] in hand
      for each card in hand
        show card
        remove bee in hand; create ant in hand
        if card is ant, move cat in hand to exile, move exile to hand`);
  expect(said).toBe("ant dog");
});

test("an attachment goes to its zone's exit, however its host leaves play", () => {
  const said = story(`
    zones:
      gear: { of: card, holds: card, exit: discard }
    flow: |
      create ant in board as first_host; create bee in gear of first_host
      create ant in board as second_host; create cat in gear of second_host
      move first_host to hand; show discard
      remove second_host; show discard`);
  expect(said).toBe("bee bee cat");
});

test("zones inside zones travel with their holder, and go when it is removed", () => {
  const said = story(`
    zones:
      inside: { of: card, holds: card }
    flow: |
      create ant in board as outer; create bee in inside of outer as middle; create cat in inside of middle as inner
      move outer to exile; show inside of inside of exile; show holder of inner
      remove outer; say count of inside of middle; say position of inner`);
  expect(said).toBe("cat bee 0 0");
});

test("nothing can be put inside itself, at any depth", () => {
  const said = story(`
    zones:
      inside: { of: card, holds: card }
    flow: |
      create ant in board as outer; create bee in inside of outer as inner
      move outer to inside of outer; move outer to inside of inner; move board to inside of inner
      show board; show inside of outer`);
  expect(said).toBe("ant bee");
});

test("a removed holder takes nothing in", () => {
  const said = story(`
    zones:
      inside: { of: card, holds: card }
    flow: |
      create ant in board as host; create [bee, cat] in hand; remove host
      move first of hand to inside of host; move hand to inside of host; create dog in inside of host
      show hand; say count of inside of host`);
  expect(said).toBe("bee cat 0");
});

test("a holder that is nothing takes nothing in and gives nothing up", () => {
  const said = story(`
    zones:
      inside: { of: card, holds: card }
    flow: |
      create [bee, cat] in hand; let host = first of board
      move first of hand to inside of host; move hand to inside of host; create dog in inside of host
      move inside of host to hand; shuffle inside of host; remove inside of host
      move hand to random position in inside of host
      show hand`);
  expect(said).toBe("bee cat");
});

test("a removed card cannot be moved back", () => {
  const said = story(`
    flow: create ant in hand as lost; remove lost; move lost to hand; remove lost; say count of hand`);
  expect(said).toBe("0");
});

test("cards go to the top, the bottom or a position", () => {
  const said = story(`
    flow: |
      create ant in board; create bee in bottom of board; create cat in position 2 in board; create dog in position 9 in board
      show board; move first of board to board; move dog in board to bottom of board; show board
      move board to board; show board`);
  expect(said).toBe("bee cat ant dog dog cat ant bee dog cat ant bee");
});

test("a card is as printed again after a move, but for kept stats and zones that keep", () => {
  const said = story(`
    stats:
      scars: { of: card, kept: true }
    flow: |
      create ant in hand as card; raise power and scars of card by 2
      move card to board; say power of card
      from now on, raise power of card by 1
      move board to discard; say power of card; say scars of card`);
  expect(said).toBe("2 0 2");
});

test("a card shuffled into a pile is equally likely in each position", () => {
  const game = gameOf(`
    measures: { place: position of first of bee in draw }
    flow: create 3 ant in draw; create bee in hand; move hand to random position in draw`);
  const simulation = game.simulate();
  const places = Array.from({ length: 800 }, (_, seed) => {
    simulation.restart(`${seed}`);
    return simulation.measure(0, 0);
  });
  const misses = [1, 2, 3, 4].map((place) => places.filter((each) => each === place).length - 200);
  expect(misses.reduce((sum, miss) => sum + miss ** 2 / 200, 0)).toBeLessThan(16.3);
});

test("a card shuffled into a pile makes a seat forget the order", () => {
  const table = start(`
    flow: create [ant, bee, cat] in hand; move top 2 of hand to draw; wait; move hand to random position in draw; wait`);
  expect(table.zone("draw")).toEqual(["cat", "bee"]);
  table.take(0);
  expect(table.zone("draw")).toEqual(["?", "?", "?"]);
  expect(table.player().zones.draw?.contents).toEqual({ ant: 1, bee: 1, cat: 1 });
});

test("removed entities are collected in a long match, but not those that a rule remembers", () => {
  const table = start(`
    stats:
      friend: { of: player, holds: card }
    flow: |
      create ant in hand as held; create bee in hand as linked; create cat in hand as captured
      raise power of hand by 7; set friend of you to linked
      let listed = [hand]
      from now on, after ring, show captured; say power of captured
      remove hand
      repeat 6
        repeat 50, create dog in hand, remove hand
        wait
      create 200 dog in exile
      show held; show friend of you; say sum of power in listed; ring`);
  while (!table.match.outcome) table.take(0);
  expect(table.said).toBe("ant bee 21 cat 7");
});

test("a match that makes and removes entities without end stays sound", () => {
  const simulation = gameOf(`
    rules: after ring, from now on, once after ring, nothing
    flow: |
      repeat 150, during turn
        repeat 20, create ant in board as made, ring, remove made
        wait
      win`).simulate();
  while (simulation.seat >= 0) simulation.choose(0);
  expect(simulation.outcome).toEqual({ winners: [0], losers: [] });
  expect(simulation.audit()).toEqual([]);
});

test("a card that is sent to limbo twice still finds its way home", () => {
  const said = story(`
    zones:
      market: { holds: card }
    flow: |
      create ant in market as card
      during turn, move card to limbo, move card to limbo
      show market`);
  expect(said).toBe("ant");
});

test("nesting without end is stopped and named", () => {
  const { match } = start(`
    zones:
      inside: { of: card, holds: card }
    flow: |
      create ant in board as host
      repeat 8000, create ant in inside of host as inner, set host to inner`);
  expect(match.outcome.fault.message).toBe("this rule nests entities more than 100 deep");
});

test("no step makes another player", () => {
  const { match } = start("flow: copy you to players; create definition of you in players; wait");
  expect(match.view(0).table.zones.players.entities).toHaveLength(1);
});
