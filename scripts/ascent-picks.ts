// Adds each common card to a deck of each plan, and measures what it does to the health that the reference bot loses in a fight.
// Usage: tsx scripts/ascent-picks.ts [FIGHTS]
import { compileGame } from "../src/engine/index.ts";
import { allowMoreInlining } from "../src/lab/node/inlining.ts";
import { Runner } from "../src/lab/runner.ts";
import type { Snippet } from "../src/lang/declarations.ts";
import { loadSources, packagePath } from "../src/node/index.ts";

const PLANS = { keeper: ["lamp", "oil", "iron"], diver: ["tide", "brine", "venom"] };
const FIGHTS = ["high_wind", "engine_room"];
/** A deck is six starting cards and its plan's best, upgraded. Without attacks of its own it would only stall. */
const [ATTACKS, OTHERS] = [3, 4];
/** A difference is clear at this many standard errors. */
const CLEAR = 3;
const SKIP = "skip";

const snippet = (text: string): Snippet => ({ text, lines: [{ file: "picks", line: 1, column: 1 }] });
const [THIN, ADD, FIGHT] = [0, 1, 2];
const game = compileGame(await loadSources(packagePath("games", "ascent")), {
  scripts: [
    "repeat 2, remove first of (attack in deck), remove first of (skill in deck)",
    "create subject in deck",
    "provoke subject; give battle",
  ].map(snippet),
  probes: [],
  measures: [snippet("maxHp of you - hp of you")],
});
const cards = game.rules.definitions.filter(({ listed, kind }) => listed && kind === "card");
const fights = Number(process.argv[2] ?? 40);

/** The health lost in each fight. A fight's seed depends on its number alone. */
function losses(runner: Runner, added: readonly string[]): number[] {
  const { simulation } = runner;
  return Array.from({ length: fights }, (_, run) => {
    runner.begin(run);
    simulation.runScript(THIN, 0);
    for (const card of added) simulation.runScript(ADD, 0, card);
    simulation.runScript(FIGHT, 0, FIGHTS[run % FIGHTS.length]);
    simulation.haltAtHorizon();
    runner.finish();
    return simulation.measure(game.rules.measures.length - 1, 0);
  });
}

const mean = (values: readonly number[]): number => values.reduce((sum, each) => sum + each, 0) / values.length;

function clearlyWorse(one: readonly number[], other: readonly number[]): boolean {
  const differences = one.map((loss, run) => loss - (other[run] ?? 0));
  const middle = mean(differences);
  return middle > CLEAR * Math.sqrt(mean(differences.map((each) => (each - middle) ** 2)) / (fights - 1));
}

allowMoreInlining();
for (const [character, plans] of Object.entries(PLANS)) {
  const runner = new Runner(game, { seed: "picks", bots: ["reference"], params: { character, maxHp: 500 } });
  const theirs = cards.filter(({ tags }) => tags.includes(character) || !tags.some((tag) => tag in PLANS));
  const commons = theirs.filter(({ tags }) => tags.includes("common")).map(({ id }) => id);
  const unbeaten = new Set(commons);
  for (const plan of plans) {
    const ranked = theirs
      .filter(({ tags }) => tags.includes(plan) && (tags.includes("uncommon") || tags.includes("rare")))
      .toSorted((a, b) => Number(b.stats.rating) - Number(a.stats.rating));
    const core = [
      ...ranked.filter(({ tags }) => tags.includes("attack")).slice(0, ATTACKS),
      ...ranked.filter(({ tags }) => !tags.includes("attack")).slice(0, OTHERS),
    ].map(({ id, upgrade }) => upgrade ?? id);
    const skipping = { pick: SKIP, lost: losses(runner, core) };
    const taking = commons.map((pick) => ({ pick, lost: losses(runner, [...core, pick]) }));
    const [best = skipping] = taking.toSorted((a, b) => mean(a.lost) - mean(b.lost));
    for (const { pick, lost } of taking) if (clearlyWorse(lost, best.lost)) unbeaten.delete(pick);
    const harmful = taking.filter(({ lost }) => clearlyWorse(lost, skipping.lost));
    console.log(
      `${plan}: skipping loses ${mean(skipping.lost).toFixed(1)}, and the best pick, ${best.pick}, ${mean(best.lost).toFixed(1)}.`,
      `${harmful.length} of ${commons.length} are clearly worse than skipping.`,
    );
  }
  console.log(`${character}: never clearly beaten by another common: ${[...unbeaten].join(", ") || "none"}`);
}
