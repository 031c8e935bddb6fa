// The state holds 32-bit integers, and keeps every other number apart.
import { expect, test } from "vitest";
import { start } from "./games.testing.ts";

const WIDE = ["0.5", "-2147483648", "-2147483647", "2147483647", "2147483648", "9007199254740991"];

const gameWith = (value: string): string => `
    stats: { mass: { of: card, decimal: true, signed: true } }
    verbs:
      weigh {load as decimal}: { does: "wait; say if load = ${value} then 1 otherwise 0" }
    rules: after weigh, say if load = ${value} then 2 otherwise 0
    flow: |
      create ant in exile as first_one; set mass of first_one to ${value}; copy first_one to exile
      choose 1 of [${value}, 7] as amount
      weigh amount
      for each mark in ([7, mass of last of exile] sorted by (0 - it)) where it != 7
        wait; say if mark = ${value} then 3 otherwise 0`;

test.each(WIDE)("%s passes whole through stats, copies, choices, events, lists and saves", (value) => {
  const table = start(gameWith(value));
  // Another match takes the memory in between.
  const meddle = () => start(gameWith("0.25")).take(0).take(0);
  meddle();
  table.take(0);
  meddle();
  expect(table.reload().take(0).reload().take(0).said).toBe("1 2 3");
});
