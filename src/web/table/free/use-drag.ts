import {
  type MouseEvent,
  type PointerEvent as ReactPointerEvent,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
} from "react";
import { useHandling } from "./context.ts";

const DRAG_DISTANCE = 8;

interface Press {
  readonly element: HTMLElement;
  readonly x: number;
  readonly y: number;
}

interface Drag {
  onPointerDown(event: ReactPointerEvent<HTMLElement>): void;
  onClick(event: MouseEvent): void;
}

function zoneUnder({ clientX, clientY }: PointerEvent, carried: HTMLElement): string | undefined {
  const under = document.elementsFromPoint(clientX, clientY).find((element) => !carried.contains(element));
  return under?.closest<HTMLElement>("[data-drop]")?.dataset.drop;
}

/** Lets a card be dragged to a zone. A press that goes nowhere is a tap. */
export function useDrag(card: number | undefined, onTap: () => void): Drag {
  const { carry, drop } = useHandling();
  const [press, setPress] = useState<Press>();
  const dragged = useRef(false);

  const move = useEffectEvent(({ element, x, y }: Press, event: PointerEvent): void => {
    const [dx, dy] = [event.clientX - x, event.clientY - y];
    if (!dragged.current && Math.hypot(dx, dy) < DRAG_DISTANCE) return;
    dragged.current = true;
    element.style.transform = `translate(${dx}px, ${dy}px)`;
    carry(card, zoneUnder(event, element));
  });

  const end = useEffectEvent(({ element }: Press, release?: PointerEvent): void => {
    const anchor = release && dragged.current ? zoneUnder(release, element) : undefined;
    // The card flies on from where it was let go, so it is put back only after the table has heard of the move.
    if (anchor !== undefined && card !== undefined) drop(card, anchor);
    element.style.transform = "";
    carry(undefined);
    setPress(undefined);
  });

  useEffect(() => {
    if (press === undefined) return undefined;
    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener("pointermove", (event) => move(press, event), options);
    addEventListener("pointerup", (event) => end(press, event), options);
    addEventListener("pointercancel", () => end(press), options);
    addEventListener("keydown", ({ key }) => key === "Escape" && end(press), options);
    return () => listening.abort();
  }, [press]);

  return {
    onPointerDown({ button, currentTarget, clientX, clientY }): void {
      dragged.current = false;
      if (button === 0 && card !== undefined) setPress({ element: currentTarget, x: clientX, y: clientY });
    },
    onClick({ detail }): void {
      // A click that a key made has no detail, and ends no drag.
      if (detail === 0 || !dragged.current) onTap();
    },
  };
}
