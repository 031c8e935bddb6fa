// One action as it is being shown, and the elements that stand for its entities.
import type { Argument } from "../../../engine/view.types.ts";
import type { Change } from "./flights.ts";
import type { Stage } from "./stage.ts";

export interface Performance extends Change {
  readonly stage: Stage;
  readonly ghosts: ReadonlyMap<number, HTMLElement>;
  /** When each number rose from an element, so that the next does not hide it. */
  readonly floated: Map<Element, number[]>;
}

/** The icons that stand for a stat of an entity or, with no stat, its flock. */
export function iconsOf(argument: Argument, stat?: string): HTMLElement | undefined {
  if (argument === null || typeof argument === "number") return undefined;
  const which = stat === undefined ? ".flock" : `[data-stat="${CSS.escape(stat)}"]`;
  return document.querySelector<HTMLElement>(`${which}[data-holder="${argument.id}"]`) ?? undefined;
}

export function elementOf({ frame, after, ghosts }: Performance, argument: Argument): HTMLElement | undefined {
  if (argument === null || typeof argument === "number" || argument.id === undefined) return undefined;
  const key = frame.keys.get(argument.id);
  return key === undefined ? undefined : (after.poses.get(key)?.element ?? ghosts.get(key));
}

export function bodyOf(element: HTMLElement): Element {
  return element.querySelector(".figure-body, .card, .tokens") ?? element;
}
