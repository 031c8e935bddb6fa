// What the panel can ask of the lab. Each gives the figures of a command.
import type { QuickReport } from "../../../lab/balance/quick.ts";
import type { BalanceReport } from "../../../lab/balance/report.types.ts";
import { commandLine } from "../../../lab/command-line.ts";
import { type Comparison, reportComparison } from "../../../lab/compare/report.ts";
import { COMPARISON } from "../../../lab/compare/study.ts";
import type { Deal } from "../../../lab/playtest/playtest.types.ts";
import type { Effort, Results } from "../../../lab/studies/schedule.ts";
import type { Study, Version } from "../../../lab/studies/study.types.ts";
import { settleDeal } from "../playtest/deal-fields.tsx";
import type { CheckedGame } from "../project/project.types.ts";
import type { Crew } from "./crew.ts";
import type { SentResults } from "./lab-worker.ts";

export interface Method {
  readonly deal: Deal;
  readonly bot: string;
}

function versionOf({ sources, rules }: CheckedGame, { deal, bot }: Method): Version {
  return { sources, setup: { ...settleDeal(rules.about, deal), bots: [bot] } };
}

function commandFor(name: string, game: CheckedGame, method: Method, runs: number): string {
  const { seed, players, params: set } = settleDeal(game.rules.about, method.deal);
  const seats = players === game.rules.about.players.min ? undefined : players;
  return commandLine([name, "."], { runs, seed, players: seats, bot: [method.bot], set });
}

function sendable({ ledgerOf, ...rest }: Results, studies: readonly Pick<Study, "id">[]): SentResults {
  return { ...rest, ledgers: new Map(studies.map(({ id }) => [id, ledgerOf(id)])) };
}

export async function simulate(crew: Crew, game: CheckedGame, method: Method, runs: number): Promise<QuickReport> {
  const version = versionOf(game, method);
  const studies = [{ id: "matches", share: 1 }];
  const results = sendable(await crew.play({ type: "balance", ...version }, studies, { runs }), studies);
  const command = commandFor("sim", game, method, runs);
  return crew.call((worker, site) => worker.reportQuickly(version, site, results, command));
}

export async function balance(crew: Crew, game: CheckedGame, method: Method, effort: Effort): Promise<BalanceReport> {
  const version = versionOf(game, method);
  const studies = await crew.call((worker, site) => worker.studies(version, site));
  const results = sendable(await crew.play({ type: "balance", ...version }, studies, effort), studies);
  const command = commandFor("balance", game, method, effort.runs ?? results.runs);
  return crew.call((worker, site) => worker.reportBalance(version, site, results, command));
}

export async function compare(
  crew: Crew,
  games: readonly CheckedGame[],
  method: Method,
  runs: number,
): Promise<Comparison> {
  const versions = games.map((game) => versionOf(game, method));
  return reportComparison(await crew.play({ type: "compare", versions }, [COMPARISON], { runs }), method.deal.seed);
}
