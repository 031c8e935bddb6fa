export interface Point {
  readonly x: number;
  readonly y: number;
}

export function centerOf(element: Element): Point {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/** The CSS `translate` that carries something from one point to another. */
export function shift(from: Point, to: Point): string {
  return `${to.x - from.x}px ${to.y - from.y}px`;
}
