import { type ButtonHTMLAttributes, type PointerEvent, type ReactNode, use, useLayoutEffect, useRef } from "react";
import type { EntityView } from "../../../engine/view.types.ts";
import { CardFace } from "../cards/card-face.tsx";
import { faceOf } from "../cards/playing-card.tsx";
import { useFrame } from "../frame-context.ts";
import { InspectContext } from "../inspector.tsx";
import { useKit } from "../kit.ts";
import { centerOf } from "../motion/geometry.ts";
import { describeWhole, notesOf } from "../reading/descriptions.ts";

interface MovableProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  readonly entity: EntityView;
  /** Its place among the `count` that can change places. */
  readonly index: number;
  readonly count: number;
  onTap(): void;
  onMove(to: number): void;
}

const DRAG_DISTANCE = 10;
const LONG_PRESS_MS = 380;
const ARROWS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** The place in its list that is nearest to where it has been dragged. */
function nearestPlace(element: HTMLElement, count: number): number {
  const { x, y } = centerOf(element);
  const places = [...(element.closest("ul")?.children ?? [])].slice(0, count).map(centerOf);
  const distances = places.map((place) => Math.hypot(place.x - x, place.y - y));
  return distances.indexOf(Math.min(...distances));
}

/** A card in a list. It is moved along it by dragging, or with Shift and an arrow. */
export function Movable({ entity, index, count, onTap, onMove, ...rest }: MovableProps): ReactNode {
  const kit = useKit();
  const { view, keys } = useFrame();
  const setInspected = use(InspectContext);
  const button = useRef<HTMLButtonElement>(null);
  const press = useRef<{ x: number; y: number; timer: number }>(undefined);
  const phase = useRef<"pressed" | "held" | "dragged" | "keyed">("pressed");
  // A plain playing card has nothing more to show.
  const telling = faceOf(kit, entity) === undefined || notesOf(kit, view, entity).length > 0;
  const inspect = (element?: HTMLElement): void =>
    setInspected(element && telling ? { shown: entity, key: "", element } : undefined);

  // A browser drops the focus of an element that changes places.
  // biome-ignore lint/correctness/useExhaustiveDependencies: it runs because the place has changed
  useLayoutEffect(() => {
    if (phase.current === "keyed") button.current?.focus();
    phase.current = phase.current === "keyed" ? "pressed" : phase.current;
  }, [index]);

  function drag({ currentTarget, clientX, clientY }: PointerEvent<HTMLElement>): void {
    if (press.current === undefined) return;
    const [dx, dy] = [clientX - press.current.x, clientY - press.current.y];
    if (phase.current !== "dragged" && Math.hypot(dx, dy) < DRAG_DISTANCE) return;
    phase.current = "dragged";
    inspect();
    currentTarget.dataset.carried = "near";
    currentTarget.style.transform = `translate(${dx}px, ${dy}px)`;
  }

  function release({ currentTarget, type, pointerType }: PointerEvent<HTMLElement>): void {
    const dropped = press.current && phase.current === "dragged" && type === "pointerup";
    const to = dropped ? nearestPlace(currentTarget, count) : index;
    clearTimeout(press.current?.timer);
    press.current = undefined;
    currentTarget.style.transform = "";
    delete currentTarget.dataset.carried;
    if (pointerType !== "mouse") inspect();
    if (to !== index) onMove(to);
  }

  return (
    <button
      type="button"
      className="piece movable"
      ref={button}
      data-key={keys.get(entity.id)}
      aria-label={describeWhole(kit, view, entity)}
      {...rest}
      onPointerDown={({ button: which, currentTarget, clientX, clientY, pointerId, pointerType }) => {
        if (which !== 0) return;
        const hold = (): void => {
          if (phase.current !== "pressed" || pointerType === "mouse" || !telling) return;
          phase.current = "held";
          inspect(currentTarget);
        };
        currentTarget.setPointerCapture(pointerId);
        phase.current = "pressed";
        press.current = { x: clientX, y: clientY, timer: window.setTimeout(hold, LONG_PRESS_MS) };
      }}
      onPointerMove={drag}
      onPointerUp={release}
      onPointerCancel={release}
      onPointerEnter={(event) => event.pointerType === "mouse" && event.buttons === 0 && inspect(event.currentTarget)}
      onPointerLeave={() => inspect()}
      onFocus={(event) => event.currentTarget.matches(":focus-visible") && inspect(event.currentTarget)}
      onBlur={() => inspect()}
      onContextMenu={(event) => event.preventDefault()}
      onKeyDown={({ shiftKey, key }) => {
        const to = index + (shiftKey ? (ARROWS[key] ?? 0) : 0);
        if (to === index || to < 0 || to >= count) return;
        phase.current = "keyed";
        onMove(to);
      }}
      // A click that a key made has no detail, and ends no gesture.
      onClick={({ detail }) => (detail === 0 || phase.current === "pressed") && onTap()}
    >
      <CardFace shown={entity} />
    </button>
  );
}
