import type { Face } from "../../lang/table/face-schema.ts";
import type { Easel } from "../card.ts";
import { POINT, type Rect, type Shape } from "../shapes.ts";
import { type Run, type Setting, setText } from "../text.ts";

/** In points. Smaller type cannot be read on a card. */
const LEAST_TYPE = 6;

/** Draws one card, and notes the boxes whose text does not fit. */
export interface Pen extends Easel {
  readonly face: Face;
  readonly overflows: string[];
  write(box: string, runs: readonly Run[], area: Rect, setting: Omit<Setting, "least">): Shape[];
}

/** `unit` is the length in mm of the units that it is given. */
export function createPen(easel: Easel, face: Face, overflows: string[], unit = 1): Pen {
  return {
    ...easel,
    face,
    overflows,
    write(box, runs, area, setting): Shape[] {
      const { shapes, fits } = setText(easel.measure, runs, area, { ...setting, least: (LEAST_TYPE * POINT) / unit });
      if (!fits) overflows.push(box);
      return shapes;
    },
  };
}
