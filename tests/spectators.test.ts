import { expect, test } from "vitest";
import { compileGame, createRandom, SPECTATOR } from "../src/engine/index.ts";
import { loadSources } from "../src/node/index.ts";
import { sourcesOf } from "../src/node/sources.ts";

const named = (value) => JSON.stringify(value).match(/"id":\d+,"definition":"[^"]+"/g) ?? [];
const sight = (match, seat) => named([match.borrowView(seat).table, match.borrowEvents(seat)]);

test.each(["market", "sigil", "stacks", "tavern"])(
  "in %s a spectator sees nothing that a seat does not, and a checkpoint keeps every view",
  async (id) => {
    const game = compileGame(await loadSources(id));
    const random = createRandom(id, "spectators");
    const match = game.startSpectated({ seed: "gallery" });
    while (match.waitingFor !== undefined && match.history.length < 120) {
      const actions = match.actions(match.waitingFor);
      match.take(match.waitingFor, actions[random.below(actions.length)]);
      const open = sight(match, SPECTATOR);
      for (const seat of [0, 1]) expect(sight(match, seat)).toEqual(expect.arrayContaining(open));
      if (match.history.length % 20 > 0) continue;
      const resumed = game.resume(JSON.parse(JSON.stringify(match.checkpoint())));
      for (const seat of [SPECTATOR, 0, 1]) expect(resumed.view(seat)).toEqual({ ...match.view(seat), canUndo: false });
    }
    expect(match.view(SPECTATOR).log.length).toBeGreaterThan(10);
  },
);

const PEEK = `format: 1
id: peek
name: Peek
players: 2
kinds: { card: {} }
zones:
  hand: { of: player, holds: card, seen: controller }
actions:
  lend: { does: reveal first of hand to opponent }
  show: { does: reveal last of hand }
flow: |
  as first of players, create [amber, beryl] in hand, repeat forever, offer lend or show
cards: [{ id: amber }, { id: beryl }]
`;

test("a spectator sees what is revealed to everyone, and not a peek, though both seats then know the card", () => {
  const match = compileGame(sourcesOf({ "game.yaml": PEEK })).startSpectated({ seed: "peek" });
  match.take(0, match.actions(0)[0]);
  expect(sight(match, 1).join()).toContain("amber");
  expect(sight(match, SPECTATOR).join()).not.toMatch(/amber|beryl/);
  match.take(0, match.actions(0)[1]);
  expect(match.events(SPECTATOR)).toMatchObject([{ type: "reveal", entity: { definition: "beryl" } }]);
});
