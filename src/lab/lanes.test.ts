import { expect, it } from "vitest";
import { keepBusy } from "./lanes.ts";

it("fills lanes that appear, and lets those that go fall idle", async () => {
  const place = { lanes: 1 };
  const busyAtStart = [];
  let busy = 0;
  async function work() {
    busyAtStart.push(++busy);
    place.lanes = busyAtStart.length >= 3 && busyAtStart.length < 6 ? 3 : 1;
    await new Promise((resolve) => setImmediate(resolve));
    busy--;
  }
  await keepBusy(place, () => (busyAtStart.length < 8 ? work() : undefined));
  expect([busyAtStart, busy]).toEqual([[1, 1, 1, 2, 3, 3, 1, 1], 0]);
});

it("starts nothing more after a failure", async () => {
  let started = 0;
  const start = () =>
    ++started === 1 ? Promise.reject(new Error("broken")) : started < 9 ? Promise.resolve() : undefined;
  await expect(keepBusy({ lanes: 2 }, start)).rejects.toThrow("broken");
  await new Promise((resolve) => setImmediate(resolve));
  expect(started).toBe(2);
});
