// A position in a zone is a number to the rules, and a gap between two cards to a player.
import type { Kit } from "../kit.ts";
import type { Progress, Step } from "./routes.ts";

export interface Gaps {
  readonly zone: string;
  /** The steps that are open, by position from 1. */
  readonly open: ReadonlyMap<number, Step>;
  /** The position that has been picked, while later picks are still to come. */
  readonly picked: number | undefined;
}

function numberOf(step: Step | undefined): number | undefined {
  return step?.type === "argument" && typeof step.argument === "number" ? step.argument : undefined;
}

/** Undefined unless the action under way is the one that a zone names as its `positions`. */
export function gapsOf({ rules, layout }: Kit, { taken, next }: Progress): Gaps | undefined {
  const action = taken.find((step) => step.type === "action")?.action;
  const zone = action && rules.zones.find(({ id }) => layout.zone(id).positions === action)?.id;
  if (!zone) return undefined;
  const picked = taken.map(numberOf).find((position) => position !== undefined);
  const open = new Map<number, Step>();
  for (const step of picked === undefined ? next : []) {
    const position = numberOf(step);
    if (position !== undefined) open.set(position, step);
  }
  return { zone, open, picked };
}

export function isPlacing(kit: Kit, progress: Progress): boolean {
  return Boolean(gapsOf(kit, progress)?.open.size);
}
