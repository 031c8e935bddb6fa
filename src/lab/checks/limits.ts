// The limits that a game sets on its own balance.
import type { CompiledGame } from "../../engine/api.types.ts";
import { OptionError } from "../../engine/index.ts";
import type { Limit } from "../../lang/balance/balance.types.ts";
import { formatPlace } from "../../lang/problems.ts";
import { Laboratory } from "../balance/laboratory.ts";
import { reportExperiments } from "../balance/report.ts";
import { reportDecks } from "../balance/studies/decks.ts";
import { findsIn } from "../balance/studies/loops.ts";
import { reportMatches } from "../balance/studies/matches.ts";
import { createBalanceStudies } from "../balance/studies/studies.ts";
import { formatCount, formatNumber } from "../format.ts";
import type { TestResult, Verdict } from "../result.types.ts";
import { emptyLedger, type Ledger } from "../studies/ledger.ts";
import { CHECK_SEED } from "./trial.ts";

/** A figure for the game, or for one of its cards or decks. */
interface Reading {
  readonly of: string;
  readonly value: number;
  readonly interval: readonly [number, number];
}

/** Plays the first study whose id begins so. */
function play(lab: Laboratory, runs: number, ...prefixes: string[]): [string, Ledger] {
  const study = createBalanceStudies(lab).find(({ id }) => prefixes.some((prefix) => id.startsWith(prefix)));
  const ledger = emptyLedger();
  for (; study && ledger.runs < runs; ledger.runs++) study.play(ledger.runs, ledger);
  return [study?.id ?? "", ledger];
}

/** Undefined where the game has no such figure. */
function read(lab: Laboratory, { of, runs }: Limit): Reading[] | undefined {
  if (of === "loopCards")
    return findsIn(play(lab, runs, "loops")[1]).map(({ cards }) => ({
      of: cards.join(" + "),
      value: cards.length,
      interval: [cards.length, cards.length],
    }));
  if (of === "deckWinRate")
    return reportDecks(lab, play(lab, runs, "decks")[1])?.list.map(({ id, winRate }) => ({ of: id, ...winRate }));
  if (of === "cardImpact") {
    const [study, ledger] = play(lab, runs, "experiment", "offers");
    const results = {
      runs,
      interrupted: false,
      seconds: 0,
      ledgerOf: (id: string): Ledger => (id === study ? ledger : emptyLedger()),
    };
    const [first] = reportExperiments(lab, results, { hasFiner: false, saturated: false });
    return first?.cards.map(({ id, impact, interval }) => ({ of: id, value: impact, interval }));
  }
  const { seats, length, firstSeatEdge } = reportMatches(lab, play(lab, runs, "matches")[1]);
  const estimate = { winRate: seats[0], turns: length.mean, firstSeatEdge }[of];
  return estimate && [{ of: lab.runner.botNames[0] ?? "", ...estimate }];
}

function describe({ of, value, interval: [low, high] }: Reading): string {
  return `${of} ${formatNumber(value, 3)}${low === high ? "" : ` (${formatNumber(low, 3)} to ${formatNumber(high, 3)})`}`;
}

/** A limit is broken only where the whole interval lies outside it, so that chance seldom fails a build. */
function checkLimit({ sources }: CompiledGame, limit: Limit): Verdict {
  const {
    at,
    of,
    bot,
    range: [least, most],
    runs,
  } = limit;
  const fail = (why: string): Verdict => ({ passed: false, detail: `${formatPlace(at)}: ${why}` });
  try {
    const readings = read(new Laboratory({ sources, setup: { seed: CHECK_SEED, bots: [bot] } }), limit);
    if (!readings) return fail(`this game has no ${of}`);
    const broken = readings.filter(({ interval: [low, high] }) => high < least || low > most);
    const range = `${least} to ${most}, in ${formatCount(runs, "run")}`;
    if (broken.length > 0) return fail(`${of} is outside ${range}: ${broken.map(describe).join(", ")}`);
    const ends = new Set(
      readings.toSorted((a, b) => a.value - b.value).filter((_, index) => index === 0 || index === readings.length - 1),
    );
    return {
      passed: true,
      detail: `${of} is not outside ${range}: ${[...ends].map(describe).join(" up to ") || "none was found"}`,
    };
  } catch (error) {
    if (!(error instanceof OptionError)) throw error;
    return fail(error.message);
  }
}

export function* checkLimits(game: CompiledGame): Generator<TestResult> {
  for (const limit of game.rules.balance.limits) yield { type: "limit", name: limit.id, ...checkLimit(game, limit) };
}
