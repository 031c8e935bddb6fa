import type { ActionRule, Rules } from "./rules.ts";

/** The zone that an action plays a card from. One that names no pick that it `plays` still counts if it starts in a hand. */
export function playedFrom({ zones }: Rules, { picks, plays, uses }: ActionRule): string | undefined {
  let options = uses ? undefined : picks[plays ?? 0]?.options;
  while (options?.op === "filter" || options?.op === "arrange") options = options.list;
  if (options?.op !== "contents" || options.zone.op !== "zone") return undefined;
  const { zone } = options.zone;
  return plays !== undefined || zones.some(({ id, seen }) => id === zone && seen === "controller") ? zone : undefined;
}
