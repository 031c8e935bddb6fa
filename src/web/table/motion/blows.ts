// What a fight looks like: hits, deaths, and each figure's turn.
import { centerOf, type Point } from "./geometry.ts";
import { prop, type Stage } from "./stage.ts";

/** Sparks that fly from a point and fall. `reach` is in pixels. */
function scatter(stage: Stage, center: Point, color: string, count: number, reach: number, at: number): void {
  for (let index = 0; index < count; index++) {
    const angle = ((index + Math.random()) / count) * 2 * Math.PI;
    const distance = reach * (0.5 + Math.random() / 2);
    const [x, y] = [Math.cos(angle) * distance, Math.sin(angle) * distance];
    const spark = prop("spark");
    spark.style.color = color;
    const keyframes = [
      { opacity: 0, translate: "0 0" },
      { opacity: 1, translate: `${x * 0.2}px ${y * 0.2}px`, offset: 0.05, easing: "ease-out" },
      { opacity: 1, translate: `${x}px ${y}px`, offset: 0.55, easing: "ease-in" },
      { opacity: 0, translate: `${x * 1.15}px ${y + reach * 0.35}px`, scale: 0.3, rotate: "200deg" },
    ];
    stage.show(spark, center, keyframes, at, 2.4);
  }
}

/** A streak across a figure that has been hurt. */
export function showHit(stage: Stage, body: Element): void {
  const { width } = body.getBoundingClientRect();
  const slash = prop("slash");
  slash.style.width = `${width * 1.2}px`;
  slash.style.rotate = `${-25 - Math.random() * 35}deg`;
  const keyframes = [
    { scale: "0.1 1", opacity: 1 },
    { scale: "1 1", opacity: 1, offset: 0.3 },
    { scale: "1.15 0.1", opacity: 0 },
  ];
  stage.show(slash, centerOf(body), keyframes, 0, 1.2);
  scatter(stage, centerOf(body), "#ffd9a0", 7, width * 0.6, 0);
}

/** A ring around a figure whose shield has risen, or has taken a blow. */
export function showWard(stage: Stage, body: Element, color: string | undefined): void {
  const ward = prop("ward");
  ward.style.width = `${body.getBoundingClientRect().width * 1.1}px`;
  ward.style.color = color ?? "";
  const keyframes = [
    { scale: 0.8, opacity: 0 },
    { opacity: 0.9, offset: 0.25 },
    { scale: 1.12, opacity: 0 },
  ];
  stage.show(ward, centerOf(body), keyframes, 0, 1.6);
}

/** The ghost of a figure stands until its moment, then flares and crumbles. */
export function showDeath(stage: Stage, ghost: HTMLElement, center: Point, width: number, at: number): void {
  const keyframes = [
    { filter: "brightness(1)" },
    { filter: "brightness(3.5)", scale: 1.05, opacity: 1, offset: 0.2, easing: "ease-in" },
    { filter: "brightness(0.4) blur(8px)", scale: "1.15 0.6", translate: "0 18%", opacity: 0 },
  ];
  stage.show(ghost, center, keyframes, at, 2.4);
  const tint = ghost.querySelector<HTMLElement>(".figure")?.style.getPropertyValue("--tint") ?? "";
  scatter(stage, center, tint, 18, width * 0.8, at + stage.step * 0.4);
}

/** Lights the figure whose turn it is, under the name of what it is about to do. */
export function showTurn(stage: Stage, body: Element, deed: string): void {
  const { top, height } = body.getBoundingClientRect();
  const lit = { scale: 1.1, filter: "brightness(1.35) drop-shadow(0 0 14px #fff9)" };
  stage.animate(
    body,
    [
      { ...lit, offset: 0.2 },
      { ...lit, offset: 0.7 },
    ],
    0,
    3.4,
  );
  const keyframes = [
    { opacity: 0, translate: "0 10px" },
    { opacity: 1, translate: "0 0", offset: 0.12 },
    { opacity: 1, offset: 0.85 },
    { opacity: 0, translate: "0 -10px" },
  ];
  // A figure at the edge keeps its caption on the screen.
  const x = Math.max(70, Math.min(centerOf(body).x, innerWidth - 70));
  if (deed !== "") stage.show(prop("deed-name", deed), { x, y: top + height * 0.12 }, keyframes, 0, 3.6);
}
