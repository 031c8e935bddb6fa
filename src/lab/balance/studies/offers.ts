// Experiments on what a game offers by itself: a match is forked at an offer, and each card on it is taken in one branch.
import type { Offer, Random } from "../../../engine/api.types.ts";
import { createRandom } from "../../../engine/index.ts";
import { walk } from "../../../lang/rules/walk.ts";
import { seedOfRun } from "../../runner.ts";
import { add, keyOf, type Ledger } from "../../studies/ledger.ts";
import type { Study } from "../../studies/study.types.ts";
import type { Laboratory, Result } from "../laboratory.ts";
import { less, record } from "./effects.ts";
import { isReward, offersIn } from "./usage.ts";

const MOST_BRANCHES = 6;

/** The choices among definitions, and those that the game names. */
export function offerNames({ rules }: Laboratory): string[] {
  const names = new Set(
    rules.balance.offers.map(({ text }) => rules.actions.find(({ id }) => id === text)?.id ?? text.toLowerCase()),
  );
  const ownRoutines = new Set(rules.verbs.map(({ affects }) => affects?.routine));
  walk(
    rules.routines.filter(({ id }) => !ownRoutines.has(id)),
    {
      step(step) {
        if (step.do === "choose" && step.options.type.is === "list" && step.options.type.of.is === "definition")
          names.add(step.local.name.toLowerCase());
      },
    },
  );
  return [...names];
}

const isTried = (lab: Laboratory, offer: Offer | undefined): boolean =>
  offer !== undefined && isReward(lab, offer) && lab.tries(offer.subject ?? "");

/** One option for each of a few of the cards on offer. Those that are not being tried are the first to be left out. */
function branchesOf(lab: Laboratory, offers: readonly Offer[], random: Random): [string, number][] {
  const options = new Map<string, number>();
  for (const [option, offer] of offers.entries())
    if (isReward(lab, offer)) options.set(`${offer.name} ${offer.subject}`, option);
  const branches = [...options];
  while (branches.length > MOST_BRANCHES) {
    const spare = branches.findIndex(([, option]) => !isTried(lab, offers[option]));
    branches.splice(spare >= 0 ? spare : random.below(branches.length), 1);
  }
  return branches;
}

function meanOf(results: readonly Result[]): Result {
  const mean = (part: keyof Result): number => results.reduce((sum, each) => sum + each[part], 0) / results.length;
  return { won: mean("won"), finer: mean("finer") };
}

export function offerStudy(lab: Laboratory, share: number): Study {
  const { runner } = lab;
  const { simulation } = runner;
  const fork = simulation.clone();

  /** Leaves in `fork` one of a match's offers, each as likely as any other. */
  function findOffer(random: Random): boolean {
    let found = 0;
    for (; simulation.seat >= 0; runner.step()) {
      if (simulation.midChoice || !offersIn(simulation).some((offer) => isTried(lab, offer))) continue;
      if (random.below(++found) === 0) simulation.copyTo(fork);
    }
    return found > 0;
  }

  function play(run: number, ledger: Ledger): void {
    const random = createRandom(seedOfRun(lab.setup.seed, run), "offers");
    runner.begin(run);
    const offered = findOffer(random);
    lab.resultOf(simulation, 0, run, ledger);
    if (!offered) return;
    const [offers, seat] = [offersIn(fork), fork.seat];
    const take = (option: number): Result => {
      simulation.copyFrom(fork);
      runner.reseed(run);
      simulation.choose(option);
      runner.finish();
      return lab.resultOf(simulation, seat, run, ledger);
    };
    const skip = offers.findIndex(({ type }) => type === "skip");
    const branches = branchesOf(lab, offers, random).map(([key, option]) => ({ key, option, result: take(option) }));
    const skipped = skip < 0 ? undefined : take(skip);
    for (const { key, option, result } of skipped || branches.length > 1 ? branches : []) {
      const others = branches.filter((other) => other.key !== key).map((other) => other.result);
      record(ledger, key, less(result, skipped ?? meanOf(others)));
      if (skipped) add(ledger, keyOf("optional", offers[option]?.name ?? ""));
    }
  }
  return { id: "offers", share, play };
}

/** Taking a card at every choice that could be skipped, against skipping every one. */
export function rewardStudy(lab: Laboratory, share: number): Study {
  const { runner } = lab;
  const { simulation } = runner;

  function play(run: number, ledger: Ledger): void {
    const seat = lab.seatIn(run);
    const playOut = (taking: boolean): Result => {
      const random = createRandom(seedOfRun(lab.setup.seed, run), "rewards");
      for (runner.begin(run); simulation.seat >= 0; ) {
        const offers = simulation.seat === seat && !simulation.midChoice ? offersIn(simulation) : [];
        const rewards = offers.flatMap((offer, option) =>
          offer.type !== "do" && isReward(lab, offer) ? [option] : [],
        );
        const skip = rewards.length > 0 ? offers.findIndex(({ type }) => type === "skip") : -1;
        let option = runner.decide();
        if (skip >= 0) add(ledger, keyOf("rewards", "met"));
        if (skip >= 0 && taking === (option === skip))
          option = taking ? (rewards[random.below(rewards.length)] ?? skip) : skip;
        simulation.choose(option);
      }
      const result = lab.resultOf(simulation, seat, run, ledger);
      add(ledger, keyOf("wins", taking ? "taking" : "skipping"), result.won);
      return result;
    };
    record(ledger, "rewards", less(playOut(true), playOut(false)));
  }
  return { id: "rewards", share, play };
}
