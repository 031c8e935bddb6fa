import { createElement, type ReactNode, use, useId, useMemo } from "react";
import { createEasel, type Easel } from "../../../print/card.ts";
import { type Element, element, toElements } from "../../../print/output/svg.ts";
import { cornerOf, cutOut, type Drawing } from "../../../print/shapes.ts";
import { mediaUrl } from "../../game-files.ts";
import { IconsContext } from "../../ui/icon.tsx";
import { type Kit, useKit } from "../kit.ts";
import { loadPageFonts, type PageFonts } from "./page-fonts.ts";

const easels = new WeakMap<Kit, { readonly inputs: readonly unknown[]; readonly easel: Easel }>();

function usePageFonts(): PageFonts {
  const { siteId, layout } = useKit();
  const urls = Object.entries(layout.theme.fonts ?? {}).map(([name, path]) => [name, mediaUrl(siteId, path)]);
  return use(loadPageFonts(JSON.stringify(Object.fromEntries(urls))));
}

/** All the cards of a kit share one. It suspends until the fonts have come. */
export function useEasel(): Easel {
  const [kit, icons, { measure }] = [useKit(), use(IconsContext), usePageFonts()];
  const inputs = [icons, measure];
  const known = easels.get(kit);
  if (known?.inputs.every((input, index) => input === inputs[index])) return known.easel;
  const easel = createEasel(kit.rules, kit.wording, icons, measure);
  easels.set(kit, { inputs, easel });
  return easel;
}

function toReact({ tag, attributes: { font, ...attributes }, children }: Element, key: number): ReactNode {
  const camelCase = (name: string): string => name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
  const props = Object.fromEntries(Object.entries(attributes).map(([name, value]) => [camelCase(name), value]));
  const style = font === undefined ? undefined : { font, whiteSpace: "pre" };
  return createElement(tag, { ...props, key, style }, typeof children === "string" ? children : children.map(toReact));
}

/** A card, cut out with round corners. Whatever holds it says what it is. */
export function CardDrawing({ drawing }: { readonly drawing: Drawing }): ReactNode {
  const [{ siteId }, { css }, prefix] = [useKit(), usePageFonts(), useId()];
  const content = useMemo(
    () =>
      toElements(cutOut(drawing, 0, cornerOf(drawing)).shapes, {
        prefix,
        picture: (file) => mediaUrl(siteId, file),
        text: ({ text, x, y, font, size, color }) =>
          element("text", { x, y, fill: color, font: css(font, size) }, text),
      }).map(toReact),
    [drawing, prefix, siteId, css],
  );
  return (
    <svg
      className="drawing"
      viewBox={`0 0 ${drawing.width} ${drawing.height}`}
      textRendering="geometricPrecision"
      aria-hidden="true"
    >
      {content}
    </svg>
  );
}
