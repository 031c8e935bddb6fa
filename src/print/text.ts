// Sets text and icons in a box, as large as they fit.
import { type Font, fitted, path, polyline, type Rect, type Shape, squareAt } from "./shapes.ts";

/** The width of a text at a size of 1. */
export type Measure = (text: string, font: Font) => number;

export interface TextRun {
  readonly text: string;
  readonly font: Font;
  readonly color: string;
  readonly scale?: number;
  readonly underlined?: boolean;
}

interface IconRun {
  /** Its path. */
  readonly icon: string;
  readonly grid?: number;
  readonly color: string;
  readonly scale?: number;
}

export type Run = TextRun | IconRun;

export interface Setting {
  readonly size: number;
  /** The size that it may shrink to. */
  readonly least: number;
  readonly align?: "left" | "center" | "right" | undefined;
  readonly valign?: "top" | "middle" | "bottom" | undefined;
}

interface Piece {
  readonly run: Run;
  readonly text: string;
  readonly width: number;
}

/** What no line break may part, and the space before it. */
interface Word {
  readonly space: Piece | undefined;
  readonly pieces: Piece[];
}

const LEADING = 1.2;
/** Half the height of a capital. */
const MIDDLE = 0.36;
const ICON_WIDTH = 1.2;
const SHRINK = 0.96;
const SHARE = { left: 0, top: 0, center: 0.5, middle: 0.5, right: 1, bottom: 1 } as const;
/** A line break, spaces, an ideograph, which needs no space to break after, or a word. A no-break space is a letter. */
const TOKEN = /\n|[ \t]+|[\u3000-\u9fff]|[^\n \t\u3000-\u9fff]+/gu;
const IDEOGRAPH = /^[\u3000-\u9fff]/u;

function pieceOf(measure: Measure, run: Run, text: string): Piece {
  return { run, text, width: ("icon" in run ? ICON_WIDTH : measure(text, run.font)) * (run.scale ?? 1) };
}

function widthOf(pieces: readonly Piece[]): number {
  return pieces.reduce((sum, { width }) => sum + width, 0);
}

function paragraphsOf(measure: Measure, runs: readonly Run[]): Word[][] {
  const paragraphs: Word[][] = [[]];
  let space: Piece | undefined;
  const add = (piece: Piece): void => {
    const words = paragraphs.at(-1) ?? [];
    const last = words.at(-1);
    if (last && !space && !IDEOGRAPH.test(piece.text)) last.pieces.push(piece);
    else words.push({ space, pieces: [piece] });
    space = undefined;
  };
  for (const run of runs) {
    if ("icon" in run) add(pieceOf(measure, run, ""));
    const text = "icon" in run ? "" : run.text.normalize("NFC").replace(/[^\P{Cc}\n\t]/gu, "");
    for (const token of text.match(TOKEN) ?? []) {
      if (token === "\n") paragraphs.push([]);
      else if (/^[ \t]/.test(token)) space = pieceOf(measure, run, " ");
      else add(pieceOf(measure, run, token));
    }
  }
  return paragraphs;
}

function wrap(words: readonly Word[], room: number): Piece[][] {
  const lines: Piece[][] = [[]];
  for (const { space, pieces } of words) {
    const line = lines.at(-1) ?? [];
    const added = space && line.length > 0 ? [space, ...pieces] : pieces;
    if (line.length === 0 || widthOf(line) + widthOf(added) <= room) line.push(...added);
    else lines.push([...pieces]);
  }
  return lines;
}

/** A word that is wider than the box may break after any letter. */
function loosened(measure: Measure, word: Word, room: number): Word[] {
  if (widthOf(word.pieces) <= room) return [word];
  return word.pieces
    .flatMap(({ run, text }) => ("icon" in run ? [""] : [...text]).map((letter) => pieceOf(measure, run, letter)))
    .map((piece, index) => ({ space: index === 0 ? word.space : undefined, pieces: [piece] }));
}

function withEllipsis(measure: Measure, line: readonly Piece[], room: number): Piece[] {
  const run = line.findLast((piece) => "text" in piece.run)?.run;
  const dots = run ? [pieceOf(measure, run, "…")] : [];
  const kept = [...line];
  while (kept.length > 1 && widthOf([...kept, ...dots]) > room) kept.pop();
  return [...kept, ...dots];
}

/** Neighbours of one run are drawn as one, so that a reader of the PDF finds whole phrases. */
function joined(line: readonly Piece[]): Piece[] {
  const pieces: Piece[] = [];
  for (const piece of line) {
    const last = pieces.at(-1);
    if (last?.run !== piece.run || "icon" in piece.run) pieces.push(piece);
    else pieces.splice(-1, 1, { ...last, text: last.text + piece.text, width: last.width + piece.width });
  }
  return pieces;
}

function drawPiece({ run, text, width }: Piece, x: number, middle: number, size: number): Shape[] {
  const [own, y] = [size * (run.scale ?? 1), middle + MIDDLE * size];
  if ("icon" in run)
    return [
      fitted([path(run.icon, { fill: run.color })], squareAt(x + (width * size) / 2, middle, own * 1.1), run.grid),
    ];
  const shape = { type: "text", text, x, y, font: run.font, size: own, color: run.color } as const;
  if (!run.underlined) return [shape];
  const dots = Array.from({ length: Math.ceil(width / 0.18) }, (_, index) => x + index * 0.18 * size);
  const under = y + 0.19 * size;
  const dot = (left: number): string =>
    polyline([
      [left, under],
      [left + 0.09 * size, under],
    ]);
  return [shape, path(dots.map(dot).join(""), { stroke: run.color, strokeWidth: 0.07 * size })];
}

function drawLines(lines: readonly Piece[][], box: Rect, size: number, setting: Setting): Shape[] {
  const { align = "center", valign = "middle" } = setting;
  const top = box.y + (box.height - lines.length * LEADING * size) * SHARE[valign];
  return lines.flatMap((line, row) => {
    const left = box.x + (box.width - widthOf(line) * size) * SHARE[align];
    return joined(line).flatMap((piece, index, all) =>
      drawPiece(piece, left + widthOf(all.slice(0, index)) * size, top + (row + 0.5) * LEADING * size, size),
    );
  });
}

/** What does not fit at the least size is cut short, with an ellipsis. */
export function setText(
  measure: Measure,
  runs: readonly Run[],
  box: Rect,
  setting: Setting,
): { readonly shapes: Shape[]; readonly fits: boolean } {
  const paragraphs = paragraphsOf(measure, runs);
  const least = Math.min(setting.least, setting.size);
  // The leading above the first line and below the last may spill.
  const rowsAt = (size: number): number => Math.floor((box.height / size + LEADING - 1) / LEADING + 1e-6);
  for (let size = setting.size; size > least; size *= SHRINK) {
    const room = box.width / size;
    const lines = paragraphs.flatMap((words) => wrap(words, room));
    if (lines.length <= rowsAt(size) && lines.every((line) => widthOf(line) <= room))
      return { shapes: drawLines(lines, box, size, setting), fits: true };
  }
  const room = box.width / least;
  const lines = paragraphs.flatMap((words) =>
    wrap(
      words.flatMap((word) => loosened(measure, word, room)),
      room,
    ),
  );
  const shown = lines.slice(0, Math.max(1, rowsAt(least)));
  if (shown.length < lines.length) shown.push(withEllipsis(measure, shown.pop() ?? [], room));
  const fits = lines.length <= rowsAt(least) && lines.every((line) => widthOf(line) <= room);
  return { shapes: drawLines(shown, box, least, setting), fits };
}

/** The width of runs on one line, at a size of 1. */
export function lineWidth(measure: Measure, runs: readonly Run[]): number {
  return widthOf(runs.map((run) => pieceOf(measure, run, "text" in run ? run.text : "")));
}
