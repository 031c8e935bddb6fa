// A scenario brings no deck and sees every card, so Tavern's deck rules and secrets are tested here.
import { expect, it } from "vitest";
import { compileGame } from "../src/engine/index.ts";
import { createDeckRules } from "../src/lang/decks/index.ts";
import { settleParams } from "../src/lang/params.ts";
import { loadSources } from "../src/node/index.ts";

const game = compileGame(await loadSources("tavern"));
const decks = createDeckRules(game.rules, settleParams(game.rules, {}).params);
const smuggler = decks.ready.find(({ id }) => id === "back_door").deck;

it.each([
  ["the ready deck", {}, true],
  ["29 cards", { cutpurse: 1 }, false],
  ["31 cards", { troll: 1 }, false],
  ["three copies", { cutpurse: 3, fence: 1 }, false],
  ["a second class", { cutpurse: 1, pepper: 1 }, false],
  ["another class's power", { sleeve: 0, splash: 1 }, false],
  ["no power", { sleeve: 0 }, false],
  ["the Coin", { cutpurse: 1, coin: 1 }, false],
])("a deck with %s", (_, change, legal) => {
  const deck = Object.entries({ ...smuggler, ...change }).filter(([, copies]) => copies > 0);
  expect(decks.check(Object.fromEntries(deck)).length === 0).toBe(legal);
});

it("the opponent sees that a trap is set, and not which", () => {
  const match = game.start({ seed: "ale", decks: [smuggler, smuggler] });
  const traps = ["trapdoor", "chandelier", "spiked", "watered"];
  const first = (seat) => match.view(seat).table.zones.players.entities[0].zones;
  const held = () => first(0).hand.entities.find(({ definition }) => traps.includes(definition));
  const setting = () => match.actions(0).find(({ picks }) => picks?.[0] && picks[0].id === held()?.id);
  const passes = ({ type, action }) => type === "done" || action === "end_turn";
  while (!setting()) match.act(match.waitingFor, match.actions(match.waitingFor).find(passes));
  const trap = held().definition;

  expect(JSON.stringify(match.act(0, setting()))).toContain(trap);
  const seen = first(1).traps;
  expect(seen.entities).toHaveLength(1);
  expect(JSON.stringify([match.events(1), seen])).not.toContain(trap);
});
