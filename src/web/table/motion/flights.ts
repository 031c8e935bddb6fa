// Entities on their way between zones.
import type { ZoneRef } from "../../../engine/view.types.ts";
import type { Frame } from "../../match/frame.ts";
import type { Kit } from "../kit.ts";
import { PASSING_ZONES } from "../layout/layout.ts";
import { anchorOf, followsAnimation } from "../layout/placement.ts";
import { showDeath } from "./blows.ts";
import { type Point, shift } from "./geometry.ts";
import type { Pose, Scene } from "./scene.ts";
import { ghostOf, prop, type Stage } from "./stage.ts";
import type { Beat } from "./timeline.ts";

/** One change of zone. A new entity comes from nowhere, and a removed one goes nowhere. */
interface Leg {
  readonly at: number;
  readonly from?: ZoneRef;
  readonly to?: ZoneRef;
}

export interface Change {
  readonly kit: Kit;
  readonly frame: Frame;
  readonly before: Scene;
  readonly after: Scene;
}

const FLIGHT_STEPS = 1.4;
const MOST_UNSEEN_FLIGHTS = 12;

function journeysOf(frame: Frame, beats: readonly Beat[]): Map<number, Leg[]> {
  const journeys = new Map<number, Leg[]>();
  for (const { at, event } of beats) {
    if (event.type !== "move" && event.type !== "create" && event.type !== "remove") continue;
    const key = frame.keys.get(event.entity.id);
    const leg = {
      at,
      from: event.type === "create" ? undefined : event.from,
      to: event.type === "remove" ? undefined : event.to,
    };
    if (key !== undefined) journeys.set(key, [...(journeys.get(key) ?? []), leg]);
  }
  return journeys;
}

function pointOf({ before, after }: Change, zone: ZoneRef | undefined): Point | undefined {
  return zone && (after.anchors.get(anchorOf(zone)) ?? before.anchors.get(anchorOf(zone)));
}

function arrive(
  stage: Stage,
  { element, center }: Pose,
  origin: Point | undefined,
  at: number,
  wasShown: boolean,
): void {
  const start = { offset: 0, translate: shift(center, origin ?? center) };
  const keyframes = wasShown
    ? [start]
    : [
        { ...start, scale: origin ? 0.3 : 0.8, opacity: 0 },
        { offset: 0.4, opacity: 1 },
      ];
  stage.animate(element, keyframes, at, FLIGHT_STEPS, { fill: "backwards" });
}

/** It stays as it was until its moment, pauses in the middle if it is being played, and then leaves. */
function depart(stage: Stage, change: Change, pose: Pose, legs: readonly Leg[]): HTMLElement {
  const ghost = ghostOf(pose);
  const [first, second] = legs;
  const played = first?.to !== undefined && PASSING_ZONES.includes(first.to.zone);
  const last = played ? second : first;
  const destination = pointOf(change, last?.to);
  const gone: Keyframe = destination
    ? { translate: shift(pose.center, destination), scale: 0.25, rotate: "25deg", opacity: 0.2 }
    : { opacity: 0, filter: "brightness(3) blur(6px)" };
  if (!played && !destination && ghost.querySelector(".figure")) {
    showDeath(stage, ghost, pose.center, pose.width, last?.at ?? 0);
    return ghost;
  }
  if (!played) {
    stage.show(ghost, pose.center, [{ easing: "ease-in" }, gone], last?.at ?? 0, destination ? FLIGHT_STEPS : 2);
    return ghost;
  }
  const middle = {
    translate: shift(pose.center, { x: innerWidth / 2, y: innerHeight * 0.42 }),
    rotate: "0deg",
    scale: 1.1,
    opacity: 1,
  };
  const stay = Math.max(((second?.at ?? 0) - first.at) / stage.step, 1.6);
  const steps = stay + FLIGHT_STEPS;
  const keyframes = [
    { easing: "ease-out" },
    { ...middle, offset: 0.8 / steps },
    { ...middle, offset: stay / steps, easing: "ease-in" },
    { ...middle, ...gone },
  ];
  stage.show(ghost, pose.center, keyframes, first.at, steps);
  return ghost;
}

function flyUnseen(stage: Stage, from: Point, to: Point, at: number): void {
  const crest = { x: (from.x + to.x) / 2, y: Math.min(from.y, to.y) - 90 };
  const keyframes = [
    { opacity: 0, translate: "0 0" },
    { opacity: 1, translate: shift(from, crest), rotate: "-90deg" },
    { opacity: 0.3, translate: shift(from, to), rotate: "-180deg" },
  ];
  stage.show(prop("card back flying"), from, keyframes, at, FLIGHT_STEPS * 1.2);
}

/** Figures keep their places until one of them comes or goes, and then close up. */
function closeRanks(stage: Stage, { kit, before, after }: Change, journeys: ReadonlyMap<number, Leg[]>): void {
  const isStage = (zone: ZoneRef | undefined): boolean =>
    zone !== undefined && kit.layout.zone(zone.zone).widget === "figures";
  const leg = [...journeys.values()].flat().find(({ from, to }) => isStage(from) || isStage(to));
  if (leg === undefined) return;
  for (const [key, is] of after.poses) {
    const was = before.poses.get(key);
    if (was === undefined || journeys.has(key) || !is.element.matches(".figures .piece")) continue;
    const start = { offset: 0, translate: shift(is.center, was.center), scale: was.width / is.width };
    const at = leg.at + (isStage(leg.from) ? stage.step * FLIGHT_STEPS : 0);
    stage.animate(is.element, [start], at, FLIGHT_STEPS, { fill: "backwards" });
  }
}

/** Starts every flight of an action. Returns the stand-ins for the pieces that are gone, by key. */
export function launchFlights(stage: Stage, change: Change, beats: readonly Beat[]): Map<number, HTMLElement> {
  const { kit, frame, before, after } = change;
  const isLit = (zone: ZoneRef | undefined): boolean =>
    zone !== undefined && followsAnimation(kit.layout.zone(zone.zone).widget);
  const ghosts = new Map<number, HTMLElement>();
  let unseen = 0;
  const journeys = journeysOf(frame, beats);
  closeRanks(stage, change, journeys);
  for (const [key, legs] of journeys) {
    const [was, is, last] = [before.poses.get(key), after.poses.get(key), legs.at(-1)];
    const intoTrick = legs[0]?.to !== undefined && kit.layout.zone(legs[0].to.zone).widget === "trick";
    if (last === undefined || (intoTrick && is === undefined)) continue;
    if (is !== undefined) arrive(stage, is, was?.center ?? pointOf(change, last.from), last.at, was !== undefined);
    else if (was !== undefined) {
      // What is drawn on a piece that has gone is already part of that piece's ghost.
      const carrier = was.element.parentElement?.closest("[data-key]");
      if (carrier?.isConnected !== false) ghosts.set(key, depart(stage, change, was, legs));
    } else if (!legs.some(({ from, to }) => isLit(from) || isLit(to))) {
      const [from, to] = [pointOf(change, legs[0]?.from), pointOf(change, last.to)];
      if (from && to && unseen++ < MOST_UNSEEN_FLIGHTS) flyUnseen(stage, from, to, last.at);
    }
  }
  return ghosts;
}
