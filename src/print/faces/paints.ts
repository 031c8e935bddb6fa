// The table's materials, as styles/cards/card.css paints them.
import { own } from "../../lang/read/source-text.ts";
import type { Sprite } from "../../lang/table/schema.ts";
import type { Card, Easel } from "../card.ts";
import { BLACK, mix, toHex, WHITE } from "../colors.ts";
import {
  centerOf,
  clipped,
  fitted,
  type Gradient,
  outline,
  path,
  placed,
  polyline,
  type Rect,
  type Shape,
  squareAt,
} from "../shapes.ts";

const METALS = { iron: "#8d8fa3", bronze: "#b9753f", silver: "#cfe0ee", gold: "#e8b64a" };
const RAYS = 18;

/** `card` is the card's own colour. */
export function colorOf(given: string | undefined, tint: string): string | undefined {
  return given === "card" ? tint : toHex(given);
}

export function metalOf(frame: string, tint: string): string {
  return own(METALS, frame) ?? colorOf(frame, tint) ?? METALS.iron;
}

export function polished(metal: string, { x, y, width, height }: Rect): Gradient {
  return {
    type: "linear",
    from: [x + width * 0.07, y - height * 0.03],
    to: [x + width * 0.93, y + height * 1.03],
    stops: [
      [0, mix(metal, 0.35, WHITE)],
      [0.22, metal],
      [0.52, mix(metal, 0.42, BLACK)],
      [0.8, metal],
      [1, mix(metal, 0.5, BLACK)],
    ],
  };
}

export function parchment({ x, y, width, height }: Rect): Gradient {
  const stops = [
    [0, "#f7efdb"],
    [0.4, "#f7efdb"],
    [1, "#d9c7a0"],
  ] as const;
  return { type: "radial", center: [x + width / 2, y + height * 0.3], radius: width * 0.9, stops };
}

function rays(area: Rect): string {
  const [x, y] = centerOf(area);
  const reach = area.width + area.height;
  const tip = (degrees: number): [number, number] => {
    const angle = (degrees * Math.PI) / 180;
    return [x + reach * Math.sin(angle), y - reach * Math.cos(angle)];
  };
  return Array.from({ length: RAYS }, (_, ray) => `${polyline([[x, y], tip(ray * 20), tip(ray * 20 + 9)])}Z`).join("");
}

/** An icon that is outlined, and lit from above. */
function illustration(d: string, tint: string, area: Rect): Shape {
  const line = mix(tint, 0.14, "#05030a");
  const stops = [
    [0, WHITE],
    [0.5, mix(tint, 0.16, WHITE)],
    [1, mix(tint, 0.55, WHITE)],
  ] as const;
  const shadow = path(d, { fill: BLACK, opacity: 0.35, role: "decor" });
  const edge = path(d, { stroke: line, strokeWidth: 22, role: "decor" });
  const body = path(d, { fill: { type: "linear", from: [160, 20], to: [350, 490], stops }, role: "figure" });
  return fitted([placed([shadow], 0, 32), edge, body], area);
}

function firstFrame({ image, columns, rows = 1 }: Sprite, frame: Rect): Shape {
  const sheet = { ...frame, width: frame.width * columns, height: frame.height * rows };
  return clipped(outline(frame), [{ type: "image", file: image, rect: sheet, fit: "cover" }]);
}

/** The first frame of its sprite, or else the author's picture, or else its icon on its colour. */
export function drawArt(easel: Easel, { art, definition }: Card, area: Rect, clip: string): Shape {
  const { color } = art;
  const { sprites = {} } = easel.rules.about.table;
  const sprite = own(sprites, definition.id) ?? own(sprites, definition.base ?? "");
  const { image } = definition;
  if (image !== undefined && !sprite) return clipped(clip, [{ type: "image", file: image, rect: area, fit: "cover" }]);
  const stops = [
    [0, mix(color, 0.73, WHITE)],
    [0.55, mix(color, 0.78, "#08040e")],
    [1, mix(color, 0.4, "#08040e")],
  ] as const;
  const glow: Gradient = {
    type: "radial",
    center: centerOf(area),
    radius: Math.max(area.width, area.height) * 0.8,
    stops,
  };
  return clipped(clip, [
    path(clip, { fill: glow, role: "decor" }),
    path(rays(area), { fill: WHITE, opacity: 0.08, role: "decor" }),
    sprite
      ? firstFrame(sprite, squareAt(...centerOf(area), Math.min(area.width, area.height)))
      : illustration(
          easel.icon(art.icon),
          color,
          squareAt(...centerOf(area), Math.min(area.width * 0.72, area.height * 0.74)),
        ),
  ]);
}
