// Entities entering and leaving the widgets that are drawn as far as the animation has got: spotlights, tricks and tallies.
// Each of these runs just before the widget is drawn again, so what is leaving is still on the page.
import type { GameEvent, ZoneRef } from "../../../engine/view.types.ts";
import type { Kit } from "../kit.ts";
import { anchorOf, followsAnimation } from "../layout/placement.ts";
import { centerOf, shift } from "./geometry.ts";
import { prop, type Stage } from "./stage.ts";

type Passage = Extract<GameEvent, { type: "move" | "create" | "remove" }>;

export function anchored(zone: ZoneRef): HTMLElement | null {
  return document.querySelector(`[data-anchor="${CSS.escape(anchorOf(zone))}"]`);
}

function copyOf(element: Element): HTMLElement {
  const ghost = prop("ghost");
  ghost.append(element.cloneNode(true));
  ghost.style.fontSize = getComputedStyle(element).fontSize;
  return ghost;
}

/** The card is turned over on its way from where it was. */
function turnUp(stage: Stage, spotlight: HTMLElement, origin: HTMLElement | null): void {
  const translate = shift(centerOf(spotlight), centerOf(origin ?? spotlight));
  const keyframes = [
    { translate, scale: 0.2, transform: "perspective(60em) rotateY(-180deg)" },
    { translate: "0 0", scale: 1, transform: "perspective(60em) rotateY(0deg)" },
  ];
  stage.animate(spotlight, keyframes, 0, 1);
}

function sendOff(stage: Stage, card: Element, destination: HTMLElement | null): void {
  const center = centerOf(card);
  const gone: Keyframe = destination
    ? { translate: shift(center, centerOf(destination)), scale: 0.15, rotate: "-25deg", opacity: 0.3 }
    : { translate: "0 -6em", scale: 1.08, opacity: 0, filter: "brightness(1.8)" };
  stage.show(copyOf(card), center, [{ easing: "ease-in" }, gone], 0, 1);
}

function blowAway(stage: Stage, token: Element): void {
  const gone = {
    translate: `${40 + Math.random() * 110}px ${-50 - Math.random() * 90}px`,
    rotate: "70deg",
    opacity: 0,
  };
  stage.show(copyOf(token), centerOf(token), [{ easing: "ease-out" }, { opacity: 1, offset: 0.6 }, gone], 0, 2);
}

export function showPassage({ layout }: Kit, stage: Stage, event: Passage): void {
  const from = event.type === "create" ? null : anchored(event.from);
  const to = event.type === "remove" ? null : anchored(event.to);
  if (event.type !== "create" && followsAnimation(layout.zone(event.from.zone).widget)) {
    const card = from?.querySelector(`[data-id="${event.type === "move" ? event.was : event.entity.id}"] .card`);
    if (card) sendOff(stage, card, to);
  }
  if (to?.matches(".spotlight")) turnUp(stage, to, from);
  if (to?.matches(".trick") && from) {
    stage.animate(to, [{ offset: 0, translate: shift(centerOf(to), centerOf(from)), rotate: "-20deg" }], 0, 1.4);
  }
  if (event.type === "remove") {
    const definition = CSS.escape(event.entity.definition ?? "");
    const token = from?.closest(".tally")?.querySelector(`[data-definition="${definition}"] .chip`);
    if (token) blowAway(stage, token);
  }
}
