// Bot against bot, and deck against deck.
import { type Estimate, meanOf, plainEstimate, rateOf } from "../studies/estimates.ts";
import { add, keyOf, type Ledger, sumOf } from "../studies/ledger.ts";
import type { Results } from "../studies/schedule.ts";
import type { Study } from "../studies/study.types.ts";
import { record } from "./effects.ts";
import type { Laboratory } from "./laboratory.ts";
import type { BalanceReport } from "./report.types.ts";

const RIVAL = "greedy";
/** A match of this bot costs some hundreds of greedy ones, so it gets few. */
const SEARCH = "search:100";
const SEARCH_SHARE = 1 / 150;
const SKILLS = ["random", RIVAL, SEARCH];

export function skillStudies(lab: Laboratory, share: number): Study[] {
  const seats = Array.from({ length: lab.players }, (_, seat) => seat);
  return SKILLS.map((bot) => {
    const runners = seats.map((own) => lab.runnerWith({ bots: seats.map((seat) => (seat === own ? bot : RIVAL)) }));
    return {
      id: `skill ${bot}`,
      share: bot === SEARCH ? share * SEARCH_SHARE : share / 2,
      play(run, ledger) {
        const seat = lab.seatIn(run);
        const runner = runners[seat] ?? lab.runner;
        runner.begin(run);
        runner.finish();
        record(ledger, "skill", lab.resultOf(runner.simulation, seat, run, ledger));
      },
    };
  });
}

export function reportSkill(lab: Laboratory, results: Results): BalanceReport["skill"] {
  const bots = SKILLS.map((bot) => {
    const ledger = results.ledgerOf(`skill ${bot}`);
    const finer = lab.finer ? meanOf(ledger, keyOf("finer", "skill")) : undefined;
    return {
      bot,
      winRate: rateOf(sumOf(ledger, keyOf("sum", "won", "skill")), ledger.runs),
      finer: finer && plainEstimate(finer),
    };
  });
  return { against: lab.players > 1 ? RIVAL : undefined, bots: bots.filter(({ winRate }) => winRate.runs > 0) };
}

const readyDecks = ({ decks, players }: Laboratory): NonNullable<Laboratory["decks"]>["ready"] =>
  decks && players === 2 && decks.ready.length > 1 ? decks.ready : [];

/** A run plays each deck against each other from both seats, on one seed. */
export function deckStudies(lab: Laboratory): Study[] {
  const ready = readyDecks(lab);
  const tables = ready.flatMap((first) =>
    ready
      .filter((second) => second !== first)
      .map((second) => ({ ids: [first.id, second.id], runner: lab.runnerWith({ decks: [first.deck, second.deck] }) })),
  );
  const play = (run: number, ledger: Ledger): void => {
    for (const { ids, runner } of tables) {
      runner.begin(run);
      runner.finish();
      lab.resultOf(runner.simulation, 0, run, ledger);
      for (const seat of runner.simulation.outcome?.winners ?? [])
        add(ledger, keyOf("beat", ids[seat] ?? "", ids[1 - seat] ?? ""));
    }
  };
  return tables.length > 0 ? [{ id: "decks", share: 1, play }] : [];
}

export function reportDecks(lab: Laboratory, ledger: Ledger): BalanceReport["decks"] {
  const ready = readyDecks(lab);
  const rate = (own: string, others: readonly { readonly id: string }[]): Estimate =>
    rateOf(
      others.reduce((sum, { id }) => sum + sumOf(ledger, keyOf("beat", own, id)), 0),
      2 * others.length * ledger.runs,
    );
  if (ready.length === 0 || ledger.runs === 0) return undefined;
  return {
    list: ready.map(({ id, name }) => ({
      id,
      name: lab.wording.text(name) || id,
      winRate: rate(
        id,
        ready.filter((other) => other.id !== id),
      ),
    })),
    matrix: ready.map((row) => ready.map((column) => (row === column ? null : rate(row.id, [column])))),
  };
}
