import { expect, test } from "vitest";
import { runScript } from "./scripts.testing.ts";

test("random games have the engine's properties", () => {
  const { steps, failures } = runScript("fuzz-games.ts", "16", "1", "10");
  expect(failures).toEqual([]);
  expect(steps).toBeGreaterThan(130);
});
