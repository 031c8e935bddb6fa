import { describe, expect, it } from "vitest";
import { createRandom } from "../../engine/index.ts";
import { meanOf, observe, survivors, winDifferenceOf } from "./estimates.ts";
import { emptyLedger, mergeInto } from "./ledger.ts";

function ledgerOf(values) {
  const ledger = emptyLedger();
  for (const value of values) observe(ledger, "a figure", value);
  return ledger;
}

describe("estimates", () => {
  it("give Student's interval for a mean", () => {
    const { value, interval, p } = meanOf(ledgerOf([1, 2, 3, 4, 5]), "a figure");
    expect([value, ...interval, p].map((each) => each.toFixed(3))).toEqual(["3.000", "1.037", "4.963", "0.013"]);
  });

  it("do not claim certainty where no pair differs", () => {
    const { value, interval, p } = winDifferenceOf(ledgerOf(new Array(100).fill(0)), "a figure");
    expect([value, interval[0] < -0.015, interval[1] > 0.015, p]).toEqual([0, true, true, 1]);
  });

  it("exclude 0 about one time in twenty where there is no difference", () => {
    const random = createRandom("null", "coin");
    const misses = Array.from({ length: 1000 }, () => {
      const differences = Array.from({ length: 100 }, () => random.below(2) - random.below(2));
      return winDifferenceOf(ledgerOf(differences), "a figure").p < 0.05;
    });
    expect(misses.filter(Boolean).length).toSatisfy((count) => count >= 30 && count <= 70);
  });

  it("do not depend on the order of the runs", () => {
    const [forward, backward] = [emptyLedger(), emptyLedger()];
    const parts = [0.1, 1e6 / 3, -0.7, 2 / 7].map((value) => ledgerOf([value]));
    for (const part of parts) mergeInto(forward, part);
    for (const part of parts.toReversed()) mergeInto(backward, part);
    expect(forward).toEqual(backward);
  });

  it("are corrected for their number, step by step", () => {
    expect(survivors([0.04, 0.01, 0.03, 0.005])).toEqual([false, true, false, true]);
    expect(survivors([0.04])).toEqual([true]);
  });
});
