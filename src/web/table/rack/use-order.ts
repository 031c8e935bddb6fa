import { type PointerEvent as ReactPointerEvent, useEffect, useEffectEvent, useRef, useState } from "react";
import type { Tile } from "./draft.ts";

const DRAG_DISTANCE = 8;

export interface Order {
  /** As the player has arranged them. New tiles come last. */
  readonly tiles: readonly Tile[];
  arrange(keys: readonly number[]): void;
  move(key: number, to: number): void;
  shuffle(): readonly Tile[];
  press(key: number, event: ReactPointerEvent<HTMLElement>): void;
  /** Whether the click that has just arrived is only the end of a drag. */
  wasDragged(): boolean;
}

interface Press {
  readonly key: number;
  readonly element: HTMLElement;
  readonly x: number;
  readonly y: number;
}

function offsetFrom(slot: Element, { clientX, clientY }: PointerEvent): [x: number, y: number] {
  const { left, top, width, height } = slot.getBoundingClientRect();
  return [clientX - left - width / 2, clientY - top - height / 2];
}

/** The order of the tiles on the rack. It is the table's own, and the match never hears of it. */
export function useOrder(held: readonly Tile[]): Order {
  const [keys, arrange] = useState<readonly number[]>([]);
  const [press, setPress] = useState<Press>();
  const dragged = useRef(false);
  const rank = ({ key }: Tile): number => (keys.includes(key) ? keys.indexOf(key) : keys.length);
  const tiles = held.toSorted((first, second) => rank(first) - rank(second));

  function move(key: number, to: number): void {
    const others = tiles.map((tile) => tile.key).filter((other) => other !== key);
    arrange(others.toSpliced(to, 0, key));
  }

  function shuffle(): readonly Tile[] {
    const drawn = tiles
      .map((tile) => ({ tile, lot: Math.random() }))
      .sort((first, second) => first.lot - second.lot)
      .map(({ tile }) => tile);
    const changed = drawn.every((tile, index) => tile === tiles[index]) ? drawn.toReversed() : drawn;
    arrange(changed.map(({ key }) => key));
    return changed;
  }

  const drag = useEffectEvent(({ key, element, x, y }: Press, event: PointerEvent): void => {
    dragged.current ||= Math.hypot(event.clientX - x, event.clientY - y) > DRAG_DISTANCE;
    if (!dragged.current) return;
    const offsets = [...(element.closest("ul")?.children ?? [])].map((slot) => offsetFrom(slot, event));
    const distances = offsets.map((offset) => Math.hypot(...offset));
    const nearest = distances.indexOf(Math.min(...distances));
    const [dx, dy] = offsets[nearest] ?? [0, 0];
    if (tiles[nearest]?.key !== key) move(key, nearest);
    element.dataset.carried = "";
    element.style.translate = `${dx}px ${dy}px`;
  });

  useEffect(() => {
    if (press === undefined) return undefined;
    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener("pointermove", (event) => drag(press, event), options);
    addEventListener("pointerup", () => setPress(undefined), options);
    addEventListener("pointercancel", () => setPress(undefined), options);
    return () => {
      listening.abort();
      delete press.element.dataset.carried;
      press.element.style.translate = "";
    };
  }, [press]);

  return {
    tiles,
    arrange,
    move,
    shuffle,
    press(key, { button, currentTarget, clientX, clientY }): void {
      dragged.current = false;
      if (button === 0) setPress({ key, element: currentTarget, x: clientX, y: clientY });
    },
    wasDragged: () => dragged.current,
  };
}
