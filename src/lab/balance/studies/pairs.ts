// Which pairs of cards are worth testing together. There are too many to try all, so rules that meet go first.

import { effectsOf } from "../../../lang/rules/effects.ts";
import type { Definition, Rules } from "../../../lang/rules/rules.ts";
import { walk } from "../../../lang/rules/walk.ts";

export type Pair = readonly [string, string];

const MOST_PAIRS = 45;
const MOST_LINKED_PAIRS = 20;

interface Profile {
  /** The verbs that it does, the stats that it changes, and what it is. */
  readonly gives: Set<string>;
  /** Those that it answers, counts or reads. */
  readonly wants: Set<string>;
}

function profileOf(rules: Rules, definition: Definition): Profile {
  const { id, tags, keywords, standings } = definition;
  const gives = new Set([
    `definition ${id}`,
    ...tags.map((tag) => `tag ${tag}`),
    ...keywords.map((each) => `keyword ${each}`),
  ]);
  const wants = new Set<string>();
  const visited = new Set<string>();
  const visit = (routine: string, own: boolean): void => {
    if (visited.has(routine)) return;
    visited.add(routine);
    read(rules.routines.find((each) => each.id === routine)?.body, own);
  };
  const listen = (standing: Definition["standings"][number]): void => {
    if (standing.rule !== "trigger") return;
    wants.add(`verb ${standing.pattern.verb}`);
    visit(standing.routine, true);
  };
  function read(part: unknown, own: boolean): void {
    walk(part, {
      step(step) {
        if (step.do === "write") gives.add(`stat ${step.stat}`);
        if (step.do === "lasting") listen(step.standing);
        if (step.do !== "call") return;
        gives.add(`verb ${step.call.verb}`);
        visit(rules.verbs.find((verb) => verb.id === step.call.verb)?.routine ?? "", false);
      },
      expression(expression) {
        if (!own) return;
        if (expression.op === "stat") wants.add(`stat ${expression.stat}`);
        if (expression.op === "matches") wants.add(`${expression.category.by} ${expression.category.id}`);
        if (expression.op === "tally")
          wants.add(`verb ${rules.tallies.find((each) => each.id === expression.tally)?.pattern.verb}`);
      },
    });
  }
  for (const { routine } of effectsOf(definition)) visit(routine, true);
  standings.forEach(listen);
  read(standings, true);
  return { gives, wants };
}

/** The pairs in which one card does what the other answers, the rarest links first. */
export function linkedPairs(rules: Rules, cards: readonly string[]): Pair[] {
  const profiles = rules.definitions
    .filter(({ id }) => cards.includes(id))
    .map((each) => ({ id: each.id, ...profileOf(rules, each) }));
  const givers = new Map<string, string[]>();
  for (const { id, gives } of profiles) for (const gift of gives) givers.set(gift, [...(givers.get(gift) ?? []), id]);
  const links = new Map<string, { pair: Pair; weight: number }>();
  for (const { id, wants } of profiles) {
    for (const others of [...wants].map((want) => givers.get(want) ?? [])) {
      for (const other of others.filter((each) => each !== id)) {
        const pair: Pair = id < other ? [id, other] : [other, id];
        links.set(pair.join(), { pair, weight: (links.get(pair.join())?.weight ?? 0) + 1 / others.length });
      }
    }
  }
  return [...links.values()].sort((a, b) => b.weight - a.weight).map(({ pair }) => pair);
}

export function pairsToTest(rules: Rules, cards: readonly string[]): Pair[] {
  if ((cards.length * (cards.length - 1)) / 2 > MOST_PAIRS)
    return linkedPairs(rules, cards).slice(0, MOST_LINKED_PAIRS);
  return cards.flatMap((first, index) => cards.slice(index + 1).map((second): Pair => [first, second]));
}
