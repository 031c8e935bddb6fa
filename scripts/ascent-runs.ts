// Plays random runs of Ascent with raised health, half with each character, and prints as JSON their faults and what never occurred.
// Usage: tsx scripts/ascent-runs.ts [RUNS] [HEALTH] [PERCENT OF ENEMIES' HEALTH]
import { compileGame } from "../src/engine/index.ts";
import { describeFault, faultIn } from "../src/lab/faults.ts";
import { allowMoreInlining } from "../src/lab/node/inlining.ts";
import { Runner } from "../src/lab/runner.ts";
import { loadSources, packagePath } from "../src/node/index.ts";
import { entitiesIn, idOf } from "./inspect.ts";

const CHARACTERS = ["keeper", "diver"];
const KINDS = ["card", "relic", "potion", "enemy", "encounter", "event"];
/** A thing has occurred once it lies in one of these. A potion must be drunk. */
const ZONES = ["hand", "relics", "enemies", "engaged", "scene", "aftermath"];

allowMoreInlining();
const [runs = 100_000, maxHp = 1000, foeHealth = 100] = process.argv.slice(2).map(Number);
const game = compileGame(await loadSources(packagePath("games", "ascent")));
const wanted = game.rules.definitions.filter(
  ({ kind, listed }) => (listed && KINDS.includes(kind)) || kind === "choice",
);
const missing = new Set(wanted.map(({ id }) => id));
const runners = CHARACTERS.map(
  (character) => new Runner(game, { seed: "raised", bots: ["random"], params: { character, maxHp, foeHealth } }),
);
const faults: Record<string, number> = {};
const totals = { runs: 0, wins: 0, decisions: 0 };

function playWatching(runner: Runner): void {
  const { simulation } = runner;
  while (simulation.seat >= 0) {
    for (const zone of ZONES) for (const entity of entitiesIn(zone)) missing.delete(idOf(entity));
    const option = runner.decide();
    const { name, subject = "" } = simulation.offerAt(option);
    if (name === "drink") missing.delete(subject);
    simulation.choose(option);
  }
}

for (let run = 0; run < runs; run++) {
  const runner = runners[run % runners.length];
  if (!runner) break;
  const { simulation } = runner;
  runner.begin(run);
  if (missing.size > 0) playWatching(runner);
  runner.finish();
  const fault = faultIn(simulation);
  for (const problem of [...simulation.audit(), ...(fault ? [describeFault(fault)] : [])]) faults[problem] ??= run;
  totals.runs++;
  totals.wins += simulation.outcome?.winners.length ?? 0;
  totals.decisions += simulation.decisions;
}
const counts = [
  ...[...KINDS, "choice"].map((kind) => [kind, wanted.filter((each) => each.kind === kind).length]),
  ...["elite", "boss"].map((tag) => [
    tag,
    wanted.filter(({ kind, tags }) => kind === "enemy" && tags.includes(tag)).length,
  ]),
];
console.log(JSON.stringify({ ...totals, faults, missing: [...missing], of: Object.fromEntries(counts) }));
if (Object.keys(faults).length + missing.size > 0) process.exitCode = 1;
