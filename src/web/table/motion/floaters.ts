// Numbers that rise from what has changed.
import type { GameEvent, StatChange } from "../../../engine/view.types.ts";
import { safeColor } from "../../ui/theme.ts";
import type { StatWidget } from "../layout/layout.ts";
import { scoreSteps } from "../scoring/steps.ts";
import { showHit, showWard } from "./blows.ts";
import { centerOf } from "./geometry.ts";
import { bodyOf, elementOf, iconsOf, type Performance } from "./performance.ts";
import { prop } from "./stage.ts";

const SHAKE: Keyframe[] = [0, -14, 11, -8, 5, 0].map((x, index) => ({
  translate: `${x}px 0`,
  filter: index === 1 ? "brightness(2.6)" : "none",
}));

/** No number floats from these: they are not drawn, or they show a change by themselves. */
const UNNUMBERED: readonly StatWidget[] = ["hidden", "orb", "mark", "icons"];

const FLOATER_HEIGHT = 40;

export function showStat(performance: Performance, change: StatChange): void {
  const { kit, stage, frame } = performance;
  const { entity, stat } = change;
  // Marked damage that rises is a bar that falls.
  const marked = change.to > change.from && kit.rules.stats.some(({ id }) => kit.layout.stat(id).less === stat);
  const [from, to] = marked ? [change.to, change.from] : [change.from, change.to];
  const element = iconsOf(entity, stat) ?? elementOf(performance, entity);
  const widget = marked ? "bar" : kit.layout.stat(stat).widget;
  if (element === undefined || UNNUMBERED.includes(widget) || from === to) return;
  // A figure that has only just come is being set up, and one that is out of sight shows nothing.
  const key = frame.keys.get(entity.id) ?? -1;
  if (
    element.matches(".figures *") &&
    (!performance.before.poses.has(key) || !element.checkVisibility({ visibilityProperty: true }))
  )
    return;
  // Setting up a match changes numbers too, but nobody was hit or healed.
  if (frame.serial === 0) return;
  if (element.classList.contains("ghost")) {
    const meter = element.querySelector<HTMLElement>(`[data-stat="${CSS.escape(stat)}"]`);
    meter?.style.setProperty("--value", String(to));
    meter?.querySelector("[data-value]")?.replaceChildren(String(to));
  }
  const hit = widget === "bar" && to < from;
  if (hit) stage.animate(bodyOf(element), SHAKE, 0, 1.5);
  const number = prop(hit ? "floater hit" : "floater", `${to > from ? "+" : "−"}${kit.number(Math.abs(to - from))}`);
  if (widget !== "bar" && element.dataset.holder === undefined)
    number.append(prop("floater-name", kit.wording.name("stat", stat)));
  const color = safeColor(kit.look("stat", stat).color);
  if (color !== undefined && (widget !== "bar" || hit)) number.style.setProperty("--stat", color);
  const body = bodyOf(element);
  if (body.matches(".figure-body") && hit) showHit(stage, body);
  if (body.matches(".figure-body") && widget === "shield" && to > 0) showWard(stage, body, color);
  const now = Date.now();
  const recent = (performance.floated.get(element) ?? []).filter((at) => now - at < stage.step * 2);
  performance.floated.set(element, [...recent, now]);
  const { x, y } = centerOf(body);
  const drift = (Math.random() - 0.5) * 90;
  const keyframes = [
    { opacity: 0, scale: 0.4, translate: "0 0", easing: "ease-out" },
    { opacity: 1, scale: 1.15, translate: `${drift * 0.4}px -30px`, offset: 0.15 },
    { opacity: 1, scale: 1, offset: 0.7 },
    { opacity: 0, scale: 0.9, translate: `${drift}px -95px` },
  ];
  stage.show(number, { x, y: y + (recent.length % 3) * FLOATER_HEIGHT }, keyframes, 0, 4);
}

/** A step of a score is shown on the card that caused it. */
export function showStep(performance: Performance, event: GameEvent): void {
  const { kit, stage, frame } = performance;
  const factors = kit.rules.about.table.scoreboard?.factors;
  const step = factors && scoreSteps(factors, frame.events).find(({ change }) => change === event);
  const element = step?.cause && elementOf(performance, step.cause);
  if (step === undefined || element === undefined) return;
  const label = prop("floater step", kit.wording.event(step.verb, frame.view.seat)?.replace(/\.$/, ""));
  const color = safeColor(kit.look("stat", step.change.stat).color);
  if (color !== undefined) label.style.setProperty("--stat", color);
  stage.animate(bodyOf(element), [{ scale: 1.16, rotate: "-4deg", offset: 0.35 }], 0, 1);
  const keyframes = [
    { opacity: 0, scale: 0.5 },
    { opacity: 1, scale: 1, translate: "0 -24px", offset: 0.15 },
    { opacity: 1, offset: 0.7 },
    { opacity: 0, translate: "0 -60px" },
  ];
  stage.show(label, centerOf(element), keyframes, 0, 2);
}
