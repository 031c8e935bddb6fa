// A picker's cards are picked, and put in order, before the match hears of it. All that follows is then one gesture.
import { createContext, useState } from "react";
import type { Action, Choice, EntityView, View } from "../../../engine/view.types.ts";
import { idOf } from "../../match/entities.ts";
import type { Frame } from "../../match/frame.ts";
import type { Host } from "../../match/host.types.ts";
import { useProvided } from "../../ui/use-provided.ts";
import { faceOf } from "../cards/playing-card.tsx";
import type { Kit } from "../kit.ts";
import type { PlacedZone } from "../layout/placement.ts";
import { nameOf } from "../reading/descriptions.ts";
import { useForeseen } from "./use-foreseen.ts";

export type Sorting = "rank" | "suit";

export interface PickerState {
  /** The cards of all the seat's pickers, as they are drawn. */
  readonly cards: readonly EntityView[];
  /** The open choice, if it is among those cards. */
  readonly choice: Choice | undefined;
  /** The card that asks it, where the game itself does not. Such a choice ends with its picks. */
  readonly asker: EntityView | undefined;
  /** The ids of those that are selected, from left to right. */
  readonly selected: readonly number[];
  /** The actions that would pick them. Undefined while they are too few. */
  readonly picks: readonly Action[] | undefined;
  /** The table after those picks, unless they would reveal something. */
  readonly foreseen: View | undefined;
  /** The actions on offer now, or else once the choice has been left with no pick, and the way to them. */
  readonly aside: { readonly choice: Choice | undefined; readonly via: readonly Action[] };
  readonly sorting: Sorting;
  /** The last action of the hint, until the match or the selection changes. */
  readonly hinted: Action | undefined;
  select(ids: readonly number[]): void;
  /** Selects a hint's picks, and returns it in words. */
  follow(plan: readonly Action[]): string;
  sort(sorting: Sorting): void;
  move(from: number, to: number): void;
  perform(actions: readonly Action[]): void;
}

function pickedBy(action: Action): number | undefined {
  return action.type === "pick" ? idOf(action.pick) : undefined;
}

/** The highest first. Face-down cards come last. */
function sorted(kit: Kit, cards: readonly EntityView[], sorting: Sorting): EntityView[] {
  const place = (card: EntityView): number => {
    const face = faceOf(kit, card);
    if (face === undefined) return Number.MAX_SAFE_INTEGER;
    return sorting === "rank" ? face.suit - 10 * face.rank : 1000 * face.suit - face.rank;
  };
  return cards.toSorted((first, second) => place(first) - place(second));
}

function actionsFor(choice: Choice, ids: readonly number[]): Action[] | undefined {
  const left = choice.max - choice.picked.length - ids.length;
  const picks = ids.flatMap((id) => choice.options.find(({ action }) => pickedBy(action) === id)?.action ?? []);
  const step = choice.options[0]?.action.step ?? 0;
  if (choice.picked.length + ids.length < choice.min) return undefined;
  return left > 0 ? [...picks, { type: "done", step }] : picks;
}

export function usePickerState(
  kit: Kit,
  host: Pick<Host, "foresee" | "actTogether">,
  frame: Frame,
  zones: readonly PlacedZone[],
): PickerState {
  const [sorting, setSorting] = useState<Sorting>(
    () => zones.map(({ id }) => kit.layout.zone(id).sorted).find(Boolean) ?? "rank",
  );
  const [order, setOrder] = useState<readonly number[]>([]);
  const [selection, setSelection] = useState<{ ids: readonly number[]; hinted?: Action | undefined; frame?: Frame }>({
    ids: [],
  });
  const held = zones.flatMap(({ widget, foreign, zone }) => (widget === "picker" && !foreign ? zone.entities : []));
  // An order made by hand lasts until a new card comes.
  const cards = held.every(({ id }) => order.includes(id))
    ? held.toSorted((first, second) => order.indexOf(first.id) - order.indexOf(second.id))
    : sorted(kit, held, sorting);
  const open = frame.view.choice;
  const offered = open?.options.flatMap(({ action }) => pickedBy(action) ?? []) ?? [];
  const asked = offered.length > 0 && offered.every((id) => held.some((card) => card.id === id));
  const choice = asked ? open : undefined;
  const source = frame.entities.get(idOf(choice?.source) ?? 0);
  const asker = kit.definition(source?.definition)?.listed ? source : undefined;
  const selected = cards.map(({ id }) => id).filter((id) => selection.ids.includes(id) && offered.includes(id));
  const picks = choice && actionsFor(choice, selected);

  const foreseen = useForeseen(host, frame, selected.length > 0 ? picks : undefined);
  const via = choice && actionsFor(choice, []);
  const unpicked = useForeseen(host, frame, via);
  const next = via ? unpicked?.choice : open;
  const aside = { choice: next?.type === "offer" ? next : undefined, via: via ?? [] };

  return {
    cards,
    choice,
    asker,
    selected,
    picks,
    foreseen,
    aside,
    sorting,
    hinted: selection.frame === frame ? selection.hinted : undefined,
    select: (ids) => setSelection({ ids }),
    follow(plan) {
      const ids = plan.flatMap((action) => pickedBy(action) ?? []);
      const last = asker ? undefined : plan.find((action) => action.type === "do");
      setSelection({ ids, hinted: last ?? plan.at(-1), frame });
      const named = [...ids, ...(last?.picks.map(idOf) ?? [])].flatMap((id) => frame.entities.get(id ?? 0) ?? []);
      const names = named.map((entity) => nameOf(kit, frame.view, entity)).join(", ");
      return [last && kit.label("action", last.action), names].filter(Boolean).join(" → ");
    },
    sort(next) {
      setSorting(next);
      setOrder([]);
    },
    move(from, to) {
      const ids = cards.map(({ id }) => id);
      setOrder(ids.toSpliced(from, 1).toSpliced(to, 0, ...ids.slice(from, from + 1)));
    },
    perform: (actions) => host.actTogether(actions),
  };
}

export const PickerContext = createContext<PickerState | undefined>(undefined);

export function usePicker(): PickerState {
  return useProvided(PickerContext);
}
