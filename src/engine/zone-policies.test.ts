import { expect, test } from "vitest";
import { start, story } from "./games.testing.ts";

test("a full hand stops a draw, and the card stays in the pile", () => {
  const said = story(`
    params: { handLimit: 2 }
    flow: create [ant, bee, cat] in draw; draw 3; show hand; say count of draw`);
  expect(said).toBe("cat bee 1");
});

test("a full hand does not set off a reshuffle", () => {
  const said = story(`
    params: { handLimit: 1 }
    flow: create ant in hand; create bee in discard; draw 1; show discard`);
  expect(said).toBe("bee");
});

test("a full hand may ask for a discard, and be saved while it asks", () => {
  const table = start(`
    params: { handLimit: 2 }
    zones:
      hand: { full: choose 1 of hand as old; discard old }
    flow: create [ant, bee] in hand; create [dog, cat] in draw; draw 2`);
  expect(table.options).toEqual(["ant", "bee"]);
  table.reload().do("bee");
  expect(table.options).toEqual(["ant", "cat"]);
  table.reload().do("ant");
  expect(table.zone("hand")).toEqual(["cat", "dog"]);
  expect(table.zone("discard")).toEqual(["bee", "ant"]);
});

test("a full hand may send the card to a named zone, with a line in the log", () => {
  const table = start(`
    params: { handLimit: 1 }
    zones:
      hand: { full: burn card }
    verbs:
      burn {card}: { does: move card to exile }
    flow: create [ant, bee, cat] in draw; draw 3`);
  expect(table.zone("hand")).toEqual(["cat"]);
  expect(table.zone("exile")).toEqual(["bee", "ant"]);
  const burnt = table.match.view(0).log.filter((event) => event.type === "verb" && event.verb === "burn {card}");
  expect(burnt).toHaveLength(2);
});

test("the rule for a full zone also meets cards that are made, copied or moved", () => {
  const said = story(`
    zones:
      board: { limit: 1, full: say 0; move card to exile }
    flow: |
      create [ant, bee] in board; copy board to board; create [cat, dog] in hand; move hand to board
      show board; show exile`);
  expect(said).toBe("0 0 0 0 ant bee ant cat dog");
});

test("what is made for a zone that stays full is not left lying about", () => {
  const said = story(`
    zones:
      board: { limit: 1, full: say 0 }
    flow: create ant in board; create bee in board as made; show made; show board; say count of limbo`);
  expect(said).toBe("0 ant 0");
});

test("a full zone can still be put in another order", () => {
  const said = story(`
    zones:
      board: { limit: 2, full: say 0 }
    flow: create [ant, bee] in board; move first of board to board; show board`);
  expect(said).toBe("bee ant");
});

test("a rule for a full zone may remove the card, or end the turn", () => {
  const said = story(`
    zones:
      board: { limit: 0, full: "say 1; if card is ant, remove card; otherwise end turn" }
    flow: |
      during turn, create [ant, bee, cat] in board, say 9
      say count of board + count of limbo`);
  expect(said).toBe("1 1 0");
});

test("a limit follows the modifiers of its param", () => {
  const said = story(`
    params: { handLimit: 1 }
    flow: create 5 ant in draw; create bag in board; draw 5; say count of hand
    cards: [{ id: ant }, { id: bag, effect: "always, raise handLimit by 2" }]`);
  expect(said).toBe("3");
});

test("an empty deck with nothing to reshuffle gives nothing", () => {
  const said = story(`
    flow: create ant in draw; draw 3; show hand`);
  expect(said).toBe("ant");
});

test("an empty deck may stop the draw", () => {
  const said = story(`
    zones:
      draw: { empty: nothing }
    flow: create ant in discard; draw 2; say count of hand; show discard`);
  expect(said).toBe("0 ant");
});

test("an empty deck may bring fatigue, once for each card missed", () => {
  const said = story(`
    players: 2
    stats:
      fatigue: { of: player }
    zones:
      draw: { empty: raise fatigue of you by 1; say fatigue of you; hit you for fatigue of you }
    flow: |
      as opponent, create ant in draw, draw 4
      say life of you; say life of opponent`);
  expect(said).toBe("1 2 3 20 14");
});

test("an empty deck may lose the match", () => {
  const table = start(`
    players: 2
    zones:
      draw: { empty: lose }
    flow: as opponent, draw 1; say 1`);
  expect(table.match.outcome).toEqual({ winners: [0], losers: [1] });
  expect(table.said).toBe("");
});

test("players who draw from empty decks together both lose, which is a draw", () => {
  const table = start(`
    players: 2
    zones:
      draw: { empty: set life of you to 0 }
    checks: as players where life = 0, lose
    flow: as players, draw 1; settle; say 1`);
  expect(table.match.outcome).toEqual({ winners: [], losers: [] });
  expect(table.said).toBe("");
});

test("the rule for an empty zone belongs to its holder, whoever pulls from it", () => {
  const table = start(`
    players: 2
    zones:
      draw: { empty: "choose 1 of [ant, bee] as gift; create gift in draw" }
    flow: pull from draw of opponent into hand as loot; show loot`);
  expect(table.match.waitingFor).toBe(1);
  expect(table.reload().do("bee").said).toBe("bee");
});

test("two zones that overflow into each other are stopped", () => {
  const table = start(`
    zones:
      board: { limit: 0, full: move card to exile }
      exile: { limit: 0, full: move card to board }
    flow: create ant in hand; move hand to board`);
  expect(table.match.outcome?.fault).toMatchObject({ file: "game.yaml" });
});

test("an attachment does not overfill the zone that it leaves for", () => {
  const said = story(`
    params: { handLimit: 1 }
    zones:
      gear: { of: card, holds: card, exit: hand }
    flow: create ant in board as host; create [bee, cat] in gear of host; remove host; say count of hand`);
  expect(said).toBe("1");
});
