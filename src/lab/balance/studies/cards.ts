// The studies of what single cards, and pairs of them, do to a match.
import type { Study } from "../../studies/study.types.ts";
import { less, record } from "./effects.ts";
import type { Pair } from "./pairs.ts";
import type { Treatment } from "./treatments.ts";

export const cardStudyId = ({ id }: Treatment): string => `experiment ${id}`;

export function cardStudy(treatment: Treatment): Study {
  return {
    id: cardStudyId(treatment),
    share: 1,
    play(run, ledger) {
      const trialOf = treatment.begin(run, ledger);
      for (const card of treatment.subjects) {
        const trial = trialOf([card]);
        if (trial) record(ledger, card, less(trial([card]), trial([])));
      }
    },
  };
}

export function pairStudy(treatment: Treatment, pairs: readonly Pair[]): Study {
  return {
    id: "pairs",
    // Pairs get about as many matches as single cards do, and fewer in a large game.
    share: Math.min(1 / 3, treatment.subjects.length / pairs.length),
    play(run, ledger) {
      const trialOf = treatment.begin(run, ledger);
      for (const pair of pairs) {
        const [first, second] = pair;
        const trial = trialOf(pair);
        if (trial)
          record(ledger, pair.join(" "), less(less(trial(pair), trial([first])), less(trial([second]), trial([]))));
      }
    },
  };
}
