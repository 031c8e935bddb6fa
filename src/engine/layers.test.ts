import { describe, expect, it } from "vitest";
import { createWording } from "../lang/wording/wording.ts";
import { gameOf, start, story } from "./games.testing.ts";

describe("a swap", () => {
  const game = (steps) => `
    stats: { toughness: { of: card } }
    flow: create ant in board as ant; ${steps}; say power of ant; say toughness of ant
    cards: [{ id: ant, power: 1, toughness: 3, effect: "until end of turn, swap power and toughness of this" }]
  `;
  const swap = "from now on, swap power and toughness of ant";

  it.each([
    [swap, "3 1"],
    [`${swap}; from now on, raise power of ant by 5`, "3 6"],
    [`${swap}; from now on, raise power of ant by 1; from now on, set power of ant to 7`, "3 8"],
    [`${swap}; ${swap}`, "1 3"],
    ["during turn, until end of turn, always, swap power and toughness of board", "1 3"],
  ])("comes after every other stage: %s", (steps, said) => {
    expect(story(game(steps))).toBe(said);
  });

  it("is worded, and cannot be done outright", () => {
    const text = createWording(gameOf(game("ring")).rules, "en").plainCard("ant");
    expect(text).toBe("Swap the power and the toughness of this card until the end of the turn.");
    expect(() => gameOf(game("swap power and toughness of ant"))).toThrow("a swap is a modifier");
  });
});

describe("several replacements", () => {
  const game = (cards, zone = "board") => `
    players: 2
    zones: { traps: { of: player, holds: card, active: true, seen: controller } }
    verbs:
      hit {victim} for {amount}: { affects: victim }
    flow: create random [ant] in ${zone}; create [${cards}] in board; hit opponent for 3; say 20 - life of opponent; wait
    cards:
      - { id: ant, effect: "instead of hit, hit victim for amount * 2" }
      - { id: bee, effect: "instead of hit where amount > 1, hit victim for amount - 2" }
      - { id: cat, effect: "instead of hit where amount > 5, nothing" }
  `;

  it("are ordered by the affected player, and each applies once", () => {
    const table = start(game("bee"));
    expect([table.match.waitingFor, table.options]).toEqual([1, ["ant", "bee"]]);
    expect(createWording(table.match.game.rules, "en").prompt(table.match.view(1).choice)).toContain("applies first");
    expect(table.reload().do("bee").said).toBe("2");
    expect(start(game("bee")).do("ant").said).toBe("4");
  });

  it("are checked again after each", () => {
    expect(start(game("bee, cat")).do("ant").options).toEqual(["bee", "cat"]);
  });

  it("need no choice where they are alike, or one is hidden", () => {
    expect(start(game("ant")).said).toBe("12");
    expect(start(game("bee", "traps")).said).toBe("4");
  });
});

it("a choice without looking shows nothing", () => {
  const table = start(`
    players: 2
    flow: |
      create [ant, bee] in hand of opponent; shuffle hand of opponent
      choose 1 of hand of opponent as card without looking; move card to hand; wait
  `);
  expect(table.options).toEqual(["?", "?"]);
  expect(table.take(0).zone("hand", 1, 0)).toEqual(["?"]);
});

it("a whole verb is waited for by triggers and checks, even in the flow", () => {
  const game = (whole) => `
    verbs: { volley: { whole: ${whole}, does: ring; say 1; ring } }
    rules: after ring, say 2
    flow: volley; say 3
  `;
  expect([story(game(false)), story(game(true))]).toEqual(["2 1 2 3", "1 2 2 3"]);
});

it("a forced pass is taken unasked, and any other lone action is not", () => {
  const table = start(`
    actions: { pass: { passes: true, does: say 1 }, shout: { does: say 2 } }
    flow: offer play or pass unless forced; offer shout unless forced; create ant in hand; offer play or pass unless forced
  `);
  expect([table.said, table.options]).toEqual(["1", ["shout"]]);
  expect(table.do("shout").options).toEqual(["play ant", "pass"]);
});
