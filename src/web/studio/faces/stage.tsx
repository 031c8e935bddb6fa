// The live card, with a handle on each box.
import { type KeyboardEvent, type PointerEvent, type ReactNode, useMemo, useRef, useState } from "react";
import { sizeOf } from "../../../lang/looks/faces.ts";
import type { Definition } from "../../../lang/rules/rules.ts";
import type { Face } from "../../../lang/table/face-schema.ts";
import { cardOf } from "../../../print/card.ts";
import { drawBack, drawCard } from "../../../print/faces/draw.ts";
import { CardDrawing, useEasel } from "../../table/cards/drawing.tsx";
import { Callout } from "../ui/pieces.tsx";
import { useFaceWords } from "./words.ts";

interface Props {
  readonly face: Face;
  /** None for the back. */
  readonly sample: Definition | undefined;
  readonly selected: string | undefined;
  onSelect(box: string): void;
  onPlace(box: string, at: readonly number[]): void;
}

/** In mm. */
const STEP = 0.5;
const LEAST_SIDE = 2;
const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Moved or resized by whole steps, and never off the card. */
function shifted(
  face: Face,
  [x = 0, y = 0, wide = 0, high = 0]: readonly number[],
  by: readonly number[],
  isResizing: boolean,
): number[] {
  const { width, height } = sizeOf(face);
  const [across = 0, down = 0] = by.map((length) => Math.round(length / STEP) * STEP);
  const within = (value: number, least: number, most: number): number =>
    Math.round(Math.max(least, Math.min(most, value)) * 100) / 100;
  return isResizing
    ? [x, y, within(wide + across, LEAST_SIDE, width - x), within(high + down, LEAST_SIDE, height - y)]
    : [within(x + across, 0, width - wide), within(y + down, 0, height - high), wide, high];
}

export function Stage({ face, sample, selected, onSelect, onPlace }: Props): ReactNode {
  const [words, easel, card] = [useFaceWords(), useEasel(), useRef<HTMLDivElement>(null)];
  const [drag, setDrag] = useState<{ id: string; x: number; y: number; isResizing: boolean; at: number[] }>();
  const shown = useMemo(
    () => (drag ? { ...face, boxes: { ...face.boxes, [drag.id]: { ...face.boxes?.[drag.id], at: drag.at } } } : face),
    [face, drag],
  );
  const drawing = useMemo(
    () => (sample ? drawCard(easel, cardOf(easel, sample), shown) : drawBack(easel, sizeOf(shown), shown)),
    [easel, sample, shown],
  );
  const { width, height, overflows } = drawing;

  const follow = ({ clientX, clientY }: PointerEvent): void => {
    if (drag === undefined) return;
    const scale = width / (card.current?.clientWidth ?? width);
    const by = [(clientX - drag.x) * scale, (clientY - drag.y) * scale];
    setDrag({ ...drag, at: shifted(face, face.boxes?.[drag.id]?.at ?? [], by, drag.isResizing) });
  };
  const drop = (): void => {
    if (drag && `${drag.at}` !== `${face.boxes?.[drag.id]?.at}`) onPlace(drag.id, drag.at);
    setDrag(undefined);
  };
  const nudge = (event: KeyboardEvent): void => {
    const [id = "", at] = [selected, face.boxes?.[selected ?? ""]?.at];
    const way = ARROWS[event.key];
    if (way === undefined || at === undefined) return;
    event.preventDefault();
    onPlace(
      id,
      shifted(
        face,
        at,
        way.map((sign) => sign * STEP),
        event.shiftKey,
      ),
    );
  };
  const handles = Object.entries(shown.boxes ?? {}).map(([id, { at = [] }]) => {
    const [left, top, wide, high] = at.map(
      (length, index) => `${(100 * length) / (index % 2 === 0 ? width : height)}%`,
    );
    const grab = (event: PointerEvent): void => {
      event.currentTarget.setPointerCapture(event.pointerId);
      onSelect(id);
      setDrag({ id, x: event.clientX, y: event.clientY, isResizing: event.target !== event.currentTarget, at });
    };
    return (
      <span
        key={id}
        className="faces-handle"
        data-selected={id === selected}
        style={{ left, top, width: wide, height: high }}
        onPointerDown={grab}
        onPointerMove={follow}
        onPointerUp={drop}
        onPointerCancel={() => setDrag(undefined)}
      >
        {id === selected && <span />}
      </span>
    );
  });
  return (
    <>
      <div className="faces-mat">
        <div
          ref={card}
          className="faces-card"
          role="application"
          aria-label={words.place(selected ?? "")}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys move the chosen box
          tabIndex={0}
          onKeyDown={nudge}
          style={{ "--ratio": width / height }}
        >
          <CardDrawing drawing={drawing} />
          {handles}
        </div>
      </div>
      <p className="st-muted">{words.howToPlace}</p>
      {overflows.length > 0 && <Callout tone="warning">{words.overflow(overflows.join(", "))}</Callout>}
    </>
  );
}
