// Matches of different seeds look alike to seat 0 here, and differ in a secret that would decide its best move.
import { describe, expect, it } from "vitest";
import type { CompiledGame, Position, Simulation } from "../engine/api.types.ts";
import { createRandom } from "../engine/index.ts";
import { skirmish, tinyGame } from "../lab/games.testing.ts";
import { createBot } from "./index.ts";

const BOT_SEEDS = ["a", "b", "c"];

function guessingGame(setUp: string, secret: string, secretLists = false): CompiledGame {
  const yaml = `
players: 2
decks: { secret: ${secretLists} }
kinds: [card]
stats: { worth: { of: card } }
zones:
  stock: { of: player, holds: card, seen: none, contents: controller, pile: true }
  hand: { of: player, holds: card, seen: controller }
cards: [{ id: ant, worth: 1 }, { id: bee, worth: 2 }, { id: cat, worth: 3 }, { id: dog, worth: 4 }]
flow: |
  ${setUp}
  choose 1 of numbers from 1 to 4 as guess
  if guess = ${secret}, win
  lose`;
  const readable = secret.includes("random") ? "2" : secret;
  return tinyGame(yaml, { reader: `prefer: choose guess where it = ${readable}` });
}

const DEAL = "create card in stock, shuffle stock";
const HIDDEN_CARDS = {
  "the order of its own deck": guessingGame(DEAL.replace(",", ";"), "worth of top of stock"),
  "the opponent's hand": guessingGame(
    `as opponent, ${DEAL}, move top of stock to hand`,
    "worth of first of hand of opponent",
  ),
  "a secret deck list": guessingGame(
    "as opponent, create random card in hand",
    "worth of first of hand of opponent",
    true,
  ),
};
const SECRETS = { ...HIDDEN_CARDS, "a later roll": guessingGame("nothing", "random (numbers from 1 to 4)") };

const matchesOf = (game: CompiledGame): Simulation[] => [..."12345678"].map((seed) => game.simulate({ seed }));

/** How many different ways the same bots move over the positions. */
function countBehaviours(game: CompiledGame, name: string, positions: readonly Position[]): number {
  const moves = (position: Position): string =>
    BOT_SEEDS.map((seed) => createBot(game, name, seed).choose(position)).join();
  return new Set(positions.map(moves)).size;
}

/** Hands a bot the true state in place of a sample. */
function exposed(match: Simulation): Position {
  return { seat: match.seat, optionCount: match.optionCount, sample: () => match.clone() };
}

describe.each(["random", "greedy", "reader", "search:40"])("%s", (name) => {
  it.each(Object.entries(SECRETS))("moves alike whatever %s", (_, game) => {
    expect(countBehaviours(game, name, matchesOf(game))).toBe(1);
  });
});

describe("a bot that peeks is caught", () => {
  it.each(Object.entries(SECRETS))("when it tries its moves on %s", (_, game) => {
    expect(countBehaviours(game, "greedy", matchesOf(game).map(exposed))).toBeGreaterThan(1);
  });

  it.each(Object.entries(HIDDEN_CARDS))("when its script reads %s", (_, game) => {
    expect(countBehaviours(game, "reader", matchesOf(game).map(exposed))).toBeGreaterThan(1);
  });
});

it.each(["greedy", "search:8"])("%s moves alike through a fight, however the draw pile lies", (name) => {
  const match = skirmish.simulate({ seed: "fair" });
  const random = createRandom("fair", "dealer");
  for (let decision = 0; decision < 5; decision++) {
    expect(countBehaviours(skirmish, name, [match, match.sample(0, random), match.sample(0, random)])).toBe(1);
    match.choose(random.below(match.optionCount));
  }
});
