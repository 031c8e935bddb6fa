// A card whose face the game declares. It is drawn by the layout that prints it, with the match's live numbers.
import { type ReactNode, useMemo } from "react";
import { BACK, boundColumn, faceNamed, sizeOf, slotsIn } from "../../../lang/looks/faces.ts";
import type { Face } from "../../../lang/table/face-schema.ts";
import { cardOf } from "../../../print/card.ts";
import { drawBack, drawCard, faceOf, hasBoxes } from "../../../print/faces/draw.ts";
import { cornerOf, type Drawing } from "../../../print/shapes.ts";
import { useFrame } from "../frame-context.ts";
import { useKit } from "../kit.ts";
import { forecastOf } from "../reading/forecasts.ts";
import { readingsOf, type Shown } from "../reading/readings.ts";
import { Badges } from "../widgets/stats.tsx";
import { CardDrawing, useEasel } from "./drawing.tsx";
import "./declared-face.css";

/** The room that a card has, in em. */
const SLOT = { width: 12, height: 16.8 };

function Sized({
  drawing,
  isBack,
  children,
}: {
  readonly drawing: Drawing;
  readonly isBack?: boolean;
  readonly children?: ReactNode;
}): ReactNode {
  const scale = Math.min(SLOT.width / drawing.width, SLOT.height / drawing.height);
  const em = (length: number): string => `${length * scale}em`;
  const style = { "--width": em(drawing.width), "--height": em(drawing.height), "--corner": em(cornerOf(drawing)) };
  return (
    <span className={isBack ? "card back declared" : "card declared"} style={style}>
      <CardDrawing drawing={drawing} />
      {children}
    </span>
  );
}

function columnsOf({ boxes = {} }: Face): string[] {
  return Object.entries(boxes).flatMap(([name, box]) => boundColumn(name, box) ?? slotsIn(box.text));
}

function Front({ shown }: { readonly shown: Shown }): ReactNode {
  const [kit, easel, { params }] = [useKit(), useEasel(), useFrame().view];
  const [{ stats }, forecast] = [shown, forecastOf(shown)];
  const definition = kit.definition(shown.definition);
  const card = useMemo(
    () => definition && cardOf(easel, definition, { stats, params, forecast }),
    [easel, definition, stats, params, forecast],
  );
  const drawing = useMemo(() => card && drawCard(easel, card), [easel, card]);
  if (card === undefined || drawing === undefined) return null;
  const face = faceOf(easel, card);
  const columns = columnsOf(face);
  // What the match has done to it must show, even where the face has no box for that.
  const changed = readingsOf(kit, params, shown).filter(
    ({ stat, value }) => hasBoxes(face) && !columns.includes(stat) && value !== (card.printed[stat] ?? 0),
  );
  return (
    <Sized drawing={drawing}>
      <Badges holder={shown} readings={changed} />
    </Sized>
  );
}

function Back(): ReactNode {
  const easel = useEasel();
  const drawing = useMemo(() => drawBack(easel, sizeOf(faceNamed(easel.rules, BACK))), [easel]);
  return <Sized drawing={drawing} isBack />;
}

/** With nothing to show, the back. */
export default function DeclaredFace({ shown }: { readonly shown?: Shown }): ReactNode {
  return shown ? <Front shown={shown} /> : <Back />;
}
