// A face that a game has laid out in boxes. Lengths are in mm.
import { boundColumn, imageFor } from "../../lang/looks/faces.ts";
import type { Box } from "../../lang/table/face-schema.ts";
import type { TextPart } from "../../lang/wording/wording.types.ts";
import type { Card } from "../card.ts";
import { INK, isLight, mix, WHITE } from "../colors.ts";
import {
  clipped,
  cornerOf,
  downward,
  icon,
  inset,
  MOST_BLEED,
  outline,
  POINT,
  path,
  type Rect,
  rect,
  type Shape,
} from "../shapes.ts";
import type { Run } from "../text.ts";
import { boxParts } from "./columns.ts";
import { colorOf, drawArt, metalOf, polished } from "./paints.ts";
import type { Pen } from "./pen.ts";
import { skyOf } from "./pieces.ts";
import { iconRun, runsOf, type Style } from "./runs.ts";

const FRAME_WIDTH = 2.2;
const MOST_PIPS = 12;
/** In points. */
const TYPE_SIZE = { name: 14, other: 11 };

interface Ground {
  readonly card: Card | undefined;
  readonly whole: Rect;
  readonly tint: string;
  /** The colour under a point, as far as the boxes so far have filled it. */
  colorAt(area: Rect): string;
}

/** What touches the edge of the card runs on into the bleed. */
function bled({ x, y, width, height }: Rect, whole: Rect): Rect {
  const [left = 0, top = 0] = [x, y].map((start) => (start <= 0 ? -MOST_BLEED : start));
  const right = x + width >= whole.width - 0.01 ? whole.width + MOST_BLEED : x + width;
  const bottom = y + height >= whole.height - 0.01 ? whole.height + MOST_BLEED : y + height;
  return rect(left, top, right - left, bottom - top);
}

/** A picture keeps its place on the card. A larger copy beneath it fills the bleed. */
function withBleed(area: Rect, whole: Rect, radius: number, draw: (area: Rect, clip: string) => Shape): Shape[] {
  const larger = bled(area, whole);
  if (Math.abs(larger.width + larger.height - area.width - area.height) < 0.01)
    return [draw(area, outline(area, radius))];
  return [draw(larger, outline(larger)), draw(area, outline(area))];
}

function boxRuns(pen: Pen, box: Box, column: string | undefined, parts: readonly TextPart[], style: Style): Run[] {
  const count = Number(parts[0]?.text);
  const mark = iconRun(pen, box.icon ?? column ?? "", style);
  if (box.pips && Number.isInteger(count) && count >= 0 && count <= MOST_PIPS)
    return Array.from({ length: count }, () => [mark, { ...style, text: " ", scale: 0.2 }]).flat();
  const lead = box.icon !== undefined || box.pips ? [mark, { ...style, text: "\u00a0", scale: 0.5 }] : [];
  return [...lead, ...runsOf(pen, parts, style)];
}

function drawContent(
  pen: Pen,
  ground: Ground,
  name: string,
  box: Box,
  area: Rect,
  parts: readonly TextPart[],
): Shape[] {
  const column = boundColumn(name, box);
  const color =
    colorOf(box.color, ground.tint) ?? (isLight(colorOf(box.fill, ground.tint) ?? ground.colorAt(area)) ? INK : WHITE);
  const side = Math.min(area.width, area.height);
  const inner = inset(area, (box.fill ?? box.border) === undefined ? 0 : Math.min(1.5, side * 0.12));
  if (parts.length === 0) {
    const mark = box.icon === undefined ? undefined : iconRun(pen, box.icon, { color });
    return mark && "icon" in mark ? [icon(mark.icon, inner, mark.color)] : [];
  }
  const isName = column === "name";
  const family = box.font ?? (isName ? "display" : (pen.face.font ?? "text"));
  const font = { family, weight: (box.bold ?? isName) ? 800 : 400, italic: box.italic ?? false } as const;
  const size = (box.size ?? TYPE_SIZE[isName ? "name" : "other"]) * POINT;
  return pen.write(name, boxRuns(pen, box, column, parts, { font, color }), inner, {
    size,
    align: box.align,
    valign: box.valign,
  });
}

function drawBox(pen: Pen, ground: Ground, name: string, box: Box, area: Rect): Shape[] {
  const { card, whole, tint } = ground;
  const radius = { square: 0, rounded: 1.5, round: area.width }[box.shape ?? "rounded"];
  const [fill, stroke] = [colorOf(box.fill, tint), colorOf(box.border, tint)];
  const d = outline(box.shape === "round" ? area : bled(area, whole), radius);
  const panel = fill ? [path(d, { fill, role: "panel" })] : [];
  const border = stroke ? [path(d, { stroke, strokeWidth: 0.4 })] : [];
  if (boundColumn(name, box) === "art") {
    const art = card && withBleed(area, whole, radius, (place, clip) => drawArt(pen, card, place, clip));
    return [...panel, ...(art ?? [icon(pen.icon(pen.rules.about.table.theme?.emblem), area, pen.accent)]), ...border];
  }
  if (box.image !== undefined) {
    const file = imageFor(box.image, card?.definition);
    return file === undefined ? [] : [...panel, { type: "image", file, rect: area, fit: "contain" }, ...border];
  }
  const parts = boxParts(pen, card, name, box);
  return parts === undefined ? [] : [...panel, ...border, ...drawContent(pen, ground, name, box, area, parts)];
}

function drawGround({ face }: Pen, card: Card | undefined, whole: Rect, tint: string): Shape[] {
  const all = inset(whole, -MOST_BLEED);
  const fill = colorOf(face.background, tint) ?? downward(whole, mix(tint, 0.42, "#120e18"), mix(tint, 0.2, "#0d0a12"));
  const file = face.image && imageFor(face.image, card?.definition);
  const picture = file
    ? withBleed(whole, whole, 0, (area, clip) =>
        clipped(clip, [{ type: "image", file, rect: area, fit: "cover", role: "decor" }]),
      )
    : [];
  const frame = face.frame ?? (file ? "none" : (card?.art.frame ?? "iron"));
  if (frame === "none") return [path(outline(all), { fill, role: "decor" }), ...picture];
  const body = outline(inset(whole, FRAME_WIDTH), cornerOf(whole) * 0.6);
  return [
    path(outline(all), { fill: polished(metalOf(frame, tint), whole), role: "decor" }),
    path(body, { fill, role: "panel" }),
    ...(file ? [clipped(body, picture)] : []),
  ];
}

/** A back has no card. */
export function drawBoxes(pen: Pen, card: Card | undefined, whole: Rect): Shape[] {
  const tint = card?.art.color ?? skyOf(pen);
  const filled: { area: Rect; color: string }[] = [];
  const colorAt = ({ x, y, width, height }: Rect): string => {
    const covers = ({ area }: { area: Rect }): boolean =>
      Math.abs(x + width / 2 - area.x - area.width / 2) <= area.width / 2 &&
      Math.abs(y + height / 2 - area.y - area.height / 2) <= area.height / 2;
    return filled.findLast(covers)?.color ?? colorOf(pen.face.background, tint) ?? INK;
  };
  const boxes = Object.entries(pen.face.boxes ?? {}).flatMap(([name, box]) => {
    const [x = 0, y = 0, width = 0, height = 0] = box.at ?? [];
    const area = rect(x, y, width, height);
    const shapes = drawBox(pen, { card, whole, tint, colorAt }, name, box, area);
    const color = boundColumn(name, box) === "art" ? INK : colorOf(box.fill, tint);
    if (color !== undefined && shapes.length > 0) filled.push({ area, color });
    return shapes;
  });
  return [...drawGround(pen, card, whole, tint), ...boxes];
}
