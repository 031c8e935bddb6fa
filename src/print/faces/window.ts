// The window that the usual face shows its art through, as styles/cards/card-types.css cuts it. Lengths are in em.
import type { Card, Easel } from "../card.ts";
import { mix } from "../colors.ts";
import { centerOf, clipped, outline, path, polyline, type Rect, rounded, type Shape } from "../shapes.ts";
import { drawArt } from "./paints.ts";

const TOOTH = 2;

function cutOf(shape: NonNullable<Card["art"]["shape"]>, area: Rect): string {
  const { x, y, width, height } = area;
  const [right, bottom] = [x + width, y + height];
  if (shape === "round") {
    const [middle, level] = centerOf(area).map(rounded);
    const [across = 0, down] = [width * 0.53, height * 0.59].map(rounded);
    const arc = (sign: number): string => `a${across} ${down} 0 0 1 ${sign * 2 * across} 0`;
    return `M${middle} ${level}m${-across} 0${arc(1)}${arc(-1)}Z`;
  }
  if (shape === "pointed") {
    const shoulder = bottom - height * 0.34;
    const [left, top] = [x - 1, y - 1];
    return `${polyline([
      [left, top],
      [right + 1, top],
      [right + 1, shoulder],
      [right, shoulder],
      [right - width * 0.42, bottom],
      [x + width * 0.42, bottom],
      [x, shoulder],
      [left, shoulder],
    ])}Z`;
  }
  const steps = Array.from({ length: Math.ceil((2 * width) / TOOTH) + 1 }, (_, index) => index);
  const edge = (level: number, depth: number): [number, number][] =>
    steps.map((step) => [x + (step * TOOTH) / 2, level + (step % 2) * depth]);
  return `${polyline([...edge(y, TOOTH / 2), ...edge(bottom, -TOOTH / 2).reverse()])}Z`;
}

export function drawWindow(easel: Easel, card: Card, area: Rect, metal: string): Shape {
  const { shape, color } = card.art;
  const whole = outline(area, 0.5, 0);
  if (shape === undefined) return drawArt(easel, card, area, whole);
  const cut = cutOf(shape, area);
  const mat = mix(color, 0.22, "#0d0a12");
  return clipped(whole, [
    path(whole, { fill: mat, role: "decor" }),
    drawArt(easel, card, area, cut),
    path(cut, { stroke: shape === "torn" ? mat : metal, strokeWidth: 0.12 }),
  ]);
}
