import { expect, test } from "vitest";
import { start, story } from "./games.testing.ts";

test("ending a scope leaves every rule under way in it", () => {
  const said = story(`
    verbs:
      flee: { does: say 2; end round; say 9 }
    flow: |
      during round
        repeat 3, during turn, say 1, flee, say 9
        say 9
      say number of turn`);
  expect(said).toBe("1 2 1");
});

test("ending a scope that is not open does nothing", () => {
  const said = story(`
    flow: end turn; say 1`);
  expect(said).toBe("1");
});

test("ending a scope drops its waiting triggers and empties limbo", () => {
  const said = story(`
    rules: after ring, say 9
    flow: |
      create ant in hand
      during turn, offer play
      settle; show discard; say count of limbo
    cards: [{ id: ant, effect: ring; say 1; end turn; say 9 }]`);
  expect(said).toBe("1 ant 0");
});

test("a scope inside an effect leaves the card, and earlier triggers, alone", () => {
  const said = story(`
    rules: after ring, say 2
    flow: create ant in hand; offer play
    cards: [{ id: ant, effect: "ring; during turn, end turn; say count of limbo" }]`);
  expect(said).toBe("1 2");
});

test("a before rule may end the scope, and the verb does not happen", () => {
  const said = story(`
    rules: before hit, say 1; end turn
    flow: |
      during turn, hit you for 5
      say life of you`);
  expect(said).toBe("1 20");
});

test("a trigger may end the scope, and those behind it are dropped", () => {
  const said = story(`
    rules: |
      after ring, say 1; end turn
      after ring, say 9
    flow: |
      repeat 2, during turn, ring, say 9
      say 2`);
  expect(said).toBe("1 1 2");
});

test("of two scopes of one name, the inner ends", () => {
  const said = story(`
    flow: |
      during turn
        during turn, say 1, end turn, say 9
        say 2; end turn; say 9
      say 3`);
  expect(said).toBe("1 2 3");
});

test("what lasts to the end of a turn outlives another turn inside it", () => {
  const said = story(`
    flow: |
      during turn
        until end of turn, raise life of you by 1
        during turn, say life of you
        say life of you
      say life of you`);
  expect(said).toBe("21 21 20");
});

test("“stop” closes the scopes that its rule opened", () => {
  const said = story(`
    verbs:
      dash:
        does: |
          during round, during turn
            until end of round, raise life of you by 1
            say life of you; stop
          say 9
    flow: dash; say life of you; end turn; end round; say 1`);
  expect(said).toBe("21 20 1");
});

test("“stop repeating” closes the scopes inside its loop, and no others", () => {
  const said = story(`
    flow: |
      during round
        until end of round, raise life of you by 10
        repeat 3, during turn
          until end of turn, raise life of you by 1
          say life of you; stop repeating
        say life of you; end round; say 9
      say life of you`);
  expect(said).toBe("31 30 20");
});

test("“stop repeating” passes through “as”, and leaves only the nearest loop", () => {
  const said = story(`
    players: 2
    flow: |
      for each figure in [1, 2]
        repeat forever, as players, during turn
          say figure
          if number of turn mod 3 = 0, stop repeating
        say 0`);
  expect(said).toBe("1 1 1 0 2 2 2 0");
});

test("a failed pull leaves the rest of its block, and the scope still closes", () => {
  const said = story(`
    flow: |
      during turn
        until end of turn, raise life of you by 1
        pull from draw into hand as card
        say 9
      say life of you`);
  expect(said).toBe("20");
});

test("lists made before a scope are whole after an early exit", () => {
  const said = story(`
    flow: |
      create [ant, bee, cat] in hand
      let kept = top 2 of hand
      for each card in hand
        during turn
          let others = hand except card
          show first of others; end turn
        let later = bottom 1 of hand
        show later
      show kept`);
  expect(said).toBe("bee ant ant ant ant ant cat bee");
});

test("a verb that calls itself keeps each call's variables", () => {
  const said = story(`
    verbs:
      unwind {group as card list}:
        does: |
          if no group, stop
          let head = first of group
          show head; unwind group except head; show head
    flow: create [ant, bee, cat] in hand; unwind hand`);
  expect(said).toBe("ant bee cat cat bee ant");
});

test("what happened this turn is counted afresh in the next", () => {
  const said = story(`
    flow: |
      during round, repeat 2, during turn
        hit you for 2; hit you for 3
        say times hit this turn; say total amount of hit this round`);
  expect(said).toBe("2 5 2 10");
});

test("a win inside scopes and triggers ends the match at once", () => {
  const table = start(`
    rules: before ring, win
    flow: during round, during turn, ring, say 9`);
  expect(table.said).toBe("");
  expect(table.reload().match.outcome).toEqual({ winners: [0], losers: [] });
});

test("players who lose one by one leave the others playing", () => {
  const table = start(`
    players: 3
    flow: as players, during turn, may lose`);
  expect(table.do("branch 0").match.waitingFor).toBe(1);
  expect(table.reload().do("done", "branch 0").match.outcome).toEqual({ winners: [1], losers: [0, 2] });
});

test("a loss is not forgotten when “stop repeating” leaves the “as”", () => {
  const table = start(`
    players: 2
    flow: |
      repeat 2, as players, lose, stop repeating
      say 9`);
  expect(table.match.outcome).toEqual({ winners: [1], losers: [0] });
  expect(table.said).toBe("");
});
