import { expect, test } from "vitest";
import { guessSeating, reseated, resized } from "./seating.ts";
import { settleSetup } from "./setup.ts";

test("a table always has a person", () => {
  expect(reseated(["easy", "person"], 1, "hard")).toEqual(["person", "hard"]);
  expect(reseated(["person", "easy", "person"], 0, "hard")).toEqual(["hard", "easy", "person"]);
  expect(resized(["easy", "hard", "person"], 2)).toEqual(["person", "hard"]);
  expect(resized(["person", "hard"], 3)).toEqual(["person", "hard", "hard"]);
});

test("an imported save seats its owner where the match waits, unless people share the screen", () => {
  expect(guessSeating(["person", "hard"], 2, 1)).toEqual(["hard", "person"]);
  expect(guessSeating(["person", "person"], 2, 1)).toEqual(["person", "person"]);
  expect(guessSeating(["person", "person"], 3, 2)).toEqual(["normal", "normal", "person"]);
});

test("wishes that no longer fit the game give way to the next", () => {
  const about = {
    players: { min: 2, max: 3 },
    table: {},
    options: [
      { id: "long", choices: [], default: 1 },
      { id: "words", choices: [{ id: "english" }, { id: "spanish", language: "es" }], default: 0 },
    ],
  };
  const link = { players: 9, params: { long: "maybe", words: "klingon", gone: "true" } };
  expect(settleSetup(about, "es", [link])).toEqual({
    seating: ["person", "normal"],
    params: { long: true, words: "spanish" },
  });
  const earlier = { seating: ["easy", "person", "easy"], params: { long: false, words: "english" } };
  expect(settleSetup(about, "es", [link, earlier])).toEqual(earlier);
});
