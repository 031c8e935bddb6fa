import type { Definition, Rules, Verb } from "../rules/rules.ts";
import type { Step } from "../rules/steps.ts";
import type { Widgets } from "./widgets.ts";

export interface Art {
  readonly icon: string | undefined;
  readonly color: string;
  readonly frame: string;
  readonly shape?: "pointed" | "round" | "torn" | undefined;
  readonly upgraded?: boolean;
  /** What its gem shows in place of a number. Empty for no gem. */
  readonly sign?: string | undefined;
}

/** Gives back a colour that can be drawn, and nothing for anything else. */
type ColorCheck = (color: string | undefined) => string | undefined;

/** The table's own colours, for a theme that sets none. */
export const USUAL_THEME = { sky: "#10191f", horizon: "#2f7d62", accent: "#f2c66d" } as const;

/** A compass star, for whatever has no icon. */
export const STAND_IN =
  "M256 24l44 188 188 44-188 44-44 188-44-188-188-44 188-44zM116 116l98 58-8 32-32 8zM396 116l-58 98-32-8-8-32zM396 396l-98-58 8-32 32-8zM116 396l58-98 32 8 8 32z";

const SPARE_COLORS = ["#b5483a", "#2f6fb5", "#2c8a6b", "#7d4fc2", "#b9772a", "#a83d73", "#3a7f9e", "#6d8a2c"] as const;

export function spareColor(seed: string): string {
  const hash = [...seed].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 65521, 0);
  return SPARE_COLORS[hash % SPARE_COLORS.length] ?? SPARE_COLORS[0];
}

function calledVerbs(steps: readonly Step[]): string[] {
  return steps.flatMap((step) => {
    if (step.do === "call") return [step.call.verb];
    if ("body" in step) return calledVerbs(step.body);
    if ("branches" in step) return step.branches.flatMap(calledVerbs);
    return "yes" in step ? calledVerbs([...step.yes, ...step.no]) : [];
  });
}

function leadingVerb(rules: Rules, definition: Definition): Verb | undefined {
  const routine = rules.routines.find(({ id }) => id === definition.effect?.routine);
  return calledVerbs(routine?.body ?? [])
    .map((called) => rules.verbs.find(({ id }) => id === called))
    .find((verb) => verb?.look.icon !== undefined);
}

/** A definition with no icon or colour borrows those of its tags, of the first thing it does, or else those of its kind. */
export function artOf(rules: Rules, layout: Widgets, definition: Definition, safeColor: ColorCheck): Art {
  const verb = leadingVerb(rules, definition);
  const lineage = rules.kinds.find(({ id }) => id === definition.kind)?.lineage ?? [];
  const tags = definition.tags.map((tag) => rules.about.table.tags?.[tag]);
  const looks = [
    definition.look,
    ...tags.map((tag) => ({ icon: undefined, color: tag?.color })),
    { icon: verb?.look.icon, color: verb && layout.verb(verb.id).color },
    ...lineage.map((kind) => rules.kinds.find(({ id }) => id === kind)?.look),
  ];
  return {
    icon: looks.map((look) => look?.icon).find(Boolean),
    color: looks.map((look) => safeColor(look?.color)).find(Boolean) ?? spareColor(definition.id),
    frame: tags.map((tag) => tag?.frame).find(Boolean) ?? "iron",
    shape: tags.map((tag) => tag?.shape).find(Boolean),
    upgraded: definition.base !== undefined,
    sign: definition.keywords.map((keyword) => layout.stat(keyword).gem).find((sign) => sign !== undefined),
  };
}
