import { expect, test } from "vitest";
import type { LiveMatch, Simulation } from "./api.types.ts";
import { gameOf, matchOf } from "./games.testing.ts";
import { createRandom } from "./index.ts";

const game = gameOf(`
  players: 2
  zones: { side: { of: player, holds: card, seen: controller } }
  decks:
    secret: true
    parts:
      main: { zone: draw, takes: [ant, bee, cat], size: 4, copies: 2 }
      side: { zone: side, takes: [dog, eel], size: 1, copies: 1 }
  cards: [{ id: ant }, { id: bee }, { id: cat }, { id: dog }, { id: eel }, { id: fox }]
  flow: |
    as opponent, move draw where it is ant to board, move draw to hand
    wait
    say count of hand of opponent where bringer of it is opponent`);

const against = (deck: Record<string, number>): LiveMatch =>
  game.start({ seed: "decks", decks: [{ ant: 2, bee: 2, dog: 1 }, deck] });

function samplesOf(match: LiveMatch): Simulation[] {
  const random = createRandom("bot", "bot");
  const first = match.simulation.sample(0, random);
  const sample = first.sampler(0);
  return Array.from({ length: 30 }, () => {
    const world = first.clone();
    sample(world, random);
    return world;
  });
}

test("unheard-of cards keep to their part of the deck, and to the copies that are left", () => {
  const match = against({ ant: 2, bee: 2, dog: 1 });
  const sides = samplesOf(match).map((world) => {
    const zones = matchOf(world, match).view(1).table.zones.players?.entities[1]?.zones;
    return ["hand", "side"].map((zone) =>
      zones?.[zone]?.entities
        .map(({ definition }) => definition)
        .sort()
        .join(),
    );
  });
  expect(new Set(sides.map(([hand]) => hand))).toEqual(new Set(["bee,bee", "bee,cat", "cat,cat"]));
  expect(new Set(sides.map(([, side]) => side))).toEqual(new Set(["dog", "eel"]));
});

test("samples are whole, and the same whichever secret list was brought", () => {
  const [first, second] = [against({ ant: 2, bee: 2, dog: 1 }), against({ ant: 2, cat: 2, eel: 1 })].map((match) =>
    samplesOf(match).map((world) => [...world.audit(), matchOf(world, match).hash()].join()),
  );
  expect(first).toEqual(second);
  expect(first?.filter((text) => text.includes(" "))).toEqual([]);
});

test("a made-up card counts as brought by its player", () => {
  const match = against({ ant: 2, bee: 2, dog: 1 });
  const sample = matchOf(match.simulation.sample(0, createRandom("bot", "bot")), match);
  expect(sample.act(0, sample.actions(0)[0])).toContainEqual(expect.objectContaining({ args: { figure: 2 } }));
});
