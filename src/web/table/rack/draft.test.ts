import { expect, it } from "vitest";
import { draftOf, problemOf, retyped, standIns } from "./draft.ts";

const OWN = ["ch", "ll", "rr", "ñ"];

/** A `+` marks a tile that is worth more. */
function rack(...faces) {
  return faces.map((face, key) => {
    const letters = face.replace("+", "");
    const entity = { id: key, definition: letters, stats: { value: face.length - letters.length }, zones: {} };
    return { key, letters, entity, special: false };
  });
}

function spelling(tiles, ...ways) {
  const options = ways.map(([spelled, ...ids]) => {
    const letters = spelled.split("-");
    return {
      preview: [],
      action: { type: "spell", word: letters.join(""), letters, picks: ids.map((id) => ({ id })) },
    };
  });
  const worth = ({ action }) => action.picks.reduce((sum, { id }) => sum + tiles[id].entity.stats.value, 0);
  return { tiles, own: OWN, options, worth };
}

const typed = (text) => retyped([], text);
const tapped = (tiles, ...keys) => keys.map((key) => ({ tile: tiles[key], text: tiles[key].letters }));
const keysOf = ({ laid }) => laid.map(({ tile }) => tile?.key);

it("ignores case, accents and spaces, and keeps a list's own letters whole", () => {
  const tiles = rack("c", "h", "ch", "a", "ñ", "n", "u");
  expect(keysOf(draftOf(typed("CHá Ñü"), spelling(tiles)))).toEqual([2, 3, 4, 6]);
});

it("lays a tile of several letters, and a blank only for what is missing", () => {
  expect(keysOf(draftOf(typed("quiz"), spelling(rack("?", "qu", "z"))))).toEqual([1, 0, 2]);
});

it("spells a typed word with the fewest blanks, and then the best tiles", () => {
  const tiles = rack("?+", "a", "a+", "t");
  const ways = spelling(tiles, ["a-t", 0, 3], ["a-t", 1, 3], ["a-t", 2, 3]);
  expect(draftOf(typed("at"), ways).option).toBe(ways.options[2]);
  expect(draftOf(tapped(tiles, 1, 3), ways).option).toBe(ways.options[1]);
});

it("lets a tapped twin stand in for the one that the engine takes", () => {
  const tiles = rack("t", "a", "t");
  const draft = draftOf(tapped(tiles, 1, 2), spelling(tiles, ["a-t", 1, 0]));
  expect(keysOf(draft)).toEqual([1, 2]);
  expect([...standIns(draft, tiles).values()]).toEqual([2, 1, 0]);
});

it("keeps tapped tiles up to the first change in the field", () => {
  const tiles = rack("a", "ch", "o");
  expect(retyped(tapped(tiles, 0, 1, 2), "ac")).toEqual([{ text: "a", tile: tiles[0] }, { text: "c" }]);
});

it.each([
  ["oc", { type: "tooShort", count: 3 }],
  ["coho", { type: "tooLong", count: 3 }],
  ["coz", { type: "missing", text: "z" }],
  ["ocho", { type: "ownTile", text: "ch" }],
  ["hoc", { type: "unknown", text: "hoc" }],
])("says why %s is refused", (text, problem) => {
  expect(problemOf(draftOf(typed(text), spelling(rack("o", "c", "h", "o"))), OWN, 3, 3)).toEqual(problem);
});

it("refuses two tapped tiles for a letter that has its own", () => {
  const tiles = rack("o", "c", "h", "o");
  const draft = draftOf(tapped(tiles, 0, 1, 2, 3), spelling(tiles));
  expect(problemOf(draft, OWN, 3, 7)).toEqual({ type: "ownTile", text: "ch" });
});
