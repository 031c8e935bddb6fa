import { expect, test } from "vitest";
import { gameOf, matchOf, start, Table } from "./games.testing.ts";
import { createRandom } from "./index.ts";

/** Matches of several seeds, which differ only in what is hidden, must look alike to seat 0 and to its bot throughout. */
function expectAlike(yaml: string): void {
  const game = gameOf(yaml);
  const [first, ...others] = ["1", "2", "3", "4"].map((seed) => {
    const { match } = new Table(game, { seed });
    const seen: unknown[] = [];
    for (let seat = match.waitingFor; ; seat = match.waitingFor) {
      seen.push(match.view(0), match.actions(0), match.events(0));
      if (seat === undefined) return seen;
      const sample = matchOf(match.simulation.sample(0, createRandom("bot", "bot")), match);
      seen.push(sample.view(1).table, sample.hash());
      match.act(seat, match.actions(seat)[0] ?? { step: -1, type: "done" });
    }
  });
  for (const other of others) expect(other).toEqual(first);
  expect(others.map((other) => JSON.stringify(other))).toEqual(others.map(() => JSON.stringify(first)));
}

const DEAL = "as opponent, create card in draw, shuffle draw, draw 2";

test.each([
  ["the opponent's hand and the order of its deck", "wait"],
  ["which card the opponent puts back", "as opponent, choose 1 of hand as card, move card to bottom of draw; wait"],
  [
    "the cards that a paused rule holds",
    "let held = [hand of opponent]; let one = first of held; wait; move one to draw of opponent",
  ],
  ["a change to a hidden card", "raise power of first of hand of opponent by 2; wait"],
  [
    "a card that was seen, then shuffled away",
    "as opponent, create ant in board, move board to draw, shuffle draw, draw 1; wait",
  ],
  [
    "a card that was put at a random position",
    "as opponent, create ant in board, move board to random position in draw; wait",
  ],
  ["a card that changes hidden zones unseen", "move top of draw of opponent to hand of opponent; wait"],
  ["a copy of a hidden card", "copy first of hand of opponent to draw of opponent; wait"],
  ["a card made at random in a hidden zone", "during turn, create random card in hand of opponent, wait"],
  ["what the opponent looks at", "as opponent, reveal top of draw to you; wait"],
])("a seat learns nothing of %s", (_, steps) => {
  expectAlike(`
    players: 2
    flow: ${DEAL}; ${steps}`);
});

test("a seat learns nothing from the rules on hidden cards", () => {
  expectAlike(`
    players: 2
    flow: ${DEAL}; wait
    cards:
      - { id: ant, effect: "while in hand, after ring, nothing" }
      - { id: bee, effect: "always, raise power of this by 1" }
      - { id: cat, effect: "after receive this where power of this > 9, nothing" }
      - { id: dog }`);
});

test("a seat learns nothing of a secret deck, even from a sample", () => {
  expectAlike(`
    players: 2
    decks: { secret: true }
    flow: as opponent, repeat 4, create random card in draw; as opponent, draw 2; wait`);
});

test.each([
  ["public", ["ant"]],
  ["secret", ["ant", "bee", "cat", "dog"]],
])("with %s decks, the opponent's hand is sampled from %j", (decks, expected) => {
  const { match } = start(`
    players: 2
    decks: { secret: ${decks === "secret"} }
    weights: { chosen: { ant: 1 } }
    flow: as opponent, repeat 30, create random chosen in draw; as opponent, draw 10; wait`);
  const random = createRandom("bot", "bot");
  const hands = [1, 2, 3].flatMap(
    () =>
      matchOf(match.simulation.sample(0, random), match).view(1).table.zones.players?.entities[1]?.zones.hand
        ?.entities ?? [],
  );
  expect([...new Set(hands.map(({ definition }) => definition))].sort()).toEqual(expected);
});

test("a sample keeps a card that is known to be on top", () => {
  const table = start(`
    flow: create card in draw; shuffle draw; create ant in hand; move hand to draw; wait; draw 1`);
  const sample = table.match.simulation.sample(0, createRandom("bot", "bot"));
  sample.choose(0);
  table.match = matchOf(sample, table.match);
  expect(table.zone("hand")).toEqual(["ant"]);
});

test("the opponent's options are not given away by a sample", () => {
  const table = start(`
    players: 2
    flow: as opponent, create [ant, bee] in draw, shuffle draw, draw 1, offer play or pass
    cards: [{ id: ant }, { id: bee, effect: target players; hit target for 1 }]`);
  const random = createRandom("bot", "bot");
  const counts = Array.from({ length: 12 }, () => table.match.simulation.sample(0, random).optionCount);
  expect(new Set(counts)).toEqual(new Set([2, 3]));
});

test("one more card drawn in the first fight leaves later rewards as they were", () => {
  const game = gameOf(`
    params: { extra: 0 }
    streams: [loot]
    flow: |
      create card in discard; draw 4; move hand to discard; draw extra
      repeat 12, create random card using loot in board`);
  const [usual, longer] = [0, 1].map((extra) => new Table(game, { params: { extra } }));
  expect(longer?.zone("hand")).toHaveLength(1);
  expect(longer?.zone("board")).toEqual(usual?.zone("board"));
});

test("a sample does not depend on which of two like cards has the larger bonus", () => {
  expectAlike(`
    players: 2
    flow: |
      as opponent
        create [ant, ant] in draw; from now on, raise power of top of draw by 1; shuffle draw
        from now on, raise power of draw by 1
        reveal draw to you
      wait
    cards: [{ id: ant }]`);
});

test("a card is removed face up, since no sample could keep it secret", () => {
  const { match } = start(`
    players: 2
    flow: create card in draw of opponent; shuffle draw of opponent; wait; remove draw of opponent; wait`);
  const events = match.act(0, match.actions(0)[0]);
  expect(events.find(({ type }) => type === "remove").entity.definition).toMatch(/^(ant|bee|cat|dog)$/);
});
