// On a free table everything can be done with everything, so the options are sorted by what they start from.
import type { Action, Argument, View } from "../../../engine/view.types.ts";
import { idOf } from "../../match/entities.ts";
import type { Kit } from "../kit.ts";
import type { PlacedZone } from "../layout/placement.ts";

export type Deed = Extract<Action, { type: "do" }>;

/** The options of one action that agree on their first `settled` picks. */
export interface Move {
  readonly action: string;
  readonly ability: number | undefined;
  readonly deeds: readonly Deed[];
  readonly settled: number;
}

function deedsOf({ choice }: View): Deed[] {
  return choice?.options.flatMap(({ action }) => (action.type === "do" ? [action] : [])) ?? [];
}

function grouped(deeds: readonly Deed[], keyOf: (deed: Deed) => string, settled: number): Move[] {
  const groups = new Map<string, Deed[]>();
  for (const deed of deeds) groups.set(keyOf(deed), [...(groups.get(keyOf(deed)) ?? []), deed]);
  return [...groups.values()].flatMap((group) =>
    group.slice(0, 1).map(({ action, ability }) => ({ action, ability, deeds: group, settled })),
  );
}

const byAction = ({ action, ability }: Deed): string => `${action} ${ability}`;

/** What can be done with an entity. */
export function movesWith(view: View, id: number | undefined): Move[] {
  const deeds = deedsOf(view).filter(({ picks }) => id !== undefined && idOf(picks[0]) === id);
  return grouped(deeds, byAction, 1);
}

export function moveNamed(view: View, action: string): Move | undefined {
  const deeds = deedsOf(view).filter((deed) => deed.action === action);
  return grouped(deeds, byAction, 0)[0];
}

/** One move for each answer to its next pick. */
export function branchesOf({ deeds, settled }: Move): Move[] {
  return grouped(deeds, ({ picks }) => JSON.stringify(picks[settled]), settled + 1);
}

export function lastPick({ deeds, settled }: Move): Argument {
  return deeds[0]?.picks[settled - 1] ?? null;
}

/** The steps of a move that counts up and down, from the lowest. None for any other move. */
export function countingSteps(move: Move): { readonly by: number; readonly move: Move }[] {
  const steps = branchesOf(move).flatMap((branch) => {
    const by = lastPick(branch);
    return typeof by === "number" ? [{ by, move: branch }] : [];
  });
  return steps.some(({ by }) => by < 0) ? steps.sort((first, second) => first.by - second.by) : [];
}

/** What dropping a card on a zone does. On another seat's zone, it is an action that picks that seat next. */
export function dropMove({ layout, rules }: Kit, view: View, card: number, zone: PlacedZone): Move | undefined {
  const { drops = [] } = layout.zone(zone.id);
  const moves = movesWith(view, card).filter(({ action }) => drops.includes(action));
  const picksSeat = ({ action }: Move): boolean =>
    (rules.actions.find(({ id }) => id === action)?.picks.length ?? 0) > 1;
  if (!zone.foreign) return moves.find((move) => !picksSeat(move));
  const toSeats = moves.filter(picksSeat).flatMap(branchesOf);
  return toSeats.find((move) => idOf(lastPick(move)) === zone.holder.id);
}

/** Why one of these actions is refused, for an entity or for none. */
export function refusalOf({ wording }: Kit, view: View, actions: readonly string[], id?: number): string | undefined {
  const refusal = view.choice?.refusals.find(({ action, pick }) => actions.includes(action) && idOf(pick) === id);
  return refusal && wording.reason(refusal.reason);
}
