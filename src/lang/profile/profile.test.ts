import { expect, test } from "vitest";
import { compileGame, replayMatch } from "../../engine/index.ts";
import { createDeckRules } from "../decks/index.ts";
import { readRules } from "../index.ts";
import { formatPlace } from "../problems.ts";

const GAME = `format: 1
kinds: [card]
zones:
  hand: { of: player }
options:
  level: { choices: { calm:, rough:, wild: } }
weights:
  spoils: { oar: 1, net: 1000 }
actions:
  wait: { does: nothing }
flow: |
  for each design in card, create design in hand
  create random spoils in hand
  offer wait
  win
cards: [{ id: oar }, { id: net }, { id: sail }]
`;

const PROFILE = `profile:
  records:
    wins: { when: won }
    best: { option: level, when: won }
  unlocks:
    rough: { needs: { best: calm }, choices: { level: rough } }
    gear: { needs: { wins: 2 }, cards: [net, sail] }
`;

const sourcesOf = (text) => ({ files: { "game.yaml": text }, library: {} });
const handOf = (match) =>
  match.view(0).table.zones.players.entities[0].zones.hand.entities.map((card) => card.definition);

test("a locked card is in no pool and no table of weights, and the save replays", () => {
  const game = compileGame(sourcesOf(GAME + PROFILE));
  expect(handOf(game.start({ seed: "a" }))).toEqual(["oar", "net", "sail", "net"]);
  const locked = game.start({ seed: "a", params: { unlocked_gear: 0 } });
  expect(handOf(locked)).toEqual(["oar", "oar"]);
  locked.act(0, locked.actions(0)[0]);
  expect(replayMatch(locked.save()).hash()).toBe(locked.hash());
});

test("a locked card may not be brought in a deck", () => {
  const { rules } = compileGame(sourcesOf(`${GAME}${PROFILE}decks: { parts: { main: { zone: hand, size: 2 } } }\n`));
  expect(createDeckRules(rules, rules.params).parts[0].cards).toEqual(["oar", "net", "sail"]);
  expect(createDeckRules(rules, { ...rules.params, unlocked_gear: 0 }).parts[0].cards).toEqual(["oar"]);
});

test.each([
  ["wins: 2", "wnis: 2", 'error 23:28 unknown record "wnis"; did you mean "wins"?'],
  ["wins: 2", "wins: two", 'error 23:28 "wins" needs a number, not "two"'],
  ["needs: { wins: 2 }, ", "", 'error 23:11 "gear" has no "needs", so nothing would earn it'],
  ["[net, sail]", "[net, sial]", 'error 23:46 unknown card "sial"; did you mean "sail"?'],
  ["[net, sail]", "[net, net]", 'error 23:46 "net" is already in an unlock'],
  ["level: rough }", "level: calm }", 'error 22:55 "calm" is the default of "level", so it cannot be locked'],
  ["best: calm", "best: clam", 'error 22:29 unknown choice of "level" "clam"; did you mean "calm"?'],
  ["option: level", "zone: hadn, stat: x", "a record has at most one of"],
  ["wins: { when", "wins: { zone: hadn, when", 'error 19:19 unknown zone "hadn"; did you mean "hand"?'],
  ["profile:", "tutorial: { a: { text: Hi, action: wiat } }\nprofile:", 'warning 17:36 unknown action "wiat"'],
  ["profile:", "tutorial: { a: { text: Hi, when: { asked: x } } }\nprofile:", 'warning 17:43 unknown choice "x"'],
  ["profile:", "tutorial: { a: { zone: hand } }\nprofile:", 'the tip "a" has no "text"'],
])("%s written as %s is reported", (right, wrong, expected) => {
  const { problems } = readRules(sourcesOf(GAME + PROFILE.replace(right, wrong)));
  const told = problems.map(
    (each) => `${each.severity} ${formatPlace(each).replace("game.yaml:", "")} ${each.message}`,
  );
  expect(told.join("\n")).toContain(expected);
});
