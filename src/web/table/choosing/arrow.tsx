import { type ReactNode, useEffect, useState } from "react";
import { useKit } from "../kit.ts";
import { centerOf, type Point } from "../motion/geometry.ts";
import { isPlacing } from "./gaps.ts";
import { isPiece } from "./routes.ts";
import { useChoosing } from "./use-choosing.ts";

/** A figure's body, or the middle of another piece's top edge, so that the arrow's head hides none of its numbers. */
function anchorOf(key: string | undefined): Point | undefined {
  const element = key === undefined ? null : document.querySelector(`[data-step="${CSS.escape(key)}"]`);
  if (element === null) return undefined;
  const body = element.querySelector(".figure-body");
  return body === null ? { x: centerOf(element).x, y: element.getBoundingClientRect().top } : centerOf(body);
}

function Aim({ source }: { readonly source: string }): ReactNode {
  const { pointed, stateOf } = useChoosing();
  const [pointer, setPointer] = useState<Point>();
  useEffect(() => {
    const track = ({ clientX, clientY }: PointerEvent): void => setPointer({ x: clientX, y: clientY });
    addEventListener("pointermove", track);
    return () => removeEventListener("pointermove", track);
  }, []);

  const locked = pointed !== undefined && stateOf(pointed) === "ready";
  const from = anchorOf(source);
  const to = locked ? anchorOf(pointed) : pointer;
  if (from === undefined || to === undefined || (pointed === source && !locked)) return null;
  const bend = { x: from.x + (to.x - from.x) * 0.15, y: Math.min(from.y, to.y) - 70 };
  const heading = (Math.atan2(to.y - bend.y, to.x - bend.x) * 180) / Math.PI;
  return (
    <svg className="arrow" data-locked={locked} aria-hidden="true">
      <path className="arrow-shaft" d={`M${from.x} ${from.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}`} />
      <path
        className="arrow-head"
        d="M16 0l-38 21 9-21-9-21z"
        transform={`translate(${to.x} ${to.y}) rotate(${heading})`}
      />
    </svg>
  );
}

/** Runs from the piece being played to the pointer, and snaps to a legal target. */
export function Arrow(): ReactNode {
  const choosing = useChoosing();
  const { taken, next, pieces } = choosing;
  const aiming = isPlacing(useKit(), choosing) || next.some((step) => isPiece(step, pieces));
  const [source] = taken;
  return source !== undefined && aiming ? <Aim source={source.key} /> : null;
}
