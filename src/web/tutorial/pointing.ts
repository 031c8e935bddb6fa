// Where on the page a tip's subject is, and where the tip can stand without hiding it.
import type { View } from "../../engine/view.types.ts";
import type { Tip } from "../../lang/tutorial/tips.ts";
import { ownPlayer } from "../match/entities.ts";
import { actionStep } from "../table/choosing/routes.ts";
import { anchorOf } from "../table/layout/placement.ts";

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

const GAP = 18;
const MARGIN = 8;

/** The player's own comes first. */
function selectorsFor({ what, name }: NonNullable<Tip["target"]>, view: View): string[] {
  const having = (attribute: string, value: string): string => `[data-${attribute}="${CSS.escape(value)}"]`;
  const holder = ownPlayer(view)?.id ?? 0;
  if (what === "action") return [having("step", actionStep(name).key)];
  if (what === "stat") return [`${having("step", `entity:${holder}`)} ${having("stat", name)}`, having("stat", name)];
  return [
    having("anchor", anchorOf({ zone: name, holder })),
    `[data-anchor$="/${CSS.escape(name)}"]`,
    having("zone", name),
  ];
}

function onScreen({ left, top, right, bottom }: Box): Box | undefined {
  const box = {
    left: Math.max(left, 0),
    top: Math.max(top, 0),
    right: Math.min(right, innerWidth),
    bottom: Math.min(bottom, innerHeight),
  };
  return box.right > box.left && box.bottom > box.top ? box : undefined;
}

/** A list often fills its whole place, so it is measured by what it holds. */
function boxOf(element: Element): Box | undefined {
  const parts = element.matches("ul, ol") && element.children.length > 0 ? [...element.children] : [element];
  const boxes = parts.map((part) => part.getBoundingClientRect());
  const side = (name: keyof Box): number[] => boxes.map((box) => box[name]);
  return onScreen({
    left: Math.min(...side("left")),
    top: Math.min(...side("top")),
    right: Math.max(...side("right")),
    bottom: Math.max(...side("bottom")),
  });
}

/** Undefined while it is not drawn, or is covered by a choice. */
export function findTarget(target: NonNullable<Tip["target"]>, view: View): Box | undefined {
  const elements = selectorsFor(target, view).flatMap((selector) => [
    ...document.querySelectorAll(`.table ${selector}`),
  ]);
  return elements
    .filter((element) => element.closest("[inert]") === null)
    .map(boxOf)
    .find(Boolean);
}

function overlap(one: Box, other: Box): number {
  const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
  return Math.max(across, 0) * Math.max(Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top), 0);
}

/** Beside its target, on the side where it hides least of what can be picked. With no target, at the top or the bottom. */
export function placeTip(width: number, height: number, target: Box | undefined): { left: number; top: number } {
  const header = document.querySelector(".table .header")?.getBoundingClientRect().bottom ?? 0;
  const { left, top, right, bottom } = target ?? { left: 0, right: innerWidth, top: header, bottom: header };
  const [middle, level] = [(left + right - width) / 2, (top + bottom - height) / 2];
  const wishes = [
    [middle, top - GAP - height],
    [middle, bottom + GAP],
    [right + GAP, level],
    [left - GAP - width, level],
    [middle, header],
    [middle, innerHeight],
  ] as const;
  const within = (value: number, least: number, most: number): number => Math.max(least, Math.min(value, most));
  const pickable = [...document.querySelectorAll(".table [data-state=ready]")]
    .filter((element) => element.closest("[inert]") === null)
    .map((element) => element.getBoundingClientRect());
  const places = wishes.map(([x, y], index) => {
    const place = {
      left: within(x, MARGIN, innerWidth - width - MARGIN),
      top: within(y, header + MARGIN, innerHeight - height - MARGIN),
    };
    const box = { ...place, right: place.left + width, bottom: place.top + height };
    const hidden = pickable.reduce((sum, each) => sum + overlap(box, each), target ? 4 * overlap(box, target) : 0);
    // Far from its target only where that is clearly better.
    return { place, cost: hidden + (index > 3 ? (width * height) / 5 : 0) };
  });
  return places.reduce((best, each) => (each.cost < best.cost ? each : best)).place;
}
