// What a game's rules use, so that it pays for nothing else.

import { BLANK, LETTER_STAT } from "../../lang/letters.ts";
import { effectsOf } from "../../lang/rules/effects.ts";
import type { Expression } from "../../lang/rules/expressions.ts";
import type { Rules } from "../../lang/rules/rules.ts";
import type { ModifierTarget, Standing, Step, StepOf } from "../../lang/rules/steps.ts";
import type { Local } from "../../lang/rules/types.ts";
import { walk } from "../../lang/rules/walk.ts";
import { isNarrow } from "../state/memory.ts";

export interface Survey {
  /** Every standing rule, with the definition that it is printed on. */
  readonly standings: readonly { readonly standing: Standing; readonly printedOn?: string }[];
  /** Those that a step starts, and of them the bonuses. */
  readonly started: ReadonlySet<Standing>;
  readonly bonuses: ReadonlySet<Standing>;
  /** The channels that have bonuses, and in which no modifier depends on which came first. */
  readonly unordered: ReadonlySet<string>;
  /** The stats that some step changes. */
  readonly written: ReadonlySet<string>;
  /** The stats that may come to hold a number too wide for a field. */
  readonly wide: ReadonlySet<string>;
  readonly assigned: ReadonlySet<Local>;
  readonly costs: readonly (Expression & { op: "cost" })[];
  readonly makesPlays: boolean;
}

function targetChannel(target: ModifierTarget): string {
  return `${target.on} ${target.on === "stat" ? target.stat : target.on === "value" ? target.value : target.param}`;
}

/** The name of the chain that a rule's hooks wait in. */
export function channelOf(standing: Standing): string | undefined {
  switch (standing.rule) {
    case "trigger":
      return `${standing.phase} ${standing.pattern.verb}`;
    case "modifier":
      return targetChannel(standing.target);
    case "forbid":
      return `forbid ${standing.action}`;
    case "copy":
      return undefined;
  }
}

export const isPlayOf = (expression: Expression): expression is Expression & { op: "link" } =>
  expression.op === "link" && expression.link === "play";

const setsNarrow = ({ stage, amount }: StepOf<"write">): boolean =>
  stage === "set" && amount.op === "number" && isNarrow(amount.value);

export function survey(rules: Rules): Survey {
  const standings = [
    ...rules.standings.map((standing) => ({ standing })),
    ...rules.stats.flatMap((stat) => stat.standings ?? []).map((standing) => ({ standing })),
    ...rules.definitions.flatMap(({ id, standings }) => standings.map((standing) => ({ standing, printedOn: id }))),
  ];
  const written = new Set<string>();
  if (rules.definitions.some(({ letters }) => letters === BLANK)) written.add(LETTER_STAT);
  const wide = new Set([LETTER_STAT]);
  for (const { stats } of rules.definitions) {
    for (const [id, value] of Object.entries(stats)) if (typeof value !== "number" || !isNarrow(value)) wide.add(id);
  }
  const started = new Set<Standing>();
  const bonuses = new Set<Standing>();
  const assigned = new Set<Local>();
  const costs: Survey["costs"][number][] = [];
  const harmless = new Set<Expression>();
  let makesPlays = rules.definitions.some(
    ({ effect, abilities }) => abilities.length > 0 || (effect && (effect.picks.length > 0 || effect.payment)),
  );
  const { routines, values, verbs, actions, zones, tallies, score, measures, probes, bots } = rules;
  const effects = rules.definitions.map(effectsOf);
  walk([routines, values, verbs, actions, zones, tallies, score, measures, probes, bots, effects, [...standings]], {
    step(step: Step): void {
      if (step.do === "lasting" || step.do === "bonus") {
        standings.push({ standing: step.standing });
        started.add(step.standing);
      }
      if (step.do === "bonus") bonuses.add(step.standing);
      if (step.do === "assign") assigned.add(step.local);
      if (step.do === "write") written.add(step.stat);
      if (step.do === "write" && !setsNarrow(step)) wide.add(step.stat);
      if (step.do === "resolve" || (step.do === "write" && step.stat === "paid")) harmless.add(step.subjects);
      if (step.do === "silence") for (const stat of rules.stats) if (stat.standings) written.add(stat.id);
    },
    expression(expression: Expression): void {
      if (expression.op === "cost" && !costs.includes(expression)) costs.push(expression);
      if (isPlayOf(expression) && !harmless.has(expression)) makesPlays = true;
    },
  });
  const holdsPlays = zones.some(({ id, holds }) => id !== "pending" && holds.length === 1 && holds[0] === "play");
  const unordered = new Set([...bonuses].flatMap((standing) => channelOf(standing) ?? []));
  for (const { standing } of standings) {
    if (standing.rule === "modifier" && ["set", "swap"].includes(standing.stage))
      unordered.delete(targetChannel(standing.target));
  }
  return {
    standings,
    started,
    bonuses,
    unordered,
    written,
    wide,
    assigned,
    costs,
    makesPlays: makesPlays || holdsPlays,
  };
}
