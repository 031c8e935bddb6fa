import { expect, test } from "vitest";
import { gameOf, sourcesOf, start, story } from "./games.testing.ts";
import { compileGame, replayMatch, resumeMatch, SaveError } from "./index.ts";
import { readSave, writeSave } from "./saves/text.ts";

const ASKING = `
  rules: after ring, choose 2 of hand as some in order; show some
  flow: create [ant, bee, cat] in hand; wait; ring; say 1`;

test("a save in the middle of a choice, inside a trigger, resumes at that choice", () => {
  const table = start(ASKING).take(0).do("cat");
  const view = { ...table.match.view(0), canUndo: false };
  expect(table.reload().match.view(0)).toEqual(view);
  expect(table.do("ant").said).toBe("cat ant 1");
});

test("a save resumes under the rules that it was played with", () => {
  const files = { ...sourcesOf("flow: wait; win").files };
  const save = compileGame({ ...sourcesOf(""), files })
    .start()
    .save();
  Object.assign(files, sourcesOf("flow: wait; lose").files);
  const match = resumeMatch(save);
  match.act(0, { step: 0, type: "done" });
  expect(match.outcome?.winners).toEqual([0]);
});

test("a save keeps its seed, its params and its seats", () => {
  const options = { seed: "tuesday", params: { handLimit: 2 }, players: 3, decks: [] };
  const save = gameOf("players: [2, 4]\nflow: wait").start(options).save();
  expect([resumeMatch(save).options, replayMatch(save).options]).toEqual([options, options]);
});

const save = start(ASKING).take(0).match.save();

test.each([
  ["cut short", save.slice(0, save.length / 2), /cut short/],
  ["cut by its last character", save.slice(0, -1), /cut short/],
  ["empty", "", /empty/],
  ["altered in its state", save.replace('"life":20', '"life":99'), /altered/],
  ["altered in its rules", save.replace("say 1", "say 2"), /altered/],
  ["altered in its seed", save.replace('"seed":"test"', '"seed":"best"'), /altered/],
  ["from a newer format", save.replace('"format":1', '"format":2'), /newer format/],
  ["some other JSON", "[1]", /not a Cardwright save/],
])("a save that is %s is refused, with a message that says so", (_, text, message) => {
  for (const open of [resumeMatch, replayMatch]) {
    expect(() => open(text)).toThrow(SaveError);
    expect(() => open(text)).toThrow(message);
  }
});

test("a save holds lasting rules, waiting triggers, costs, zones and removed cards", () => {
  const said = story(`
    verbs:
      levy {price as cost} from {pile as zone}: { does: say 1; pay price; say count of pile }
    flow: |
      create [ant, bee] in hand; let gone = first of hand; let pile = hand; remove gone
      during turn
        until end of next turn, after hit, show gone; say count of pile
        until end of turn, after hit, say amount
        levy hit you for 3 from hand
      hit you for 1`);
  expect(said).toBe("1 ant 1 3 1 ant 1");
});

test("a save holds two rules that start on one line, and bonuses to two stats", () => {
  const said = story(`
    stats: { cost: { of: card } }
    flow: |
      create ant in board as card
      from now on, raise power and cost of card by 2; from now on, always, multiply power and cost of board by 3
      create 2 bee in hand; say power of card; say cost of card; say count of hand`);
  expect(said).toBe("6 6 2");
});

test("a save holds a zone whose holder has been removed", () => {
  const said = story(`
    zones:
      inside: { of: card, holds: card }
    flow: |
      create ant in board as host; let pile = inside of host; create bee in pile; remove host
      say count of pile; say count of pile; show holder of host`);
  expect(said).toBe("0 0");
});

test("a save holds a card in limbo whose home has been removed", () => {
  const said = story(`
    zones:
      inside: { of: card, holds: card }
      limbo: { exit: stack }
      stack: { holds: play }
    flow: |
      during turn
        create ant in board as host; create bee in inside of host as card; move card to limbo; remove host
        say 1; say 2
      say count of limbo`);
  expect(said).toBe("1 2 0");
});

test("a refused save does not disturb a match under way", () => {
  const table = start(`
    flow: create card in draw; shuffle draw; wait; draw 2`);
  const hash = table.match.hash();
  const { format, hash: _, checksum, ...damaged } = readSave(save);
  const forged = writeSave({
    ...damaged,
    snapshot: { ...damaged.snapshot, frames: [{ routine: "flow", at: "nowhere", variables: {} }] },
  });
  expect(() => resumeMatch(forged)).toThrow(SaveError);
  expect(table.match.hash()).toBe(hash);
  expect(table.take(0).zone("hand")).toHaveLength(2);
});

test("the play of a card with no effect keeps its card through a save", () => {
  const table = start(`
    zones:
      stack: { holds: play }
    flow: |
      create ant in hand as held; declare held; move play of held to stack
      wait
      show card of top of stack`);
  expect(table.reload().take(0).said).toBe("ant");
});
