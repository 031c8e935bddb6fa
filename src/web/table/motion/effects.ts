// What is seen at the moment of one event.
import type { Argument, GameEvent } from "../../../engine/view.types.ts";
import { chapterOf } from "../layout/chapters.ts";
import { isNamed } from "../reading/descriptions.ts";
import { showTurn } from "./blows.ts";
import { showStat, showStep } from "./floaters.ts";
import { centerOf } from "./geometry.ts";
import { anchored, showPassage } from "./passages.ts";
import { bodyOf, elementOf, iconsOf, type Performance } from "./performance.ts";
import { prop, type Stage } from "./stage.ts";

/** Up and out to the right, and in again from the left. */
const SOAR: Keyframe[] = [
  { easing: "ease-in" },
  { translate: "70vw -14vh", opacity: 1, offset: 0.48 },
  { translate: "70vw -14vh", opacity: 0, offset: 0.49 },
  { translate: "-70vw -6vh", opacity: 0, offset: 0.51 },
  { translate: "-70vw -6vh", opacity: 1, offset: 0.52, easing: "ease-out" },
  {},
];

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
