// Each check fails on a fault planted for it. The command line's tests show that they pass on the bundled games.
import { describe, expect, it } from "vitest";
import type { CompiledGame, MatchOptions } from "../../engine/api.types.ts";
import { createRandom, replayMatch, resumeMatch } from "../../engine/index.ts";
import { ECHO_ROW, NIM, skirmish, skirmishWith, tinyGame } from "../games.testing.ts";
import { checkBaseline } from "./baseline.ts";
import { runChecks } from "./checks.ts";
import { checkLoops } from "./loops.ts";
import { checkReplay } from "./replay.ts";
import { checkShuffle } from "./shuffle.ts";

function withMethods(game: CompiledGame, methods: Partial<CompiledGame>): CompiledGame {
  return {
    ...game,
    start: (options) => game.start(options),
    simulate: (options) => game.simulate(options),
    ...methods,
  };
}

function failure(detail: RegExp) {
  return { passed: false, detail: expect.stringMatching(detail) };
}

it.each([
  ["a game of two seats", tinyGame(NIM)],
  ["a game with no turns and no choices", tinyGame("flow: win")],
])("all five pass on %s", (_, game) => {
  const results = [...runChecks(game)];
  expect(results.map(({ name }) => name)).toEqual(["conservation", "fair shuffle", "replay", "loops", "baseline"]);
  expect(results.filter(({ passed }) => !passed)).toEqual([]);
});

describe("fair shuffle", () => {
  /** Swaps each position with the one that `other` names. */
  function shuffler(other: (position: number, size: number, below: (bound: number) => number) => number) {
    return (size: number, times: number, seed: string): number[][] => {
      const random = createRandom(seed, "planted");
      return Array.from({ length: times }, () => {
        const order = Array.from({ length: size }, (_, card) => card);
        for (let i = size - 1; i >= 0; i--) {
          const j = other(i, size, (bound) => random.below(bound));
          [order[i], order[j]] = [order[j], order[i]];
        }
        return order;
      });
    };
  }

  it("passes an honest Fisher-Yates", () => {
    expect(checkShuffle(shuffler((i, _, below) => below(i + 1))).passed).toBe(true);
  });

  it("fails on swapping with any position", () => {
    expect(checkShuffle(shuffler((_, size, below) => below(size)))).toEqual(failure(/chi-square \d{3}/));
  });

  it("fails on never leaving a card in place, though the orders that it does give are even", () => {
    expect(checkShuffle(shuffler((i, _, below) => below(Math.max(1, i))))).toEqual(failure(/chi-square 7\d,/));
  });

  it("fails on a shuffle that doubles a card", () => {
    expect(checkShuffle(() => [[0, 1, 1, 3]])).toEqual(failure(/lost or doubled/));
  });
});

describe("replay", () => {
  it("fails when something besides the seed decides a match", () => {
    let started = 0;
    const start = (options?: MatchOptions) => skirmish.start({ ...options, seed: `${options?.seed} ${started++}` });
    expect(checkReplay(withMethods(skirmish, { start }))).toEqual(failure(/a second match has another hash/));
  });

  it("fails when a resume forgets the latest action", () => {
    function resume(save: string) {
      const { options, history } = resumeMatch(save);
      const match = skirmish.start(options);
      for (const { seat, action } of history.slice(0, -1)) match.act(seat, action);
      return match;
    }
    expect(checkReplay(skirmish, { resume, replay: replayMatch })).toEqual(
      failure(/"check\/1": a match saved and resumed after/),
    );
  });

  it("fails when a save's actions lead somewhere else", () => {
    const replay = (save: string) => skirmish.start(resumeMatch(save).options);
    expect(checkReplay(skirmish, { resume: resumeMatch, replay })).toEqual(failure(/its save replays to another hash/));
  });
});

describe("loops", () => {
  it("names a card whose trigger sets itself off", () => {
    expect(checkLoops(skirmishWith({ "cards.csv": (text) => text + ECHO_ROW }))).toEqual(
      failure(/^cards\.csv:11:.*echo/),
    );
  });

  it("names a card that can be played all turn, which only the greedy bot keeps up", () => {
    const game = skirmishWith({
      "cards.csv": (text) => `${text}yoyo,Yo-yo,Yoyó,0,1,,gain 1 block; move this to hand\n`,
      "game.yaml": (text) => text.replace(/^score: \|\n( .*\n)+/m, "score: block of you\n"),
    });
    expect(checkLoops(game)).toEqual(failure(/yoyo.*\nmet by the greedy bot/));
  });
});

describe("baseline", () => {
  it("fails when the first enemy outlasts its range", () => {
    const game = skirmishWith({ "enemies.yaml": (text) => text.replace("hp: 24", "hp: 90") });
    expect(checkBaseline(game)).toEqual(
      failure(/game\.yaml:\d+:\d+: turns to beat the first enemy: [\d.]+, outside 2 to 4/),
    );
  });

  it("averages by turn or by match, up to the horizon", () => {
    const game = tinyGame(`
scopes: [round, turn]
stats: { points: { of: player } }
horizon: round
measures:
  pace: { is: points of you, per: turn }
  haul: { is: points of you, range: [12, 12] }
flow: |
  repeat 2
    during round
      repeat 4
        during turn
          either raise points of you by 3
          or raise points of you by 3
  win`);
    expect(checkBaseline(game)).toEqual({ passed: true, detail: "pace: 3 a turn\nhaul: 12, within 12 to 12" });
  });

  it("takes each measure with its own bot, and names a bot that there is not", () => {
    const game = tinyGame(`
stats: { points: { of: player } }
score: points of you
measures:
  best: { is: points of you }
  usual: { is: points of you, bot: random, range: [4, 6] }
  typo: { is: points of you, bot: randon }
flow: either raise points of you by 10, or nothing`);
    expect(checkBaseline(game).detail.split("\n")).toEqual([
      "best: 10",
      expect.stringMatching(/^usual: [\d.]+ with the random bot, within 4 to 6$/),
      expect.stringMatching(/^game\.yaml:7:\d+: typo: unknown bot "randon"; did you mean "random"\?/),
    ]);
    expect(checkBaseline(game).passed).toBe(false);
  });

  it("reports the length of a match where there are no measures", () => {
    expect(checkBaseline(tinyGame(NIM)).detail).toMatch(/^a greedy match lasts 2\.\d+ turns/);
  });
});
