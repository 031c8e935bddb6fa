// What a card or a page is made of. Lengths are in mm, from the top left. Colours are hex.

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Rect extends Size {
  readonly x: number;
  readonly y: number;
}

type Point = readonly [number, number];
export type Stops = readonly (readonly [offset: number, color: string])[];

export type Gradient =
  | { readonly type: "linear"; readonly from: Point; readonly to: Point; readonly stops: Stops }
  | { readonly type: "radial"; readonly center: Point; readonly radius: number; readonly stops: Stops };

export interface Font {
  /** `text`, `display`, or one of the theme's. */
  readonly family: string;
  readonly weight: 400 | 600 | 700 | 800 | 900;
  readonly italic?: boolean;
}

export interface PathShape {
  readonly type: "path";
  readonly d: string;
  readonly fill?: string | Gradient;
  readonly stroke?: string;
  readonly strokeWidth?: number;
  readonly opacity?: number;
  /** To save ink, decor is left out, a panel is an outline, and a figure is pale. */
  readonly role?: "decor" | "panel" | "figure";
}

export interface TextShape {
  readonly type: "text";
  readonly text: string;
  readonly x: number;
  /** Its baseline. */
  readonly y: number;
  readonly font: Font;
  readonly size: number;
  readonly color: string;
}

export interface ImageShape {
  readonly type: "image";
  /** In the game's folder. */
  readonly file: string;
  readonly rect: Rect;
  readonly fit: "cover" | "contain";
  readonly opacity?: number;
  readonly role?: "decor";
}

export interface Group {
  readonly type: "group";
  readonly shapes: readonly Shape[];
  readonly matrix?: readonly [number, number, number, number, number, number];
  /** A path, in the group's own coordinates. */
  readonly clip?: string;
}

export type Shape = PathShape | TextShape | ImageShape | Group;

export interface Drawing extends Size {
  readonly shapes: readonly Shape[];
}

/** In mm. */
export const POINT = 25.4 / 72;
/** Every card is drawn this far past its edge, and then cut to the bleed that is asked for. */
export const MOST_BLEED = 6;
/** How far italic type leans. */
export const SLANT = 0.25;
/** The side of the square that an icon is drawn in. */
const ICON_GRID = 512;

export function rounded(value: number): number {
  return Math.round(value * 1000) / 1000;
}

export function rect(x: number, y: number, width: number, height: number): Rect {
  return { x, y, width, height };
}

/** A negative margin makes it larger. */
export function inset({ x, y, width, height }: Rect, across: number, down = across): Rect {
  return rect(x + across, y + down, width - 2 * across, height - 2 * down);
}

export function squareAt(x: number, y: number, side: number): Rect {
  return rect(x - side / 2, y - side / 2, side, side);
}

export function centerOf({ x, y, width, height }: Rect): Point {
  return [x + width / 2, y + height / 2];
}

export function polyline(points: readonly Point[]): string {
  return points.map(([x, y], index) => `${index === 0 ? "M" : "L"}${rounded(x)} ${rounded(y)}`).join("");
}

/** A rectangle, with a radius for its top corners and one for its bottom corners. */
export function outline({ x, y, width, height }: Rect, top = 0, bottom = top): string {
  const [upper = 0, lower = 0] = [top, bottom].map((radius) => Math.max(0, Math.min(radius, width / 2, height / 2)));
  const at = (left: number, down: number): string => `${rounded(x + left)} ${rounded(y + down)}`;
  const turn = (radius: number, to: string): string =>
    radius === 0 ? "" : `A${rounded(radius)} ${rounded(radius)} 0 0 1 ${to}`;
  return [
    `M${at(upper, 0)}L${at(width - upper, 0)}${turn(upper, at(width, upper))}`,
    `L${at(width, height - lower)}${turn(lower, at(width - lower, height))}`,
    `L${at(lower, height)}${turn(lower, at(0, height - lower))}`,
    `L${at(0, upper)}${turn(upper, at(upper, 0))}Z`,
  ].join("");
}

export function path(d: string, style: Omit<PathShape, "type" | "d">): PathShape {
  return { type: "path", d, ...style };
}

export function downward({ x, y, height }: Rect, ...colors: string[]): Gradient {
  const stops = colors.map((color, index) => [index / (colors.length - 1), color] as const);
  return { type: "linear", from: [x, y], to: [x, y + height], stops };
}

export function placed(shapes: readonly Shape[], x: number, y: number, scale = 1): Group {
  return { type: "group", matrix: [scale, 0, 0, scale, x, y], shapes };
}

export function clipped(clip: string, shapes: readonly Shape[]): Group {
  return { type: "group", clip, shapes };
}

/** Shapes on an icon's grid, as large as fits in the middle of a rectangle. */
export function fitted(shapes: readonly Shape[], area: Rect, grid = ICON_GRID): Group {
  const side = Math.min(area.width, area.height);
  const { x, y } = squareAt(...centerOf(area), side);
  return placed(shapes, x, y, side / grid);
}

export function icon(d: string, area: Rect, fill: string): Group {
  return fitted([path(d, { fill })], area);
}

/** All but the groups. */
export function leaves(shapes: readonly Shape[]): Exclude<Shape, Group>[] {
  return shapes.flatMap((shape) => (shape.type === "group" ? leaves(shape.shapes) : shape));
}

/** With `bleed` mm around it, or else cut out with round corners. */
export function cutOut({ width, height, shapes }: Drawing, bleed: number, radius = 0): Drawing {
  const kept = clipped(outline(inset(rect(0, 0, width, height), -bleed), bleed > 0 ? 0 : radius), shapes);
  return { width: width + 2 * bleed, height: height + 2 * bleed, shapes: [placed([kept], bleed, bleed)] };
}

/** The radius of a card's corners. */
export function cornerOf({ width, height }: Size): number {
  return Math.min(width, height) * 0.055;
}
