// Text as the outlines of its letters, where no font can be embedded.
import type { Span } from "../fonts.ts";
import { type Group, path, SLANT, type TextShape } from "../shapes.ts";

const known = new WeakMap<Span, string>();

/** In the font's own units, with y upward. */
function lettersOf({ text, file }: Span): string {
  const { glyphs, positions } = file.layout(text);
  let pen = 0;
  const letters = glyphs.map((glyph, index) => {
    const { xAdvance = 0, xOffset = 0, yOffset = 0 } = positions[index] ?? {};
    pen += xAdvance;
    return glyph.path.translate(pen - xAdvance + xOffset, yOffset).toSVG();
  });
  return letters.join("");
}

export function outlined(span: Span, { font, size, x, y, color }: TextShape): Group {
  const { file, start } = span;
  const d = known.get(span) ?? lettersOf(span);
  known.set(span, d);
  const scale = size / file.unitsPerEm;
  return {
    type: "group",
    matrix: [scale, 0, font.italic ? scale * SLANT : 0, -scale, x + start * size, y],
    shapes: d === "" ? [] : [path(d, { fill: color })],
  };
}
