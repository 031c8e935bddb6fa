import { expect, test } from "vitest";
import { tinyGame } from "../../../lab/games.testing.ts";
import { createLayout } from "../layout/layout.ts";
import { timelineOf } from "./timeline.ts";
import { rewind, rewindCounts } from "./unplayed.ts";

// One action turns up the Ace, throws it away, loses both Twos from the pile, and turns up the King.
const game = tinyGame(`
kinds: [card]
zones:
  pile: { seen: none, contents: all, pile: true }
  turned:
actions:
  turn:
    does: move top of pile to turned; remove turned; remove two in pile; move top of pile to turned
flow: create king in pile; create 2 two in pile; create ace in pile; offer turn; offer turn
cards: [{ id: ace }, { id: two }, { id: king }]
table:
  zones: { pile: { widget: tally }, turned: { widget: spotlight } }
`);
const match = game.start({ seed: "any" });
match.act(0, match.actions(0)[0] ?? expect.unreachable());
const events = match.events(0);
const { table } = match.view(0);
const moments = [0, 1, 2, 3, 4, 5].map((played) => events.slice(played));

test("each card that enters or leaves a spotlight is a step, and cards that leave a tally together are one", () => {
  const { beats, duration } = timelineOf({ rules: game.rules, layout: createLayout(game.rules) }, events, 500);
  expect(beats.map(({ at }) => at)).toEqual([0, 500, 1000, 1000, 1500]);
  expect(duration).toBe(2000);
});

test("a card that is turned and gone within one action is in its zone for its moment", () => {
  const held = moments.map((rest) => rewind(`${table.id}/turned`, table.zones.turned?.entities ?? [], rest));
  expect(held.map((cards) => cards.map(({ definition }) => definition).join())).toEqual([
    "",
    "ace",
    "",
    "",
    "",
    "king",
  ]);
});

test("a tally counts down as its cards leave", () => {
  const counts = moments.map((rest) => rewindCounts(`${table.id}/pile`, new Map(), rest));
  expect(counts.map((each) => each.get("two") ?? 0)).toEqual([2, 2, 2, 1, 0, 0]);
});
