import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { expect, test } from "vitest";
import { start } from "./games.testing.ts";
import { below, createRandom, hashText, nextWord, STREAM_SIZE, seedStream } from "./state/random.ts";

const times = <T>(length: number, make: (index: number) => T): T[] => Array.from({ length }, (_, index) => make(index));

function streamOf(seed: string, name: string): Int32Array {
  const state = new Int32Array(STREAM_SIZE);
  seedStream(state, 0, hashText(seed), hashText(name));
  return state;
}

function chiSquare(draws: readonly number[], cells: number): number {
  const counts = times(cells, () => 0);
  for (const draw of draws) counts[draw] = (counts[draw] ?? Number.NaN) + 1;
  const expected = draws.length / cells;
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

/** What an honest generator stays under 999 times in 1,000, by the number of cells. */
const LIMIT = { 3: 13.8, 16: 37.7 };

test.each(["", "1", "tuesday"])("the generator is xoroshiro128+, from the seed “%s”", (seed) => {
  const state = streamOf(seed, "deck");
  const reference = xoroshiro128plusFromState([...state]);
  expect(times(500, () => nextWord(state, 0))).toEqual(times(500, () => reference.next()));
  expect([...state]).toEqual(reference.getState());
});

// Scaling a word, or taking its remainder, would favour a third of these results two to one.
test("a large bound is unbiased", () => {
  const state = streamOf("bounds", "deck");
  const draws = times(3000, () => below(state, 0, 3 * 2 ** 30));
  expect(
    chiSquare(
      draws.map((draw) => Math.floor(draw / 2 ** 30)),
      3,
    ),
  ).toBeLessThan(LIMIT[3]);
  expect(
    chiSquare(
      draws.map((draw) => draw % 3),
      3,
    ),
  ).toBeLessThan(LIMIT[3]);
});

test("a small bound is unbiased, since the one word that is left over is drawn again", () => {
  const startingWith = (word: number): Int32Array => Int32Array.of(0x12345678, word, 0x7654321, 0);
  const [rejected, skipped] = [startingWith(0), startingWith(0)];
  nextWord(skipped, 0);
  expect([below(rejected, 0, 3), ...rejected]).toEqual([below(skipped, 0, 3), ...skipped]);
  const edges = [1, 0x55555555, 0x55555556, 0xaaaaaaaa, 0xaaaaaaab, 0xffffffff];
  expect(edges.map((word) => below(startingWith(word | 0), 0, 3))).toEqual([0, 0, 1, 1, 2, 2]);
});

test.each([1, 2, 52, 2 ** 21, 2 ** 21 + 1, 2 ** 32])("a draw below %d is a whole number in range", (bound) => {
  const random = createRandom("range", "deck");
  const draws = times(200, () => random.below(bound));
  expect(draws.filter((draw) => !Number.isInteger(draw) || draw < 0 || draw >= bound)).toEqual([]);
});

const first = (seed: number | string, name: string): number => createRandom(`${seed}`, name).below(4);

test.each<[string, (seed: number) => [number, number]]>([
  ["two streams", (seed) => [first(seed, "deck"), first(seed, "loot")]],
  ["two streams with like names", (seed) => [first(seed, "bot 1"), first(seed, "bot 2")]],
  ["neighbouring seeds", (seed) => [first(2 * seed, "deck"), first(2 * seed + 1, "deck")]],
  ["a seed and a name that are swapped", (seed) => [first(seed, "deck"), first("deck", `${seed}`)]],
])("the first draws of %s are unrelated", (_, pair) => {
  const cells = times(1600, pair).map(([a, b]) => 4 * a + b);
  expect(chiSquare(cells, 16)).toBeLessThan(LIMIT[16]);
});

test("seeds that are nearly alike start different streams", () => {
  const seeds = ["", "\0", "\0\0", "a", "a\0", "A", "ab", "ba", "é", "e\u0301", "\ud800", "abcdefgh", "abcdefgh\0"];
  expect(new Set(seeds.map((seed) => `${streamOf(seed, "deck")}`)).size).toBe(seeds.length);
});

// These are part of the save format. If one changes, saved matches no longer replay.
test("a seed always gives the same numbers", () => {
  const random = createRandom("tuesday", "deck");
  expect([...hashText("a longer seed, with ñ and 🂡")]).toEqual([-508844173, 1882427165, -1170577351, -1120093010]);
  expect([...streamOf("tuesday", "deck")]).toEqual([-1235767943, -1898795690, 1044925776, -1694102237]);
  expect([2, 6, 52, 1000, 2 ** 30].map((bound) => random.below(bound))).toEqual([0, 5, 9, 932, 803056353]);
});

test("a seed always gives the same shuffles and picks", () => {
  const table = start(
    `
    weights: { loot: { ant: 3, bee: 1, cat: 2 } }
    flow: |
      repeat 2, create card in draw
      shuffle draw; draw 8; show hand; show random 3 of hand
      repeat 4, create random loot in random position in board
      show board; say random numbers from 1 to 1000`,
    { seed: "tuesday" },
  );
  expect(table.said).toBe("dog dog ant ant bee cat bee cat ant bee dog ant cat ant cat 930");
});
