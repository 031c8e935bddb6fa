// The table's own card, as styles/cards/card.css draws it. Lengths are in em, of which a card is 12 wide.
import type { Definition } from "../../lang/rules/rules.ts";
import type { Card } from "../card.ts";
import { INK, mix, WHITE } from "../colors.ts";
import { downward, icon, inset, outline, path, polyline, type Rect, rect, type Shape, squareAt } from "../shapes.ts";
import { drawBadges, drawCorners, drawGem, drawTags, HEAVY, readingsOf } from "./marks.ts";
import { colorOf, metalOf, parchment, polished } from "./paints.ts";
import type { Pen } from "./pen.ts";
import { runsOf } from "./runs.ts";
import { drawWindow } from "./window.ts";

/** A longer text takes room from the art, and on paper, where it cannot be enlarged, a very long one takes more. */
const WORDY = 80;
const VERY_WORDY = 240;
const NAME_HEIGHT = 2.15;

interface Holding {
  readonly held: Definition;
  readonly count: number;
}

/** What a new one has in its `tally` zones. */
function holdingsOf({ rules }: Pen, { contents }: Definition): Holding[] {
  const ids = Object.entries(contents).flatMap(([zone, held]) =>
    rules.about.table.zones?.[zone]?.widget === "tally" ? held : [],
  );
  if (ids.length === 0) return [];
  return rules.definitions
    .map((held) => ({ held, count: ids.filter((id) => id === held.id).length }))
    .filter(({ count }) => count > 0);
}

function drawHoldings(pen: Pen, holdings: readonly Holding[], area: Rect): Shape[] {
  const step = Math.min(1.57, area.height / holdings.length);
  const size = step / 1.6;
  const top = area.y + (area.height - step * holdings.length) / 2;
  return holdings.flatMap(({ held, count }, index) => {
    const row = rect(area.x, top + index * step, area.width, step);
    const chip = squareAt(row.x + size * 0.7, row.y + step / 2, size * 1.4);
    const art = pen.art(held);
    const name = { text: pen.label("definition", held.id), font: { ...HEAVY, weight: 600 }, color: INK } as const;
    return [
      path(outline(chip, size * 0.28), { fill: art.color, role: "decor" }),
      icon(pen.icon(art.icon), inset(chip, size * 0.17), WHITE),
      ...pen.write("text", [name], inset(row, size * 1.75, 0), { size, align: "left" }),
      ...pen.write("text", [{ text: `${count}`, font: HEAVY, color: INK }], row, { size, align: "right" }),
    ];
  });
}

function drawFrame({ face }: Pen, tint: string, metal: string, whole: Rect): Shape[] {
  const body = inset(whole, 0.3);
  const fill = colorOf(face.background, tint) ?? downward(body, mix(tint, 0.42, "#120e18"), mix(tint, 0.2, "#0d0a12"));
  const frame = path(outline(whole, 0.95), { fill: polished(metal, whole), role: "panel" });
  return [...(face.frame === "none" ? [] : [frame]), path(outline(body, 0.65), { fill, role: "decor" })];
}

/** So that the finer frames are not told apart by colour alone. */
function drawJewel(metal: string, { width, height }: Rect): Shape {
  const [x, y, reach] = [width / 2, height - 0.4, 0.55];
  const d = `${polyline([
    [x, y - reach],
    [x + reach, y],
    [x, y + reach],
    [x - reach, y],
  ])}Z`;
  return path(d, {
    fill: downward(squareAt(x, y, 1), WHITE, metal, metal),
    stroke: "#241604",
    strokeWidth: 0.1,
    role: "panel",
  });
}

function drawName(pen: Pen, { name, art }: Card, metal: string, band: Rect): Shape[] {
  const run = {
    text: name,
    font: { family: "display", weight: 700 },
    color: art.upgraded ? "#d4ffb8" : WHITE,
  } as const;
  const size = 1.24 * Math.max(0.58, Math.min(1, 13 / name.length));
  return [
    path(outline(band), { fill: metal, role: "panel" }),
    path(outline(inset(band, 0, 0.12)), {
      fill: art.upgraded
        ? downward(band, "#1d5a2c", "#0a2412")
        : downward(band, mix(art.color, 0.3, "#16111e"), "#0c0912"),
      role: "decor",
    }),
    ...pen.write("name", [run], inset(band, 0.5, 0.25), { size }),
  ];
}

function drawText(pen: Pen, { parts }: Card, area: Rect, length: number, isWordy: boolean): Shape[] {
  const runs = runsOf(pen, parts, { font: { family: pen.face.font ?? "text", weight: 600 }, color: INK });
  const size = 1.14 * Math.max(0.58, Math.sqrt(Math.min(1, (isWordy ? 50 : 37) / length)));
  return pen.write("text", runs, inset(area, isWordy ? 0.35 : 0.5, 0.35), { size });
}

export function drawUsual(pen: Pen, card: Card, whole: Rect): Shape[] {
  const frame = pen.face.frame ?? card.art.frame;
  const metal = metalOf(frame, card.art.color);
  const { sign } = card.art;
  const readings = readingsOf(pen, card);
  const gem = readings.find(({ widget }) => widget === "gem");
  const hasPower = readings.some(({ widget }) => widget === "power");
  const corners = readings.filter(
    ({ widget }) => hasPower && (widget === "power" || widget === "shield" || widget === "bar"),
  );
  const badges = readings.filter((reading) => reading !== gem && !corners.includes(reading));
  const holdings = holdingsOf(pen, card.definition);
  const length = card.parts.reduce((sum, { text }) => sum + text.length, 0);
  const isWordy = hasPower || length > WORDY;

  const listHeight = holdings.length === 0 ? 0 : length > 0 ? 4 : 8.6;
  const textHeight = length === 0 ? 0 : listHeight > 0 || !isWordy ? 5.1 : length > VERY_WORDY ? 8.4 : 6.6;
  // A card with no text is about its numbers.
  const isBare = textHeight + listHeight === 0 && badges.filter(({ value }) => value !== 0).length <= 2;
  const inner = inset(whole, 0.6);
  const panel = { ...inner, y: inner.y + inner.height - textHeight - listHeight, height: textHeight + listHeight };
  const band = rect(0, panel.y - NAME_HEIGHT, whole.width, NAME_HEIGHT);
  const art = { ...inner, height: band.y + 0.25 - inner.y };
  const foot = rect(art.x + 0.2, art.y + 1.6, art.width - 0.4, art.height - 2.15 - (hasPower ? 2.2 : 0));
  return [
    ...drawFrame(pen, card.art.color, metal, whole),
    drawWindow(pen, card, art, metal),
    ...drawBadges(pen, badges, foot, hasPower ? 0.85 : isBare ? 2.1 : 1.15),
    ...drawTags(pen, card, art, hasPower),
    ...(panel.height > 0 ? [path(outline(panel, 0, 0.5), { fill: parchment(panel), role: "decor" })] : []),
    ...drawName(pen, card, metal, band),
    ...(length > 0 ? drawText(pen, card, { ...panel, height: textHeight }, length, isWordy) : []),
    ...drawHoldings(pen, holdings, inset({ ...panel, y: panel.y + textHeight, height: listHeight }, 0.5, 0.2)),
    ...drawCorners(pen, corners, rect(0, art.y, whole.width, art.height - 0.15)),
    ...(frame === "silver" || frame === "gold" ? [drawJewel(metal, whole)] : []),
    ...(gem && sign !== "" && (sign || gem.value !== 0 || Object.hasOwn(card.printed, gem.stat))
      ? drawGem(pen, card, gem, sign)
      : []),
  ];
}
