// Compares a game with a copy whose shuffles come from another stream, many times over, and prints how many of the
// intervals exclude 0. About one in twenty should.
// Usage: tsx scripts/null-comparisons.ts [COMPARISONS] [RUNS]
import { reportComparison } from "../src/lab/compare/report.ts";
import { createComparison } from "../src/lab/compare/study.ts";
import { emptyLedger } from "../src/lab/studies/ledger.ts";
import { loadSources } from "../src/node/index.ts";

const [comparisons = 200, runs = 300] = process.argv.slice(2).map(Number);
const sources = await loadSources("skirmish");
const piles = (sources.library.piles ?? "")
  .replace("streams: [deck]", "streams: [other]")
  .replace("stream: deck", "stream: other");
const setup = { seed: "null", params: { maxHp: 120 }, bots: ["random"] };
const study = createComparison([
  { sources, setup },
  { sources: { ...sources, library: { ...sources.library, piles } }, setup },
]);
const results = Array.from({ length: comparisons }, (_, index) => {
  const ledger = emptyLedger();
  for (; ledger.runs < runs; ledger.runs++) study.play(index * runs + ledger.runs, ledger);
  return reportComparison({ runs, interrupted: false, seconds: 0, ledgerOf: () => ledger }, setup.seed);
});
const count = (test: (result: (typeof results)[number]) => boolean): number => results.filter(test).length;
console.log(
  JSON.stringify({
    comparisons,
    differing: count(({ difference }) => difference !== 0),
    excluding: count(({ verdict }) => verdict !== "unclear"),
  }),
);
