import { describe, expect, test } from "vitest";
import { cardwrightJson } from "../../src/cli/cli.testing.ts";
import { runScript } from "./scripts.testing.ts";

describe("Ascent", () => {
  test("keeps to the map's rules and shares over 10,000 seeds", () => {
    const { layouts, failures, shares } = runScript("ascent-maps.ts", "10000");
    expect([layouts, failures]).toEqual([10_000, {}]);
    for (const [sort, share] of Object.entries({ unknown: 22, rest: 12, elite: 8, shop: 5, fight: 53 }))
      expect(Math.abs(shares[sort] - share), sort).toBeLessThan(0.2);
  });

  test("meets every card, relic, potion, enemy, encounter, event and choice in random runs, with no fault", () => {
    const { faults, missing, wins, of } = runScript("ascent-runs.ts", "500", "2000", "20");
    expect([faults, missing, wins > 0]).toEqual([{}, [], true]);
    expect([of.enemy >= 30, of.elite >= 6, of.boss >= 6, of.event >= 15]).toEqual([true, true, true, true]);
  });

  test.each(["keeper", "diver"])("gives the %s first fights of 3 to 4 turns, and no wins by luck", (character) => {
    const flags = ["--workers", "1", "--set", `character=${character}`];
    const { enemies } = cardwrightJson(["balance", "ascent", "--only", "enemies", "--runs", "100", ...flags]).json;
    const turns = enemies.list.map((enemy) => enemy.turns.value);
    expect(turns.map((each) => each >= 3 && each <= 4)).toEqual([true, true, true, true]);
    expect(cardwrightJson(["sim", "ascent", "--runs", "400", ...flags]).json.seats[0].winRate).toBeLessThan(0.01);
  });
});
