import { describe, expect, it } from "vitest";
import { createWording } from "../lang/wording/wording.ts";
import { gameOf, start } from "./games.testing.ts";

const game = (effect, more = "") => `
  stats: { mana: { of: player, default: 3 } }
  verbs:
    spend {amount}: { needs: mana of you >= amount, does: lower mana of you by amount }
  actions:
    use: { with: card in board, uses: card, does: resolve play of card }
  flow: create [ant, bee] in board; during turn, repeat forever, offer use or pass
  ${more}
  cards:
    - { id: ant, power: 4, effect: ${JSON.stringify(effect)} }
    - { id: bee }
`;

describe("abilities", () => {
  it("have their own targets and costs, and `this` is their card", () => {
    const table = start(game("say 1; ability, costs spend 2; target board; show target; say power of this"));
    expect(table.options).toEqual(["use ant ant", "use ant bee", "pass"]);
    table.reload().do("use ant bee");
    expect([table.said, table.player().stats.mana, table.options]).toEqual(["bee 4", 1, ["pass"]]);
  });

  it("are told apart by their index", () => {
    const table = start(game("ability, say 1\nability\n  wait\n  say 2"));
    expect(table.match.actions(0).map(({ ability }) => ability)).toEqual([0, 1, undefined]);
    expect(table.take(1).reload().take(0).said).toBe("2");
  });

  it("say why they cannot be used, and a card without one is not refused", () => {
    const { match } = start(game("ability, needs no board; say 1"));
    const { refusals } = match.view(0).choice;
    expect(refusals.map(({ pick }) => pick.definition)).toEqual(["ant"]);
    expect(createWording(match.game.rules, "en").reason(refusals[0].reason)).toBe(
      "Only if there are no cards in your board",
    );
  });

  it("are lost to silence", () => {
    expect(start(game("ability, silence this")).do("use ant").options).toEqual(["pass"]);
  });

  it("are worded after the card's effect, each under the game's own lead", () => {
    const phrases = 'phrases: { en: { effect.card: "On Reveal: {effect}", card.ability: "Active. {effect}" } }';
    const { rules } = gameOf(game("draw 1; ability, costs spend 2; draw 2", phrases));
    expect(createWording(rules, "en").plainCard("ant")).toBe("On Reveal: Draw 1. Active. Spend 2: Draw 2.");
  });
});

it("a card's bringer is who had it before the first turn, wherever it goes", () => {
  const table = start(`
    players: 2
    flow: |
      as opponent, create ant in board
      during turn
        move board of opponent to board
        create bee in board
        wait
        for each card in board, say position of bringer of card
  `);
  expect(table.reload().take(0).said).toBe("2 0");
});
