// How each enemy stands up to the starting deck.
import type { Range } from "../../../lang/balance/balance.types.ts";
import { meanOf, observe, plainEstimate, rateOf } from "../../studies/estimates.ts";
import { add, countMatch, keyOf, type Ledger, sumOf } from "../../studies/ledger.ts";
import type { Study } from "../../studies/study.types.ts";
import type { Laboratory } from "../laboratory.ts";
import type { BalanceReport, EnemyReport } from "../report.types.ts";

export function enemyStudies(lab: Laboratory): Study[] {
  const { runner, rules } = lab;
  const { simulation } = runner;
  const { enemies } = rules.balance;
  const play = (run: number, ledger: Ledger): void => {
    for (const enemy of enemies?.subjects ?? []) {
      runner.begin(run);
      if (enemies) simulation.runScript(lab.scriptOf(enemies.does), 0, enemy);
      const before = Math.max(0, simulation.turns - 1);
      simulation.haltAtHorizon();
      runner.finish();
      countMatch(ledger, run, simulation);
      const turns = Math.max(1, simulation.turns - before);
      observe(ledger, keyOf("turns", enemy), turns);
      add(ledger, keyOf("survived", enemy), Number(!simulation.outcome?.losers.includes(0)));
      for (const [index, { perTurn }] of rules.measures.entries())
        if (perTurn) observe(ledger, keyOf("measure", index, enemy), simulation.measure(index, 0) / turns);
    }
  };
  return enemies?.subjects.length ? [{ id: "enemies", share: 1 / 2, play }] : [];
}

function verdictOn([least, most]: Range, [low, high]: Range): EnemyReport["verdict"] {
  if (high < least) return "short";
  if (low > most) return "long";
  return low >= least && high <= most ? "within" : "unclear";
}

export function reportEnemies(lab: Laboratory, ledger: Ledger): BalanceReport["enemies"] {
  const { balance, measures } = lab.rules;
  const { enemies } = balance;
  if (!enemies || ledger.runs < 2) return undefined;
  const list = enemies.subjects.map((enemy): EnemyReport => {
    const turns = plainEstimate(meanOf(ledger, keyOf("turns", enemy)));
    return {
      ...lab.named(enemy),
      turns,
      survival: rateOf(sumOf(ledger, keyOf("survived", enemy)), ledger.runs),
      perTurn: measures.flatMap(({ id, perTurn }, index) =>
        perTurn ? [{ name: id, mean: plainEstimate(meanOf(ledger, keyOf("measure", index, enemy))) }] : [],
      ),
      verdict: enemies.turns && verdictOn(enemies.turns, turns.interval),
    };
  });
  return { target: enemies.turns, list };
}
