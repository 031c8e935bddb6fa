import { expect, test } from "vitest";
import { aimedAt, forecastOf } from "./forecasts.ts";

const hit = (amount: number) => [{ verb: "hit", site: "here", numbers: { amount }, times: 1 }];

test("a card shows its least numbers until it is aimed", () => {
  const card = { stats: {}, zones: {}, forecast: [], aimed: { 7: hit(13), 8: hit(9) } };
  expect(forecastOf(aimedAt(card, undefined))).toEqual(hit(9));
  expect(forecastOf(aimedAt(card, "entity:7"))).toEqual(hit(13));
});
