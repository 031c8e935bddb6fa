import { type PointerEvent as ReactPointerEvent, useEffect, useEffectEvent, useRef, useState } from "react";
import { useChoosing } from "./use-choosing.ts";

const DRAG_DISTANCE = 10;
const LONG_PRESS_MS = 380;
/** How far a card that needs no target must be dragged for letting go to play it. */
const THROW_DISTANCE = 70;

interface Press {
  readonly element: HTMLElement;
  readonly x: number;
  readonly y: number;
  readonly isTouch: boolean;
}

/** A press becomes one of the others, or stays a tap. A card is carried if it needs no target, and aimed if it does. */
type Phase = "pressed" | "held" | "carried" | "aimed" | "abandoned";

interface Gesture {
  onPointerDown(event: ReactPointerEvent<HTMLElement>): void;
  /** Whether the click that has just arrived is only the end of a drag or a long press. */
  usedUpClick(): boolean;
}

function stepUnder({ clientX, clientY }: PointerEvent): string | undefined {
  return document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>("[data-step]")?.dataset.step;
}

/**
 * Dragging and long presses on the piece for one step. `inspect` is told what to enlarge, or to stop.
 * One that `carries` follows the pointer to its target.
 */
export function useGesture(
  key: string,
  canDrag: boolean,
  inspect: (element: HTMLElement | undefined) => void,
  carries = false,
): Gesture {
  const choosing = useChoosing();
  const [press, setPress] = useState<Press>();
  const phase = useRef<Phase>("pressed");
  const isThrown = ({ x, y }: Press, event: PointerEvent): boolean =>
    Math.hypot(event.clientX - x, event.clientY - y) > THROW_DISTANCE &&
    Math.abs(event.clientY - y) > THROW_DISTANCE / 2;

  const hold = useEffectEvent(({ element }: Press): void => {
    if (phase.current !== "pressed") return;
    phase.current = "held";
    choosing.point(key);
    inspect(element);
  });

  const move = useEffectEvent((from: Press, event: PointerEvent): void => {
    const [dx, dy] = [event.clientX - from.x, event.clientY - from.y];
    if ((phase.current === "pressed" || phase.current === "held") && Math.hypot(dx, dy) > DRAG_DISTANCE) {
      const reached = choosing.after(key);
      if (!canDrag || (reached === undefined && choosing.stateOf(key) !== "taken")) return;
      inspect(undefined);
      phase.current = reached?.option === undefined ? "aimed" : "carried";
      if (phase.current === "aimed" && reached !== undefined) choosing.take(key);
    }
    if (phase.current === "aimed") choosing.point(stepUnder(event));
    if (phase.current === "aimed" && carries) {
      from.element.dataset.carried = "near";
      from.element.closest("ul")?.style.setProperty("--carry", `translate(${dx}px, ${dy}px)`);
    }
    if (phase.current !== "carried") return;
    choosing.point(key);
    from.element.dataset.carried = isThrown(from, event) ? "far" : "near";
    from.element.style.transform = `translate(${dx}px, ${dy}px)`;
  });

  const release = useEffectEvent((from: Press, event: PointerEvent): void => {
    const target = stepUnder(event);
    if (phase.current === "carried" && isThrown(from, event)) choosing.take(key);
    else if (phase.current === "aimed" && target !== undefined && choosing.stateOf(target) === "ready")
      choosing.take(target);
    // Steps that are not pieces, such as a number, are still to be picked from the tray.
    else if (phase.current === "aimed" && document.querySelector(".tray [data-step]") === null) choosing.cancel();
  });

  const finish = useEffectEvent(({ element, isTouch }: Press): void => {
    delete element.dataset.carried;
    element.style.transform = "";
    if (!isTouch || phase.current === "pressed") return;
    choosing.point(undefined);
    inspect(undefined);
  });

  useEffect(() => {
    if (press === undefined) return undefined;
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const timer = press.isTouch ? setTimeout(() => hold(press), LONG_PRESS_MS) : undefined;
    const end = (): void => {
      finish(press);
      setPress(undefined);
    };
    const up = (event: PointerEvent): void => {
      release(press, event);
      end();
    };
    const abandon = (event: KeyboardEvent): void => {
      if (event.key !== "Escape") return;
      phase.current = "abandoned";
      end();
    };
    addEventListener("pointermove", (event) => move(press, event), options);
    addEventListener("pointerup", up, options);
    addEventListener("pointercancel", end, options);
    addEventListener("keydown", abandon, options);
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [press]);

  return {
    onPointerDown({ button, currentTarget, clientX, clientY, pointerType }): void {
      if (button !== 0) return;
      phase.current = "pressed";
      setPress({ element: currentTarget, x: clientX, y: clientY, isTouch: pointerType !== "mouse" });
    },
    usedUpClick: () => phase.current !== "pressed",
  };
}
