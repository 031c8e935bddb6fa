// Adds each common card to the starting deck and to a finished deck of each plan, and measures what it does to
// the health that the reference bot loses in a fight.
// Usage: tsx scripts/ascent-picks.ts [FIGHTS]
import { compileGame } from "../src/engine/index.ts";
import { allowMoreInlining } from "../src/lab/node/inlining.ts";
import { Runner } from "../src/lab/runner.ts";
import type { Snippet } from "../src/lang/declarations.ts";
import { startOf } from "../src/lang/problems.ts";
import { loadSources, packagePath } from "../src/node/index.ts";

const PLANS = { keeper: ["lamp", "oil", "iron"], diver: ["tide", "brine", "venom"] };
const EARLY_FIGHTS = ["beachcombers", "wreckers_den"];
const LATE_FIGHTS = ["high_wind", "engine_room"];
/** A finished deck is the best-rated cards of its plan, upgraded, and nothing else. */
const FINISHED = { attack: 4, skill: 5, power: 2 };
/** A difference is clear at this many standard errors. */
const CLEAR = 3;

const snippet = (text: string): Snippet => ({ text, lines: [startOf("picks")] });
const [EMPTY, ADD, FIGHT] = [0, 1, 2];
const game = compileGame(await loadSources(packagePath("games", "ascent")), {
  scripts: ["remove deck", "create subject in deck", "provoke subject; give battle"].map(snippet),
  probes: [],
  measures: [snippet("maxHp of you - hp of you")],
});
const cards = game.rules.definitions.filter(({ listed, kind }) => listed && kind === "card");
const fights = Number(process.argv[2] ?? 40);

/** The health lost in each fight. A fight's seed depends on its number alone. */
function losses(runner: Runner, deck: readonly string[], encounters: readonly string[]): number[] {
  const { simulation } = runner;
  return Array.from({ length: fights }, (_, run) => {
    runner.begin(run);
    simulation.runScript(EMPTY, 0);
    for (const card of deck) simulation.runScript(ADD, 0, card);
    simulation.runScript(FIGHT, 0, encounters[run % encounters.length]);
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
  const ranked = theirs.toSorted((a, b) => Number(b.stats.rating) - Number(a.stats.rating));
  const finished = (plan: string): string[] =>
    Object.entries(FINISHED)
      .flatMap(([type, count]) =>
        ranked.filter(({ tags }) => tags.includes(plan) && tags.includes(type)).slice(0, count),
      )
      .map(({ id, upgrade }) => upgrade ?? id);
  const starting = theirs.flatMap(({ id, stats }) => Array.from({ length: Number(stats.starter ?? 0) }, () => id));
  const trials = [
    { name: character, deck: starting, encounters: EARLY_FIGHTS },
    ...plans.map((plan) => ({ name: plan, deck: finished(plan), encounters: LATE_FIGHTS })),
  ];
  const unbeaten = new Set(commons);
  for (const { name, deck, encounters } of trials) {
    const skipping = losses(runner, deck, encounters);
    const taking = commons.map((pick) => ({ pick, lost: losses(runner, [...deck, pick], encounters) }));
    const best = taking.reduce((a, b) => (mean(b.lost) < mean(a.lost) ? b : a));
    for (const { pick, lost } of taking) if (clearlyWorse(lost, best.lost)) unbeaten.delete(pick);
    const helpful = taking.filter(({ lost }) => clearlyWorse(skipping, lost));
    const harmful = taking.filter(({ lost }) => clearlyWorse(lost, skipping));
    console.log(
      `${name}: skipping loses ${mean(skipping).toFixed(1)}, and the best pick, ${best.pick}, ${mean(best.lost).toFixed(1)}.`,
      `Of ${commons.length}, ${helpful.length} are clearly better than skipping and ${harmful.length} clearly worse.`,
    );
  }
  console.log(`${character}: never clearly beaten by another common: ${[...unbeaten].join(", ") || "none"}`);
}
