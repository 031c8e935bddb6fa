// How stats and verbs are drawn, with every gap filled. The table and print both follow it.
import { LETTER_STAT } from "../letters.ts";
import type { Rules } from "../rules/rules.ts";
import { namesVerb } from "../rules/verb-names.ts";
import { walk } from "../rules/walk.ts";
import type { StatLayout, VerbLayout } from "../table/schema.ts";

export interface Widgets {
  stat(id: string): StatLayout & { readonly widget: NonNullable<StatLayout["widget"]> };
  verb(id: string): VerbLayout;
}

/** The zones that some `spell` step takes its tiles from. */
export function spelledZones(rules: Rules): Set<string> {
  const zones = new Set<string>();
  walk(rules.routines, {
    step(step) {
      if (step.do !== "choose" || !step.spells) return;
      walk(step.options, { expression: (each) => each.op === "zone" && zones.add(each.zone) });
    },
  });
  return zones;
}

/** The stats of the table that the scoreboard draws. A player's are on its figure too. */
function scoreboardStats({ about, stats }: Rules): string[] {
  const { factors = [], counters = [], total = [], target = [] } = about.table.scoreboard ?? {};
  const drawn = [factors, counters, total, target].flat();
  return stats.flatMap(({ id, kinds }) => (drawn.includes(id) && kinds.includes("table") ? id : []));
}

export function createWidgets(rules: Rules): Widgets {
  const { table } = rules.about;
  // An entity's id, or a letter's code, is not a number to show, and a scoreboard shows its own.
  const coded = new Set(
    rules.stats
      .filter(({ id, holds }) => holds !== undefined || (id === LETTER_STAT && spelledZones(rules).size > 0))
      .map(({ id }) => id),
  );
  for (const id of scoreboardStats(rules)) coded.add(id);
  // The longest name is the most particular.
  const verbs = Object.entries(table.verbs ?? {}).sort(([first], [second]) => second.length - first.length);
  return {
    stat: (id) => ({
      ...table.stats?.[id],
      widget: table.stats?.[id]?.widget ?? (coded.has(id) ? "hidden" : "badge"),
    }),
    verb: (id) => verbs.find(([name]) => namesVerb(name, id))?.[1] ?? {},
  };
}
