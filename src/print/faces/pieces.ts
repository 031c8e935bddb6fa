// Playing cards, letter tiles and the usual back, as the table draws them. Lengths are in em.
import { BLANK } from "../../lang/letters.ts";
import { USUAL_THEME } from "../../lang/looks/art.ts";
import { COURT, pipsOf, type RankAndSuit, SUITS } from "../../lang/looks/playing-cards.ts";
import type { Card } from "../card.ts";
import { BLACK, mix, toHex, WHITE } from "../colors.ts";
import {
  centerOf,
  clipped,
  downward,
  fitted,
  icon,
  inset,
  outline,
  path,
  polyline,
  type Rect,
  rect,
  type Shape,
  squareAt,
} from "../shapes.ts";
import { drawBadges, HEAVY, readingsOf } from "./marks.ts";
import type { Pen } from "./pen.ts";
import { runsOf } from "./runs.ts";

export const PAPER = "#fffdf6";

export function skyOf({ rules }: Pick<Pen, "rules">): string {
  return toHex(rules.about.table.theme?.sky) ?? USUAL_THEME.sky;
}

export function drawPlayingCard(pen: Pen, card: Card, { rank, suit }: RankAndSuit, whole: Rect): Shape[] {
  const color = suit % 2 === 0 ? "#b5142b" : "#191b26";
  const pip = (x: number, y: number, side: number, isTurned = false): Shape => {
    const shape = fitted([path(SUITS[suit - 1] ?? "", { fill: color })], squareAt(x, y, side), 100);
    return isTurned ? { type: "group", matrix: [-1, 0, 0, -1, 2 * x, 2 * y], shapes: [shape] } : shape;
  };
  const field = rect(5.7, 4.6, whole.width - 7.8, whole.height - 6.9);
  const court = rect(4.3, 3, whole.width - 5.1, whole.height - 3.8);
  const [x, y] = centerOf(court);
  const figure = card.definition.look.icon;
  const pips = pipsOf(rank).map(([across, down]) =>
    pip(field.x + (field.width * across) / 100, field.y + (field.height * down) / 100, 2.1, down > 50),
  );
  const portrait = [
    path(outline(court, 0.5), {
      fill: mix(color, 0.09, "#f6e7bd"),
      stroke: "#b8923e",
      strokeWidth: 0.15,
      role: "panel",
    }),
    icon(pen.icon(figure), squareAt(x, y - 1.6, 6.2), color),
    pip(x, y + 3.4, 2.6),
  ];
  return [
    path(outline(whole, 0.95), { fill: downward(whole, PAPER, "#efe6d2"), role: "decor" }),
    ...pen.write("name", [{ text: COURT[rank] ?? `${rank}`, font: HEAVY, color }], rect(0.2, 0.5, 4, 3.3), {
      size: 3.2,
    }),
    pip(2.2, 5.2, 2.7),
    ...(pips.length > 0 ? pips : figure === undefined ? [pip(x, y, 6.2)] : portrait),
    ...drawBadges(pen, readingsOf(pen, card), rect(0.2, 7, 4, whole.height - 7.3), 1.2),
  ];
}

function drawTile(pen: Pen, card: Card, tile: Rect): Shape[] {
  const { letters, look } = card.definition;
  const { color } = card.art;
  const isSpecial = look.icon !== undefined || card.parts.length > 0;
  const isTinted = isSpecial || letters === BLANK;
  const plain = isTinted ? mix(color, 0.42, WHITE) : "#f6e9c9";
  const edge = letters === undefined ? "#0d0b16" : isTinted ? mix(color, 0.75, BLACK) : "#a9834d";
  const fill = letters === undefined ? mix(color, 0.8, BLACK) : downward(tile, mix(plain, 0.45, WHITE), plain, plain);
  const { x, y, width } = tile;
  const block = [
    path(outline({ ...tile, y: y + width * 0.07 }, width * 0.13), { fill: edge, role: "decor" }),
    path(outline(tile, width * 0.13), { fill, role: "panel" }),
  ];
  const picture = pen.icon(card.art.icon);
  if (letters === undefined) return [...block, icon(picture, inset(tile, width * 0.19), "#d9d2f5")];
  const ink = "#2a1c0e";
  const letter = { text: letters.toUpperCase(), font: { family: "display", weight: 900 }, color: ink } as const;
  const value = readingsOf(pen, card).find(({ widget }) => widget === "gem");
  const corner = rect(x + width * 0.5, y + width * 0.04, width * 0.43, width * 0.25);
  const mark = squareAt(x + width * 0.1, y + width * 0.08, width * 0.36);
  return [
    ...block,
    ...pen.write("letters", [letter], inset(tile, width * 0.04), {
      size: (width * 0.62) / (0.6 + 0.4 * letters.length),
    }),
    ...(value
      ? pen.write(value.stat, [{ text: `${value.value}`, font: HEAVY, color: ink }], corner, {
          size: width * 0.23,
          align: "right",
        })
      : []),
    ...(isSpecial
      ? [
          path(outline(mark, width), { fill: edge, stroke: plain, strokeWidth: width * 0.02, role: "panel" }),
          icon(picture, inset(mark, width * 0.05), WHITE),
        ]
      : []),
  ];
}

/** A tile that has something to say carries a label. */
export function drawTileCard(pen: Pen, card: Card, whole: Rect): Shape[] {
  const about = pen.wording.reminder("definition", card.definition.id);
  const parts = card.parts.length > 0 || about === undefined ? card.parts : [{ type: "plain", text: about } as const];
  const [x, y] = centerOf(whole);
  if (parts.length === 0) return drawTile(pen, card, rect(x - 5, y - 5.7, 10, 10.8));
  const label = rect(0.5, 9.7, whole.width - 1, whole.height - 10.2);
  const name = { text: card.name, font: { family: "display", weight: 700 }, color: pen.accent } as const;
  const runs = runsOf(pen, parts, { font: { family: pen.face.font ?? "text", weight: 400 }, color: "#f5efe3" });
  const fill = mix(skyOf(pen), 0.45, "#15131c");
  return [
    ...drawTile(pen, card, rect(x - 3.5, 1, 7, 7.56)),
    path(outline(label, 0.6), { fill, stroke: mix(pen.accent, 0.35, fill), strokeWidth: 0.08, role: "panel" }),
    ...pen.write("name", [name], inset({ ...label, height: 2.1 }, 0.3), { size: 1.1 }),
    ...pen.write("text", runs, inset({ ...label, y: label.y + 1.6, height: label.height - 1.6 }, 0.3), { size: 1 }),
  ];
}

export function drawUsualBack(pen: Pen, whole: Rect): Shape[] {
  const { theme = {} } = pen.rules.about.table;
  const [sky, body] = [skyOf(pen), inset(whole, 0.3)];
  const { width, height } = whole;
  const stops = [
    [0, mix(toHex(theme.horizon) ?? USUAL_THEME.horizon, 0.35, sky)],
    [1, sky],
  ] as const;
  const starts = Array.from({ length: Math.ceil((width + height) / Math.SQRT2) }, (_, index) => index * Math.SQRT2);
  const lattice = starts.map(
    (x) =>
      polyline([
        [x, 0],
        [x - height, height],
      ]) +
      polyline([
        [width - x, 0],
        [width - x + height, height],
      ]),
  );
  const emblem = path(pen.icon(theme.emblem), { fill: pen.accent, role: "figure" });
  return [
    path(outline(whole, 0.95), { fill: downward(whole, pen.accent, mix(pen.accent, 0.45, BLACK)), role: "panel" }),
    path(outline(body, 0.65), {
      fill: { type: "radial", center: centerOf(whole), radius: height * 0.6, stops },
      role: "decor",
    }),
    clipped(outline(body, 0.65), [
      path(lattice.join(""), { stroke: WHITE, strokeWidth: 0.15, opacity: 0.05, role: "decor" }),
    ]),
    fitted([emblem], squareAt(...centerOf(whole), 6)),
  ];
}
