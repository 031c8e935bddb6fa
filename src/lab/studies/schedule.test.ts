import { expect, it } from "vitest";
import { add, emptyLedger } from "./ledger.ts";
import { playStudies } from "./schedule.ts";

const STUDIES = [
  { id: "whole", share: 1 },
  { id: "rare", share: 0.1 },
];

/** Notes each run's number, and claims to take a millisecond for it. */
function workshopOf(lanes, onTask = () => undefined) {
  async function play({ first, count }) {
    const ledger = { ...emptyLedger(), runs: count };
    for (let run = first; run < first + count; run++) add(ledger, `run ${run}`);
    onTask(first);
    return { ledger, milliseconds: count };
  }
  return { lanes, play };
}

it.each([1, 3])("on %d lanes, each study plays each of its runs once", async (lanes) => {
  const results = await playStudies(workshopOf(lanes), undefined, STUDIES, { runs: 1000 });
  const played = STUDIES.map(({ id }) => Object.values(results.ledgerOf(id).sums));
  expect(played).toEqual([new Array(1000).fill(1), new Array(100).fill(1)]);
  expect([results.runs, results.interrupted]).toEqual([1000, false]);
});

it("a request to stop keeps what is done, of every study", async () => {
  const stopper = new AbortController();
  const workshop = workshopOf(1, (first) => first > 300 && stopper.abort());
  const results = await playStudies(workshop, undefined, STUDIES, { runs: 1e6, signal: stopper.signal });
  expect(results.interrupted).toBe(true);
  expect(results.ledgerOf("whole").runs).toSatisfy((runs) => runs > 300 && runs < 1000);
  expect(results.ledgerOf("rare").runs).toBeGreaterThan(20);
});
