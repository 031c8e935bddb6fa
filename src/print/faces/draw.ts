// The one layout: a card becomes shapes, for paper, for a picture, or for the table where the game declares a face.
import { BACK, faceNamed, faceNameOf, sizeOf } from "../../lang/looks/faces.ts";
import { rankAndSuit } from "../../lang/looks/playing-cards.ts";
import type { Face } from "../../lang/table/face-schema.ts";
import type { Card, Easel } from "../card.ts";
import { NIGHT } from "../colors.ts";
import {
  type Drawing,
  inset,
  MOST_BLEED,
  outline,
  path,
  placed,
  type Rect,
  rect,
  type Shape,
  type Size,
} from "../shapes.ts";
import { drawBoxes } from "./boxes.ts";
import { createPen, type Pen } from "./pen.ts";
import { drawPlayingCard, drawTileCard, drawUsualBack, PAPER, skyOf } from "./pieces.ts";
import { drawUsual } from "./usual.ts";

export interface DrawnCard extends Drawing {
  /** The boxes whose text does not fit. */
  readonly overflows: readonly string[];
}

/** The table's card, in em. */
const CARD = { width: 12, height: 16.8 };
/** A plain edge, as a share of the card's width, hides a cut that is a little off. */
const EDGE = 0.032;

function onEdge(
  easel: Easel,
  face: Face,
  size: Size,
  edge: string,
  draw: (pen: Pen, whole: Rect) => Shape[],
): DrawnCard {
  const whole = rect(0, 0, size.width, size.height);
  const inner = inset(whole, Math.min(size.width, size.height) * EDGE);
  const em = Math.min(inner.width / CARD.width, inner.height / CARD.height);
  const overflows: string[] = [];
  const shapes = draw(createPen(easel, face, overflows, em), rect(0, 0, inner.width / em, inner.height / em));
  const ground = path(outline(inset(whole, -MOST_BLEED)), { fill: edge, role: "decor" });
  return { ...size, shapes: [ground, placed(shapes, inner.x, inner.y, em)], overflows };
}

function inBoxes(easel: Easel, face: Face, size: Size, card: Card | undefined): DrawnCard {
  const overflows: string[] = [];
  const shapes = drawBoxes(createPen(easel, face, overflows), card, rect(0, 0, size.width, size.height));
  return { ...size, shapes, overflows };
}

export function hasBoxes({ boxes = {}, image }: Face): boolean {
  return Object.keys(boxes).length > 0 || image !== undefined;
}

export function faceOf({ rules }: Easel, { definition }: Card): Face {
  const name = faceNameOf(rules, definition);
  return (name === undefined ? undefined : faceNamed(rules, name)) ?? {};
}

export function drawCard(easel: Easel, card: Card, face = faceOf(easel, card)): DrawnCard {
  const size = sizeOf(face);
  if (hasBoxes(face)) return inBoxes(easel, face, size, card);
  const { rules } = easel;
  const playing = rankAndSuit(rules, card.stats);
  if (playing) return onEdge(easel, face, size, PAPER, (pen, whole) => drawPlayingCard(pen, card, playing, whole));
  if (rules.definitions.some(({ kind, letters }) => letters !== undefined && kind === card.definition.kind))
    return onEdge(easel, face, size, skyOf(easel), (pen, whole) => drawTileCard(pen, card, whole));
  return onEdge(easel, face, size, NIGHT, (pen, whole) => drawUsual(pen, card, whole));
}

/** A declared back is laid out once, and scaled to cover a card of any other size. */
export function drawBack(easel: Easel, size: Size, face = faceNamed(easel.rules, BACK) ?? {}): DrawnCard {
  const { width, height } = size;
  if (!hasBoxes(face)) return onEdge(easel, face, { width, height }, NIGHT, drawUsualBack);
  const drawn = inBoxes(easel, face, sizeOf(face), undefined);
  const scale = Math.max(width / drawn.width, height / drawn.height);
  const [x, y] = [(width - drawn.width * scale) / 2, (height - drawn.height * scale) / 2];
  return { width, height, shapes: [placed(drawn.shapes, x, y, scale)], overflows: drawn.overflows };
}
