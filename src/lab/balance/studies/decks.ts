// Ready deck against ready deck.
import { type Estimate, rateOf } from "../../studies/estimates.ts";
import { add, keyOf, type Ledger, sumOf } from "../../studies/ledger.ts";
import type { Study } from "../../studies/study.types.ts";
import type { Laboratory } from "../laboratory.ts";
import type { BalanceReport } from "../report.types.ts";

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
