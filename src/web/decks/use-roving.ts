// A list of cards is one stop for Tab, however long it is. Each item has `data-card`, and each of its buttons `data-does`.
import { type FocusEvent, type KeyboardEvent, type RefObject, useLayoutEffect, useRef, useState } from "react";

interface Roving {
  /** The card whose buttons Tab reaches. */
  readonly current: string | undefined;
  readonly list: {
    readonly ref: RefObject<HTMLDivElement | null>;
    onFocus(event: FocusEvent): void;
    onKeyDown(event: KeyboardEvent): void;
  };
}

const STEPS: Readonly<Record<string, number>> = { "+": 1, "=": 1, "-": -1, Delete: -1, Backspace: -1 };

function itemsOf(list: Element | null): HTMLElement[] {
  return [...(list?.querySelectorAll<HTMLElement>("[data-card]") ?? [])];
}

/** Of items in order of distance, the nearest to `from` in the first row that is not its own. */
function inNextRow(from: HTMLElement, items: readonly HTMLElement[]): HTMLElement | undefined {
  const row = items.find(({ offsetTop }) => offsetTop !== from.offsetTop)?.offsetTop;
  const distance = ({ offsetLeft }: HTMLElement): number => Math.abs(offsetLeft - from.offsetLeft);
  return items.filter(({ offsetTop }) => offsetTop === row).sort((one, other) => distance(one) - distance(other))[0];
}

function destination(key: string, from: HTMLElement, items: readonly HTMLElement[]): HTMLElement | undefined {
  const index = items.indexOf(from);
  if (key === "ArrowLeft") return items[index - 1];
  if (key === "ArrowRight") return items[index + 1];
  if (key === "ArrowUp") return inNextRow(from, items.slice(0, index).reverse());
  if (key === "ArrowDown") return inNextRow(from, items.slice(index + 1));
  if (key === "Home") return items[0];
  return key === "End" ? items.at(-1) : undefined;
}

/** Focuses the item's button that does what `like` does. */
function focusIn(item: HTMLElement | undefined, like: HTMLElement): void {
  const buttons = [...(item?.querySelectorAll("button") ?? [])];
  (buttons.find(({ dataset }) => dataset.does === like.dataset.does) ?? buttons[0])?.focus();
}

export function useRoving(cards: readonly string[], adjust: (card: string, by: number) => void): Roving {
  const ref = useRef<HTMLDivElement>(null);
  const [chosen, choose] = useState<string>();
  const focused = useRef<{ button: HTMLElement; index: number }>(undefined);

  // When the last copy is removed its item goes, and the focus must not go with it.
  useLayoutEffect(() => {
    if (focused.current === undefined || focused.current.button.isConnected) return;
    const { button, index } = focused.current;
    focused.current = undefined;
    if (document.activeElement !== document.body) return;
    const items = itemsOf(ref.current);
    if (items.length === 0) ref.current?.focus();
    else focusIn(items[index] ?? items.at(-1), button);
  });

  function onFocus({ target }: FocusEvent): void {
    const item = target.closest<HTMLElement>("[data-card]");
    if (item === null || !(target instanceof HTMLElement)) return;
    focused.current = { button: target, index: itemsOf(ref.current).indexOf(item) };
    choose(item.dataset.card);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { target, key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || !(target instanceof HTMLElement)) return;
    const item = target.closest<HTMLElement>("[data-card]");
    if (item?.dataset.card === undefined) return;
    const step = STEPS[key];
    const next = destination(key, item, itemsOf(ref.current));
    if (step !== undefined) adjust(item.dataset.card, step);
    else if (next !== undefined) focusIn(next, target);
    else return;
    event.preventDefault();
  }

  return {
    current: chosen !== undefined && cards.includes(chosen) ? chosen : cards[0],
    list: { ref, onFocus, onKeyDown },
  };
}
