// Cards as PNG files: one each, or in sheets for Tabletop Simulator.
import { eachCopy, type Job } from "../job.ts";
import { bySize, chunks } from "../pages.ts";
import type { Picture } from "../press.ts";
import type { Materials } from "../proofs.ts";
import { cutOut, type Drawing, outline, path, placed, rect, type Size } from "../shapes.ts";
import { outlined } from "./outlines.ts";
import { toSvg } from "./svg.ts";

export interface OutputFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export const USUAL_DPI = 300;
/** Tabletop Simulator's limits. The last place of a sheet is for the picture of a hidden card. */
const SHEET = { least: 2, columns: 10, rows: 7, pixels: 4096 };

function dataUrl({ type, bytes }: Picture): string {
  let binary = "";
  for (let start = 0; start < bytes.length; start += 8192)
    binary += String.fromCharCode(...bytes.subarray(start, start + 8192));
  return `data:${type};base64,${btoa(binary)}`;
}

/** It needs no other file. */
export function standaloneSvg({ fonts, pictures }: Materials, drawing: Drawing, { width, height }: Size): string {
  const picture = (file: string): string | undefined => {
    const found = pictures.get(file);
    return found && dataUrl(found);
  };
  return toSvg(drawing, width, height, {
    prefix: "s",
    text: (shape) => fonts.spans(shape.text, shape.font).map((span) => outlined(span, shape)),
    picture,
  });
}

function pixelsOf({ width, height }: Size, dpi: number): Size {
  return { width: Math.round((width * dpi) / 25.4), height: Math.round((height * dpi) / 25.4) };
}

async function png({ proofer }: Job, name: string, drawing: Drawing, pixels: Size): Promise<OutputFile> {
  const paper = path(outline(rect(0, 0, drawing.width, drawing.height)), { fill: "#ffffff" });
  const svg = standaloneSvg(proofer, { ...drawing, shapes: [paper, ...drawing.shapes] }, pixels);
  return {
    name: `${name}.png`,
    bytes: await proofer.press.rasterize(svg, Math.round((pixels.width / drawing.width) * 25.4)),
  };
}

function textFile(name: string, text: string): OutputFile {
  return { name, bytes: new TextEncoder().encode(`${text}\n`) };
}

function backName(index: number): string {
  return index === 0 ? "_back" : `_back-${index + 1}`;
}

/** One for each card, named by its id, and a back for each size. */
export async function* cardPictures(job: Job, dpi = USUAL_DPI): AsyncGenerator<OutputFile> {
  const backs = bySize(job.cards.map(({ drawing }) => drawing)).map(({ size }, index) => ({
    id: backName(index),
    drawing: job.back(size),
  }));
  const taken = new Set<string>();
  for (const { id, drawing } of [...job.cards, ...backs]) {
    let name = id.replace(/[^\p{L}\p{N}_-]/gu, "_");
    // Some file systems take two names that differ only in case for one.
    while (taken.has(name.toLowerCase())) name += "_";
    taken.add(name.toLowerCase());
    const cut = cutOut(drawing, job.options.bleed);
    yield await png(job, name, cut, pixelsOf(cut, dpi));
  }
  yield textFile("credits.txt", job.credits);
}

/** Of the grids that hold so many and the hidden card, the one that gives each the most pixels. */
function sheetGrid(count: number, card: Size): { columns: number; rows: number; cell: Size } {
  const grids = Array.from({ length: SHEET.columns - SHEET.least + 1 }, (_, index) => {
    const columns = SHEET.least + index;
    const rows = Math.max(SHEET.least, Math.ceil((count + 1) / columns));
    const scale = Math.min(
      SHEET.pixels / (columns * card.width),
      SHEET.pixels / (rows * card.height),
      USUAL_DPI / 25.4,
    );
    return {
      columns,
      rows,
      cell: { width: Math.floor(card.width * scale + 1e-6), height: Math.floor(card.height * scale + 1e-6) },
    };
  });
  return grids
    .filter(({ rows }) => rows <= SHEET.rows)
    .reduce((best, grid) =>
      (grid.cell.width - best.cell.width || best.columns * best.rows - grid.columns * grid.rows) > 0 ? grid : best,
    );
}

/** Every copy has a place, so that a sheet is a deck. `sheets.txt` has what the game's dialog asks for. */
export async function* simulatorSheets(job: Job): AsyncGenerator<OutputFile> {
  const notes: string[] = [];
  for (const [group, { size, cards }] of bySize(eachCopy(job.cards)).entries()) {
    const back = job.back(size);
    yield await png(job, backName(group), cutOut(back, 0), pixelsOf(size, USUAL_DPI));
    for (const some of chunks(cards, SHEET.columns * SHEET.rows - 1)) {
      const { columns, rows, cell } = sheetGrid(some.length, size);
      const at = (card: Drawing, index: number): ReturnType<typeof placed> =>
        placed(cutOut(card, 0).shapes, (index % columns) * size.width, Math.floor(index / columns) * size.height);
      const sheet = {
        width: columns * size.width,
        height: rows * size.height,
        shapes: [...some.map(at), at(back, columns * rows - 1)],
      };
      const name = `sheet-${notes.length + 1}`;
      notes.push(
        `Face: ${name}.png, Back: ${backName(group)}.png, Width: ${columns}, Height: ${rows}, Number: ${some.length}`,
      );
      yield await png(job, name, sheet, { width: columns * cell.width, height: rows * cell.height });
    }
  }
  yield textFile("sheets.txt", ["Objects > Components > Custom > Deck", ...notes].join("\n"));
  yield textFile("credits.txt", job.credits);
}
