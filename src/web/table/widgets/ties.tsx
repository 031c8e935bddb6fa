import { type ReactNode, useEffect, useState } from "react";
import type { Frame } from "../../match/frame.ts";
import { useFrame } from "../frame-context.ts";
import { type Kit, useKit } from "../kit.ts";
import { poseOf, posing, waitingPlays } from "../reading/poses.ts";

interface Tie {
  readonly key: string;
  readonly sort: "facing" | "aim";
  readonly path: string;
}

function boxOf(id: number | undefined): DOMRect | undefined {
  return document.querySelector(`.board [data-step="entity:${id}"] > span`)?.getBoundingClientRect();
}

/** From the edge of one piece to the edge of the other, so that it hides neither. */
function measure(sort: Tie["sort"], from: number, to: number | undefined): Tie[] {
  const [start, end] = [boxOf(from), boxOf(to)];
  // Neighbours on a stack need no line.
  if (!start || !end || (start.top < end.bottom && end.top < start.bottom)) return [];
  const [y1, y2] = start.top > end.top ? [start.top, end.bottom] : [start.bottom, end.top];
  const [x1, x2] = [start.left + Math.min(start.width / 2, 60), end.left + end.width / 2];
  const middle = (y1 + y2) / 2;
  return [{ key: `${from} ${to}`, sort, path: `M${x1} ${y1}C${x1} ${middle} ${x2} ${middle} ${x2} ${y2}` }];
}

function tiesOf(kit: Kit, frame: Frame): Tie[] {
  const top = waitingPlays(kit, frame.view).at(-1);
  return [
    ...posing(kit, frame, "facing").flatMap((each) => measure("facing", each.id, poseOf(kit, each, "facing")?.[1])),
    ...(top?.play?.picks ?? []).flatMap((pick) =>
      top && typeof pick === "object" && pick !== null ? measure("aim", top.id, pick.id) : [],
    ),
  ];
}

/** Lines from each card to the one that it faces, and from the top of the stack to its targets. */
export function Ties({ after }: { readonly after: number }): ReactNode {
  const kit = useKit();
  const frame = useFrame();
  const [drawn, setDrawn] = useState<{ frame: Frame; ties: readonly Tie[] }>();
  useEffect(() => {
    const draw = (): void => setDrawn({ frame, ties: tiesOf(kit, frame) });
    if (tiesOf(kit, frame).length === 0) return undefined;
    draw();
    // Again once the pieces have come to rest.
    const timer = setTimeout(draw, after + 300);
    addEventListener("resize", draw);
    return () => {
      clearTimeout(timer);
      removeEventListener("resize", draw);
    };
  }, [kit, frame, after]);
  if (drawn?.frame !== frame) return null;
  return (
    <svg className="ties" aria-hidden="true">
      {drawn.ties.map(({ key, sort, path }) => (
        <path key={key} data-sort={sort} d={path} />
      ))}
    </svg>
  );
}
