// What is seen at the moment of one event.
import type { Argument, GameEvent, StatChange } from "../../../engine/view.types.ts";
import { safeColor } from "../../ui/theme.ts";
import { chapterOf } from "../chapters.ts";
import { isNamed } from "../descriptions.ts";
import type { StatWidget } from "../layout.ts";
import { stepsOf } from "../scoring/steps.ts";
import { showHit, showTurn, showWard } from "./blows.ts";
import type { Change } from "./flights.ts";
import { centerOf } from "./geometry.ts";
import { anchored, showPassage } from "./passages.ts";
import { prop, type Stage } from "./stage.ts";

export interface Performance extends Change {
  readonly stage: Stage;
  readonly ghosts: ReadonlyMap<number, HTMLElement>;
  /** When each number rose from an element, so that the next does not hide it. */
  readonly floated: Map<Element, number[]>;
}

const SHAKE: Keyframe[] = [0, -14, 11, -8, 5, 0].map((x, index) => ({
  translate: `${x}px 0`,
  filter: index === 1 ? "brightness(2.6)" : "none",
}));

/** No number floats from these: they are not drawn, or they show a change by themselves. */
const UNNUMBERED: readonly StatWidget[] = ["hidden", "orb", "mark", "icons"];

const FLOATER_HEIGHT = 40;

/** Up and out to the right, and in again from the left. */
const SOAR: Keyframe[] = [
  { easing: "ease-in" },
  { translate: "70vw -14vh", opacity: 1, offset: 0.48 },
  { translate: "70vw -14vh", opacity: 0, offset: 0.49 },
  { translate: "-70vw -6vh", opacity: 0, offset: 0.51 },
  { translate: "-70vw -6vh", opacity: 1, offset: 0.52, easing: "ease-out" },
  {},
];

/** The icons that stand for a stat of an entity or, with no stat, its flock. */
function iconsOf(argument: Argument, stat?: string): HTMLElement | undefined {
  if (argument === null || typeof argument === "number") return undefined;
  const which = stat === undefined ? ".flock" : `[data-stat="${CSS.escape(stat)}"]`;
  return document.querySelector<HTMLElement>(`${which}[data-holder="${argument.id}"]`) ?? undefined;
}

function elementOf({ frame, after, ghosts }: Performance, argument: Argument): HTMLElement | undefined {
  if (argument === null || typeof argument === "number" || argument.id === undefined) return undefined;
  const key = frame.keys.get(argument.id);
  return key === undefined ? undefined : (after.poses.get(key)?.element ?? ghosts.get(key));
}

function bodyOf(element: HTMLElement): Element {
  return element.querySelector(".figure-body, .card, .tokens") ?? element;
}

function proclaim(stage: Stage, text: string): void {
  const keyframes = [
    { opacity: 0, scale: 1.3 },
    { opacity: 1, scale: 1, offset: 0.15 },
    { opacity: 1, offset: 0.75 },
    { opacity: 0, scale: 0.97 },
  ];
  stage.show(prop("proclamation", text), { x: innerWidth / 2, y: innerHeight * 0.2 }, keyframes, 0, 6);
}

/** The name of the next thing to leave a figure's forecast, which is what it is about to do. */
function deedOf({ kit, frame }: Performance, figure: Argument, event: GameEvent): string {
  const id = typeof figure === "object" ? figure?.id : undefined;
  const spent = frame.events
    .slice(frame.events.indexOf(event))
    .flatMap((later) => (later.type === "move" && later.from.holder === id ? later : []))
    .find(({ from }) => kit.layout.zone(from.zone).widget === "forecast")?.entity;
  return spent?.definition !== undefined && isNamed(kit, spent) ? kit.label("definition", spent.definition) : "";
}

function showVerb(performance: Performance, event: Extract<GameEvent, { type: "verb" }>): void {
  const { kit, stage, frame } = performance;
  if (kit.rules.verbs.find(({ id }) => id === event.verb)?.look.show === "popup") {
    proclaim(stage, kit.wording.event(event, frame.view.seat) ?? "");
  }
  const { motion, mover = "actor" } = kit.layout.verb(event.verb);
  const cause = elementOf(performance, event.source);
  if (cause?.matches(".keepsake")) stage.animate(cause, [{ scale: 1.5, filter: "brightness(1.8)", offset: 0.3 }], 0, 2);
  const moved = mover === "subject" ? (Object.values(event.args)[0] ?? null) : event[mover];
  const actor = elementOf(performance, moved) ?? iconsOf(moved);
  if (actor === undefined) return;
  if (motion === "turn") showTurn(stage, bodyOf(actor), deedOf(performance, moved, event));
  // A card is small, so it goes most of the way.
  const reach = mover === "source" ? 0.75 : 0.22;
  if (motion === "pulse")
    stage.animate(bodyOf(actor), [{ scale: 1.1, filter: "brightness(1.5)", offset: 0.4 }], 0, 1.4);
  if (motion === "soar") stage.animate(bodyOf(actor), SOAR, 0, 3, { easing: "linear" });
  if (motion !== "lunge") return;
  const victim = Object.values(event.args)
    .map((argument) => elementOf(performance, argument))
    .find((element) => element !== undefined && element !== actor);
  const [from, to] = [centerOf(actor), centerOf(victim ?? actor)];
  stage.animate(
    bodyOf(actor),
    [{ translate: `${(to.x - from.x) * reach}px ${(to.y - from.y) * reach}px`, zIndex: 9, offset: 0.5 }],
    0,
    1.4,
  );
}

function showStat(performance: Performance, change: StatChange): void {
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
  const color = safeColor(kit.rules.stats.find(({ id }) => id === stat)?.look.color);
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
function showStep(performance: Performance, event: GameEvent): void {
  const { kit, stage, frame } = performance;
  const factors = kit.rules.about.table.scoreboard?.factors;
  const step = factors && stepsOf(factors, frame.events).find(({ change }) => change === event);
  const element = step?.cause && elementOf(performance, step.cause);
  if (step === undefined || element === undefined) return;
  const label = prop("floater step", kit.wording.event(step.verb, frame.view.seat)?.replace(/\.$/, ""));
  const color = safeColor(kit.rules.stats.find(({ id }) => id === step.change.stat)?.look.color);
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

function showScope({ kit, stage, frame }: Performance, { scope, count }: Extract<GameEvent, { type: "scope" }>): void {
  const layout = kit.rules.about.table.scopes?.[scope];
  if (layout === undefined || layout.announced === false) return;
  const chapter = layout.chapters && chapterOf(kit, frame.view)?.name;
  proclaim(stage, chapter ?? `${kit.label("scope", scope)} ${count}`);
}

export function showEvent(performance: Performance, event: GameEvent): void {
  const { kit, stage } = performance;
  if (event.type === "stat") showStep(performance, event);
  if (event.type === "verb") showVerb(performance, event);
  else if (event.type === "stat") showStat(performance, event);
  else if (event.type === "move" || event.type === "create" || event.type === "remove") showPassage(kit, stage, event);
  else if (event.type === "scope") showScope(performance, event);
  else if (event.type === "shuffle") {
    const pile = anchored(event.zone);
    if (pile !== null)
      stage.animate(
        pile,
        [0, -12, 10, -6, 0].map((angle) => ({ rotate: `${angle}deg` })),
        0,
        1.5,
      );
  }
}
