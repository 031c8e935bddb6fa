// Shapes as a tree of SVG elements. Text from a game is only ever an element's text, never its markup.
import { type Drawing, type Gradient, rounded, type Shape, type TextShape } from "../shapes.ts";

export interface Element {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string | number | undefined>>;
  readonly children: readonly Element[] | string;
}

export interface Medium {
  /** Starts every id, since several cards may share a page. */
  readonly prefix: string;
  /** An element, or the shapes to draw in its place. */
  text(shape: TextShape): Element | Shape[];
  /** The address of a picture in the game's folder. */
  picture(file: string): string | undefined;
}

export function element(tag: string, attributes: Element["attributes"], children: Element["children"] = []): Element {
  return { tag, attributes, children };
}

function gradient(id: string, paint: Gradient): Element {
  const stops = paint.stops.map(([offset, color]) => element("stop", { offset, "stop-color": color }));
  const common = { id, gradientUnits: "userSpaceOnUse" };
  if (paint.type === "radial")
    return element("radialGradient", { ...common, cx: paint.center[0], cy: paint.center[1], r: paint.radius }, stops);
  const [[x1, y1], [x2, y2]] = [paint.from, paint.to];
  return element("linearGradient", { ...common, x1, y1, x2, y2 }, stops);
}

export function toElements(shapes: readonly Shape[], medium: Medium): Element[] {
  const definitions: Element[] = [];
  const define = (make: (id: string) => Element): string => {
    const id = `${medium.prefix}${definitions.length}`;
    definitions.push(make(id));
    return `url(#${id})`;
  };
  const convert = (shape: Shape): Element | Element[] => {
    switch (shape.type) {
      case "text": {
        const drawn = medium.text(shape);
        return Array.isArray(drawn) ? drawn.flatMap(convert) : drawn;
      }
      case "image": {
        const href = medium.picture(shape.file);
        const preserveAspectRatio = `xMidYMid ${shape.fit === "cover" ? "slice" : "meet"}`;
        return href ? element("image", { ...shape.rect, href, preserveAspectRatio, opacity: shape.opacity }) : [];
      }
      case "group": {
        const { matrix, clip } = shape;
        const clipPath = clip && define((id) => element("clipPath", { id }, [element("path", { d: clip })]));
        return element(
          "g",
          { transform: matrix && `matrix(${matrix.join(" ")})`, "clip-path": clipPath },
          shape.shapes.flatMap(convert),
        );
      }
      default: {
        const { d, fill = "none", stroke, strokeWidth, opacity } = shape;
        const paint = typeof fill === "string" ? fill : define((id) => gradient(id, fill));
        const line = stroke && { stroke, "stroke-width": strokeWidth, "stroke-linejoin": "round" };
        return element("path", { d, fill: paint, opacity, ...line });
      }
    }
  };
  const body = shapes.flatMap(convert);
  return [element("defs", {}, definitions), ...body];
}

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function markup({ tag, attributes, children }: Element): string {
  const written = Object.entries(attributes).map(([name, value]) =>
    value === undefined ? "" : ` ${name}="${typeof value === "number" ? rounded(value) : escaped(value)}"`,
  );
  return `<${tag}${written.join("")}>${typeof children === "string" ? escaped(children) : children.map(markup).join("")}</${tag}>`;
}

/** A file that shows the drawing at this many pixels. */
export function toSvg(drawing: Drawing, width: number, height: number, medium: Medium): string {
  const viewBox = `0 0 ${drawing.width} ${drawing.height}`;
  const attributes = { xmlns: "http://www.w3.org/2000/svg", width, height, viewBox, preserveAspectRatio: "none" };
  return markup(element("svg", attributes, toElements(drawing.shapes, medium)));
}
