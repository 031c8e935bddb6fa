import { expect, it } from "vitest";
import { Recent } from "./recent.ts";

it("keeps the eight values that were used last", () => {
  const recent = new Recent();
  const hashes = [..."abcdefghij"];
  for (const hash of hashes) {
    recent.keep(hash, hash);
    recent.get("a");
  }
  expect(hashes.map((hash) => recent.get(hash) ?? "-").join("")).toBe("a--defghij");
});
