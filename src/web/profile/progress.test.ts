import { expect, test } from "vitest";
import { compileGame } from "../../engine/index.ts";
import { dailyDeal, freshSeedFor, locksIn } from "../match/seeds.ts";
import { profileFile, readProfileFile } from "./profile-file.ts";
import { afterMatch, NO_PROGRESS, stillLocked } from "./progress.ts";

const PACKS = ["a", "b", "c", "d", "e", "f", "g"];

const game = compileGame({
  library: {},
  files: {
    "game.yaml": `format: 1
kinds: [card]
stats: { gold: { of: player } }
params: { prize: 5 }
options:
  level: { choices: { calm:, rough:, wild: } }
  hero: { choices: { ann:, bo: } }
  tongue: { choices: { english: { language: en }, spanish: { language: es } } }
measures: { twice: 2 * gold of you }
flow: set gold of you to prize; if prize > 0, win; otherwise lose
cards: { ${PACKS.map((id) => `card_${id}: {}`)} }
profile:
  records:
    matches:
    gold: { stat: gold }
    richest: { measure: twice, keep: highest }
    hardest: { option: level, when: won }
    as_bo: { when: won, with: { hero: bo } }
  unlocks:
    rough: { needs: { hardest: calm }, choices: { level: rough } }
    wild: { needs: { hardest: rough, as_bo: 1 }, choices: { level: wild } }
${PACKS.map((id, index) => `    ${id}: { needs: { gold: ${10 * (index + 1)} }, cards: card_${id} }`).join("\n")}
  daily: hero
`,
  },
});
const { about } = game.rules;
const { profile } = about;
const ids = (list) => list.map(({ id }) => id);
const play = (before, params) => afterMatch(profile, before, game.start({ seed: "s", params }), 0);

test("records add up over matches, and each unlock is announced once", () => {
  const lost = play(NO_PROGRESS, { prize: 0 });
  expect(lost.progress).toEqual({ records: { matches: 1, gold: 0, richest: 0 }, unlocked: [] });
  const won = play(lost.progress, { prize: 12 });
  expect(ids(won.gains.unlocks)).toEqual(["rough", "a"]);
  expect(ids(won.gains.bests)).toEqual(["richest"]);
  const harder = play(won.progress, { level: "rough" });
  expect(harder.progress.records).toEqual({ matches: 3, gold: 17, richest: 24, hardest: 1 });
  expect(ids(harder.gains.unlocks)).toEqual([]);
  expect(ids(play(harder.progress, { hero: "bo" }).gains.unlocks)).toEqual(["wild", "b"]);
});

test("a match with a choice that is still locked does not count", () => {
  expect(play(NO_PROGRESS, { level: "wild" })).toMatchObject({ progress: NO_PROGRESS, gains: { counted: false } });
});

test("what has been earned stays so when the game asks for more", () => {
  expect(ids(stillLocked(profile, { records: {}, unlocked: ["rough", "wild", ...PACKS.slice(1)] }))).toEqual(["a"]);
});

test("a fresh seed carries its player's locks to anyone, and any other seed has every card", () => {
  for (let bits = 0; bits < 2 ** PACKS.length; bits++) {
    const packs = PACKS.filter((_, index) => (bits >> index) & 1);
    const seed = freshSeedFor(
      profile,
      profile.unlocks.filter(({ id }) => packs.includes(id)),
    );
    expect(locksIn(profile, seed)).toEqual(Object.fromEntries(packs.map((id) => [`unlocked_${id}`, 0])));
    expect(seed.includes(".")).toBe(bits > 0);
  }
  for (const seed of ["tuesday", "v1.2", "daily-2030-03-01"]) expect(locksIn(profile, seed)).toEqual({});
});

test("the daily match ignores a player's own options, apart from their language", () => {
  const own = { level: "wild", hero: "ann", tongue: "spanish" };
  const [one, next] = ["2030-03-01T23:30Z", "2030-03-02T00:30Z"].map((time) => dailyDeal(about, own, new Date(time)));
  expect(one).toMatchObject({ seed: "daily-2030-03-01", params: { level: "calm", tongue: "spanish" } });
  expect([one.params.hero, next.params.hero].sort()).toEqual(["ann", "bo"]);
});

test("a profile comes back from its file, and any other file is refused", () => {
  const progress = { records: { gold: 3 }, unlocked: ["a"] };
  const read = (change) => readProfileFile("mine", JSON.stringify({ ...profileFile("mine", progress), ...change }));
  expect(read({})).toEqual(progress);
  expect(read({ game: "yours" })).toBe("otherGame");
  expect(read({ format: 2 })).toBe("newer");
  expect(read({ records: { gold: "3" } })).toBe("damaged");
  expect(readProfileFile("mine", "{ half")).toBe("damaged");
});
