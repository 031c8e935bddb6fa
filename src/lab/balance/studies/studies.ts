// Which studies a game gets, and how the work is shared among them.
import type { Study } from "../../studies/study.types.ts";
import type { Laboratory } from "../laboratory.ts";
import { cardStudy, pairStudy } from "./cards.ts";
import { deckStudies } from "./decks.ts";
import { enemyStudies } from "./enemies.ts";
import { loopStudy } from "./loops.ts";
import { matchStudy } from "./matches.ts";
import { offerNames, offerStudy, rewardStudy } from "./offers.ts";
import { pairsToTest } from "./pairs.ts";
import { skillStudies } from "./skill.ts";
import { treatmentsOf } from "./treatments.ts";

/** One run of the first experiment plays every card. The other studies are sized by that, so that none swamps it. */
export function sizeOf(lab: Laboratory): number {
  const [first] = treatmentsOf(lab);
  return Math.max(4, first?.subjects.length ?? lab.rules.definitions.filter(({ listed }) => listed).length / 2);
}

export function createBalanceStudies(lab: Laboratory): Study[] {
  const treatments = treatmentsOf(lab);
  const [first] = treatments;
  const pairs = first ? pairsToTest(lab.rules, first.subjects) : [];
  const size = sizeOf(lab);
  const offers = offerNames(lab).length > 0;
  return [
    matchStudy(lab, size / 4),
    ...treatments.map(cardStudy),
    ...(first && pairs.length > 0 ? [pairStudy(first, pairs)] : []),
    ...(offers ? [offerStudy(lab, size / (first ? 10 : 2)), rewardStudy(lab, size / 16)] : []),
    ...deckStudies(lab),
    ...enemyStudies(lab),
    loopStudy(lab, size / (lab.handing ? 8 : 40)),
    ...skillStudies(lab, size / 4),
  ];
}
