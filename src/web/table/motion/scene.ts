import { centerOf, type Point } from "./geometry.ts";

/** Where and how an element was drawn. It stays true after the element has left the page. */
export interface Pose {
  readonly element: HTMLElement;
  readonly center: Point;
  readonly width: number;
  readonly fontSize: string;
  readonly rotate: string;
  readonly scale: string;
  readonly facing: string;
  readonly stature: string;
}

export interface Scene {
  /** By the keys of a frame. */
  readonly poses: ReadonlyMap<number, Pose>;
  /** The middle of each zone that is drawn, by its anchor. */
  readonly anchors: ReadonlyMap<string, Point>;
}

export const EMPTY_SCENE: Scene = { poses: new Map(), anchors: new Map() };

export function readScene(root: HTMLElement): Scene {
  const poses = new Map<number, Pose>();
  for (const element of root.querySelectorAll<HTMLElement>(":is(.board, .header, .run-bar, .screens) [data-key]")) {
    // A spotlight follows the animation by itself.
    if (element.closest(".spotlight") !== null) continue;
    const style = getComputedStyle(element);
    const { fontSize, rotate, scale } = style;
    const [facing, stature] = [style.getPropertyValue("--facing"), style.getPropertyValue("--stature")];
    poses.set(Number(element.dataset.key), {
      element,
      center: centerOf(element),
      width: element.offsetWidth,
      fontSize,
      rotate,
      scale,
      facing,
      stature,
    });
  }
  const anchored = [...root.querySelectorAll<HTMLElement>("[data-anchor]")];
  return { poses, anchors: new Map(anchored.map((element) => [element.dataset.anchor ?? "", centerOf(element)])) };
}
