// The stats and tags on the usual face. Lengths are in em, of which a card is 12 wide.
import type { StatLayout } from "../../lang/table/schema.ts";
import type { Card, Easel } from "../card.ts";
import { mix, NIGHT, toHex, WHITE } from "../colors.ts";
import { icon, inset, outline, path, type Rect, rect, type Shape, squareAt } from "../shapes.ts";
import { lineWidth, type Run } from "../text.ts";
import type { Pen } from "./pen.ts";

export interface Reading {
  readonly stat: string;
  readonly widget: StatLayout["widget"];
  readonly value: number;
  readonly icon: string | undefined;
  readonly color: string | undefined;
}

export const HEAVY = { family: "text", weight: 800 } as const;
const MEDIUM = { family: "text", weight: 600 } as const;
const MOST_PIPS = 5;
const LEAST_PILL = 0.55;
const GEM = 2.9;

function readingOf({ rules, widgets }: Easel, { stats }: Card, stat: string): Reading {
  const look = rules.stats.find(({ id }) => id === stat)?.look;
  const { widget } = widgets.stat(stat);
  // Paper has no shop to hang a price tag on it.
  const isPrice = Object.values(rules.about.table.zones ?? {}).some(({ price }) => price === stat);
  return {
    stat,
    widget: isPrice && widget === "hidden" ? "badge" : widget,
    value: stats[stat] ?? 0,
    icon: look?.icon,
    color: toHex(look?.color),
  };
}

/** Every stat of it that the table shows. Its keywords are left to its text. */
export function readingsOf(easel: Easel, card: Card): Reading[] {
  const { kind, keywords } = card.definition;
  return easel.rules.stats
    .filter(({ id, kinds }) => (Object.hasOwn(card.stats, id) || kinds.includes(kind)) && !keywords.includes(id))
    .map(({ id }) => readingOf(easel, card, id))
    .filter(({ widget }) => widget !== "hidden");
}

function drawPips(pen: Pen, card: Card, gem: Reading, left: number, middle: number): Shape[] {
  const listed = pen.widgets.stat(gem.stat).pips ?? [];
  const pips = pen.rules.stats
    .filter(({ id }) => listed.includes(id))
    .map(({ id }) => readingOf(pen, card, id))
    .flatMap((pip) => Array.from({ length: Math.min(pip.value, MOST_PIPS) }, () => pip));
  return pips.flatMap(({ stat, color = WHITE, icon: name }, index) => {
    const area = squareAt(left + 0.82 + index * 1.72, middle, 1.6);
    const initial = { text: pen.label("stat", stat).charAt(0), font: HEAVY, color: NIGHT };
    return [
      path(outline(area, 1), { fill: color, stroke: WHITE, strokeWidth: 0.08, role: "panel" }),
      ...(name ? [icon(pen.icon(name), inset(area, 0.25), NIGHT)] : pen.write(stat, [initial], area, { size: 1.2 })),
    ];
  });
}

/** It overhangs the frame by less than on the table, to keep clear of the cut. */
export function drawGem(pen: Pen, card: Card, gem: Reading, text = `${gem.value}`): Shape[] {
  const area = rect(-0.12, -0.12, GEM, GEM);
  const stone = gem.color ?? "#f5a623";
  const stops = [
    [0, "#fff5d6"],
    [0.45, stone],
    [1, mix(stone, 0.7, "#5a1c00")],
  ] as const;
  const fill = { type: "radial", center: [GEM * 0.31, GEM * 0.21], radius: GEM, stops } as const;
  return [
    path(outline(inset(area, -0.1), GEM), { fill: "#2b1600", role: "decor" }),
    path(outline(inset(area, 0.08), GEM), { fill, stroke: "#ffeec2", strokeWidth: 0.15, role: "panel" }),
    ...pen.write(gem.stat, [{ text, font: HEAVY, color: "#231100" }], inset(area, 0.3, 0.55), { size: 1.7 }),
    ...drawPips(pen, card, gem, GEM - 0.15, 1.15),
  ];
}

interface Pill {
  readonly name: string;
  readonly runs: readonly Run[];
  readonly fill: string;
  readonly stroke?: string;
}

interface PillStyle {
  readonly size: number;
  readonly height: number;
  readonly radius: number;
}

function pillWidth({ measure }: Pen, { runs }: Pill, { size }: PillStyle): number {
  return (lineWidth(measure, runs) + 0.8) * size;
}

function drawPill(pen: Pen, pill: Pill, style: PillStyle, x: number, y: number, width: number): Shape[] {
  const area = rect(x, y, width, style.height);
  const { fill, stroke } = pill;
  return [
    path(outline(area, style.radius), { fill, ...(stroke && { stroke, strokeWidth: 0.09 }), role: "panel" }),
    ...pen.write(pill.name, pill.runs, inset(area, 0.1, 0), style),
  ];
}

/** In rows, from the top of the area or up from its bottom. `share` is how far across each row stands. */
function drawPills(
  pen: Pen,
  pills: readonly Pill[],
  style: PillStyle,
  area: Rect,
  share: number,
  from: "top" | "bottom",
): Shape[] {
  const gap = 0.15;
  const rows: { pill: Pill; left: number; width: number }[][] = [];
  const end = (row: (typeof rows)[number] = []): number => row.reduce((sum, { width }) => sum + width + gap, 0);
  for (const pill of pills) {
    const width = Math.min(pillWidth(pen, pill, style), area.width);
    if (rows.length === 0 || end(rows.at(-1)) + width > area.width) rows.push([]);
    rows.at(-1)?.push({ pill, left: end(rows.at(-1)), width });
  }
  const step = style.height + gap;
  const isCrowded = rows.length * step - gap > area.height;
  if (isCrowded && style.size > LEAST_PILL)
    return drawPills(pen, pills, { ...style, size: style.size * 0.9, height: style.height * 0.9 }, area, share, from);
  if (isCrowded) pen.overflows.push(...(rows.at(-1) ?? []).map(({ pill }) => pill.name));
  const top = from === "top" ? area.y : area.y + area.height - rows.length * step + gap;
  return rows.flatMap((row, index) => {
    const start = area.x + (area.width - end(row) + gap) * share;
    return row.flatMap(({ pill, left, width }) => drawPill(pen, pill, style, start + left, top + index * step, width));
  });
}

export function drawBadges(pen: Pen, readings: readonly Reading[], area: Rect, size: number): Shape[] {
  const pills = readings
    .filter(({ value, widget }) => value !== 0 || (widget !== "badge" && widget !== "mark" && widget !== "shield"))
    .map(({ stat, widget, value, icon: name, color = pen.accent }): Pill => {
      const mark: Run = name
        ? { icon: pen.icon(name), color: mix(color, 0.75, WHITE) }
        : { text: pen.label("stat", stat), font: MEDIUM, color: "#c3bccb", scale: 0.85 };
      const amount = widget === "mark" ? [] : [{ text: ` ${pen.number(value)}`, font: HEAVY, color: WHITE }];
      return { name: stat, runs: [mark, ...amount], fill: NIGHT, stroke: mix(color, 0.6, NIGHT) };
    });
  return drawPills(pen, pills, { size, height: size * 1.6, radius: size }, area, 0.5, "bottom");
}

/** The large numbers of a card that has a `power`: that at the left, and the others at the right. */
export function drawCorners(pen: Pen, corners: readonly Reading[], area: Rect): Shape[] {
  const pillOf = ({ stat, value, icon: name, color = pen.accent }: Reading): Pill => ({
    name: stat,
    runs: [
      { icon: pen.icon(name), color: mix(color, 0.55, WHITE), scale: 0.55 },
      { text: `${value}`, font: HEAVY, color: WHITE },
    ],
    fill: mix(color, 0.34, NIGHT),
    stroke: mix(color, 0.75, WHITE),
  });
  const style = { size: 1.6, height: 2.25, radius: 0.65 };
  const left = corners.filter(({ widget }) => widget === "power");
  const right = corners.filter(({ widget, value }) => widget === "bar" || (widget === "shield" && value !== 0));
  return [left, right].flatMap((side, share) => drawPills(pen, side.map(pillOf), style, area, share, "bottom"));
}

/** Its kind, where the game prints that, and its tags that have an icon. */
export function drawTags(pen: Pen, { definition: { kind, tags } }: Card, art: Rect, hasCorners: boolean): Shape[] {
  const word = (text: string): Run => ({ text, font: MEDIUM, color: WHITE });
  const isLabelled = pen.rules.about.table.labelled?.includes(kind) ?? false;
  const labels = [
    ...(isLabelled ? [[word(pen.label("kind", kind))]] : []),
    ...pen.rules.tags
      .filter(({ id, look }) => look.icon !== undefined && tags.includes(id))
      .map(({ id, look }) => [
        { icon: pen.icon(look.icon), color: WHITE, scale: 0.9 },
        word(` ${pen.label("tag", id)}`),
      ]),
  ];
  const pills = labels.map((runs) => ({ name: "tags", runs, fill: NIGHT }));
  const style = { size: 0.85, height: 1.36, radius: 0.45 };
  if (isLabelled && !hasCorners) return drawPills(pen, pills, style, inset(art, 0, 0.2), 0, "bottom");
  const width = Math.min(
    art.width - GEM,
    isLabelled ? Math.max(...pills.map((pill) => pillWidth(pen, pill, style))) : art.width,
  );
  return drawPills(pen, pills, style, { ...art, x: art.x + art.width - width, width }, 1, "top");
}
