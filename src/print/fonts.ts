// The table's fonts, and the game's own, as files: to measure with, to embed and to outline.
import type { Font as FontFile } from "fontkit";
import { once } from "./once.ts";
import type { Press } from "./press.ts";
import type { Fault } from "./problems.ts";
import type { Font } from "./shapes.ts";
import type { Measure } from "./text.ts";

/** A stretch of text that one file can set. */
export interface Span {
  readonly text: string;
  readonly file: FontFile;
  /** From the start of the text, at a size of 1. */
  readonly start: number;
}

export interface Fonts {
  readonly measure: Measure;
  readonly faults: readonly Fault[];
  spans(text: string, font: Font): readonly Span[];
  /** The characters that no file has. Each is printed as a question mark. */
  missing(text: string, font: Font): string[];
  /** Undefined for one that a PDF cannot embed: a WOFF2 file, or one weight of a variable font. */
  bytesOf(file: FontFile): Uint8Array | undefined;
}

const SUBSETS = { inter: ["latin", "latin-ext", "cyrillic", "greek"], cinzel: ["latin", "latin-ext"] } as const;
const WEIGHTS = { inter: [400, 600, 800], cinzel: [700, 900] } as const;
/** Joiners and the like, which have no shape. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

function bundled(family: keyof typeof SUBSETS, weight: number): string[] {
  return SUBSETS[family].map((subset) => `${family}-${subset}-${weight}`);
}

/** From the first choice to the last resort. */
function bundledFor({ family, weight }: Font): string[] {
  const inter = bundled("inter", weight > 600 ? 800 : weight);
  return family === "display" ? [...bundled("cinzel", weight === 900 ? 900 : 700), ...inter] : inter;
}

function widthOf(spans: readonly Omit<Span, "start">[]): number {
  return spans.reduce((sum, { text, file }) => sum + file.layout(text).advanceWidth / file.unitsPerEm, 0);
}

/** A file is parsed only as it is used, so this is where a damaged one throws. */
function tried(file: FontFile): FontFile {
  for (const glyph of file.layout("Aa").glyphs) glyph.path.toSVG();
  return file;
}

/** Fontkit cannot vary every file. */
function atWeight(file: FontFile, wght: number): FontFile {
  try {
    return file.variationAxes.wght ? tried(file.getVariation({ wght })) : file;
  } catch {
    return file;
  }
}

const sources = new WeakMap<FontFile, Uint8Array>();
/** The bundled files are the same for every game. */
const usual = new Map<string, FontFile>();

export async function loadFonts(press: Press, themeFonts: Readonly<Record<string, string>> = {}): Promise<Fonts> {
  const { create } = await import("fontkit");
  const open = (bytes: Uint8Array): FontFile => {
    const file = create(bytes);
    if (!("layout" in file)) throw new Error("it is a collection of fonts");
    if (file.type !== "WOFF2") sources.set(file, bytes);
    return file;
  };
  const names = (["inter", "cinzel"] as const).flatMap((family) =>
    WEIGHTS[family].flatMap((weight) => bundled(family, weight)),
  );
  await Promise.all(
    names.filter((name) => !usual.has(name)).map(async (name) => usual.set(name, open(await press.bundledFont(name)))),
  );
  const given = new Map<string, (weight: number) => FontFile>();
  const faults: Fault[] = [];
  for (const [family, path] of Object.entries(themeFonts)) {
    const bytes = await press.file(path);
    try {
      const file = tried(open(bytes ?? new Uint8Array()));
      given.set(
        family,
        once((weight: number) => atWeight(file, weight)),
      );
    } catch {
      faults.push({ type: "font", file: path, isMissing: bytes === undefined });
    }
  }

  const filesFor = (font: Font): FontFile[] =>
    [given.get(font.family)?.(font.weight), ...bundledFor(font).map((name) => usual.get(name))].filter(
      (file) => file !== undefined,
    );
  const holder = (files: readonly FontFile[], character: string): FontFile | undefined =>
    files.find((file) => file.hasGlyphForCodePoint(character.codePointAt(0) ?? 0));
  const split = (text: string, font: Font): Span[] => {
    const files = filesFor(font);
    const stretches: { text: string; file: FontFile }[] = [];
    for (const written of text.replace(INVISIBLE, "")) {
      const character = holder(files, written) ? written : /\s/.test(written) ? " " : "?";
      const [file, last] = [holder(files, character), stretches.at(-1)];
      if (last && last.file === file) last.text += character;
      else if (file) stretches.push({ text: character, file });
    }
    return stretches.map((stretch, index) => ({ ...stretch, start: widthOf(stretches.slice(0, index)) }));
  };
  const keyOf = (text: string, { family, weight }: Font): string => `${family} ${weight} ${text}`;
  const [known, widths] = [new Map<string, Span[]>(), new Map<string, number>()];
  return {
    faults,
    spans(text, font): Span[] {
      const found = known.get(keyOf(text, font)) ?? split(text, font);
      known.set(keyOf(text, font), found);
      return found;
    },
    measure(text, font): number {
      const width = widths.get(keyOf(text, font)) ?? widthOf(split(text, font));
      widths.set(keyOf(text, font), width);
      return width;
    },
    missing(text, font): string[] {
      const files = filesFor(font);
      return [...text.replace(INVISIBLE, "").replace(/\s/g, "")].filter((character) => !holder(files, character));
    },
    bytesOf: (file) => sources.get(file),
  };
}
