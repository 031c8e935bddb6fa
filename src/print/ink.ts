// The same card on bare paper: grounds go, panels become outlines, and what was light on dark turns dark.
import { BLACK, isLight, mix, WHITE } from "./colors.ts";
import type { PathShape, Shape } from "./shapes.ts";

/** In mm. */
const LINE = 0.25;

function darkened(color: string): string {
  return isLight(color) ? mix(color, 0.25, BLACK) : color;
}

function colorOf(fill: PathShape["fill"] = BLACK): string {
  return typeof fill === "string" ? fill : (fill.stops.at(-1)?.[1] ?? BLACK);
}

function lightPath(shape: PathShape, scale: number): PathShape {
  const { d, fill, stroke, role } = shape;
  const color = colorOf(fill);
  const line = { type: "path", d, strokeWidth: LINE / scale } as const;
  if (role === "panel") return { ...line, fill: WHITE, stroke: mix(color, 0.6, "#444444") };
  if (role === "figure") return { ...line, fill: mix(color, 0.25, WHITE), stroke: mix(color, 0.55, BLACK) };
  return { ...shape, ...(fill && { fill: darkened(color) }), ...(stroke && { stroke: darkened(stroke) }) };
}

export function savingInk(shapes: readonly Shape[], scale = 1): Shape[] {
  return shapes.flatMap((shape): Shape | [] => {
    switch (shape.type) {
      case "group":
        return { ...shape, shapes: savingInk(shape.shapes, scale * Math.abs(shape.matrix?.[0] ?? 1)) };
      case "text":
        return { ...shape, color: darkened(shape.color) };
      case "image":
        return shape.role === "decor" ? [] : { ...shape, opacity: 0.35 };
      default:
        return shape.role === "decor" ? [] : lightPath(shape, scale);
    }
  });
}
