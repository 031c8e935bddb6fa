// Draws the cards that are asked for, and finds what will not look right.
import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import { startOf } from "../lang/problems.ts";
import { insideFolder } from "../lang/read/paths.ts";
import { GAME_FILE } from "../lang/read/source-text.ts";
import type { Definition, Rules } from "../lang/rules/rules.ts";
import { createWording } from "../lang/wording/wording.ts";
import { cardOf, createEasel, type Easel } from "./card.ts";
import { type DrawnCard, drawBack, drawCard } from "./faces/draw.ts";
import { type Fonts, loadFonts } from "./fonts.ts";
import { once } from "./once.ts";
import type { Picture, Press } from "./press.ts";
import type { Fault, PrintProblem } from "./problems.ts";
import { type Drawing, leaves, type Size } from "./shapes.ts";

export interface Proof {
  readonly id: string;
  readonly drawing: Drawing;
  /** A hash of all that is drawn on it. */
  readonly look: string;
  readonly problems: readonly PrintProblem[];
}

/** What turns shapes into a file. */
export interface Materials {
  readonly fonts: Fonts;
  readonly pictures: ReadonlyMap<string, Picture>;
}

/** Prints one game in one language. It draws each card, and reads each picture, once. */
export interface Proofer extends Materials {
  readonly easel: Easel;
  readonly press: Press;
  /** Those of the fonts and of the back. */
  readonly problems: readonly PrintProblem[];
  proof(definition: Definition): Promise<Proof>;
  back(size: Size): Drawing;
}

const IN_GAME_FILE = startOf(GAME_FILE);

function hashOf(data: string | Uint8Array): string {
  return bytesToHex(sha256(data)).slice(0, 16);
}

export async function createProofer(
  rules: Rules,
  icons: Readonly<Record<string, string>>,
  language: string,
  press: Press,
): Promise<Proofer> {
  const fonts = await loadFonts(press, rules.about.table.theme?.fonts);
  const easel = createEasel(rules, createWording(rules, language), icons, fonts.measure);
  const pictures = new Map<string, Picture>();
  const load = once(async (file: string): Promise<{ hash: string; fault?: Fault }> => {
    const path = insideFolder(file);
    const bytes = path === undefined ? undefined : await press.file(path);
    const picture = bytes && (await press.decode(bytes, file).catch(() => undefined));
    if (!bytes || !picture) return { hash: "", fault: { type: "picture", file, isMissing: !bytes } };
    pictures.set(file, picture);
    return { hash: hashOf(bytes) };
  });
  const inspect = async ({ shapes, overflows }: DrawnCard): Promise<{ look: string; faults: Fault[] }> => {
    const all = leaves(shapes);
    const loaded = await Promise.all(
      [...new Set(all.flatMap((shape) => (shape.type === "image" ? shape.file : [])))].map(load),
    );
    const lacking = new Set(
      all.flatMap((shape) => (shape.type === "text" ? fonts.missing(shape.text, shape.font) : [])),
    );
    const faults: Fault[] = [
      ...[...new Set(overflows)].map((box) => ({ type: "overflow", box }) as const),
      ...(lacking.size > 0 ? [{ type: "characters", characters: [...lacking].join("") } as const] : []),
      ...loaded.flatMap(({ fault }) => fault ?? []),
    ];
    // Browsers differ in the last digits of a sine, and the studio and the command share one record.
    const drawn = JSON.stringify(shapes, (_, value: unknown) => (typeof value === "number" ? value.toFixed(2) : value));
    return { look: hashOf(drawn + loaded.map(({ hash }) => hash).join()), faults };
  };
  const back = await inspect(drawBack(easel, { width: 63, height: 88 }));
  return {
    easel,
    press,
    fonts,
    pictures,
    problems: [...fonts.faults, ...back.faults].map((fault) => ({ ...fault, at: IN_GAME_FILE })),
    back: (size) => drawBack(easel, size),
    proof: once(async (definition: Definition) => {
      const card = cardOf(easel, definition);
      const drawing = drawCard(easel, card);
      const { look, faults } = await inspect(drawing);
      const { id, at } = definition;
      return { id, drawing, look, problems: faults.map((fault) => ({ ...fault, at, card: id, name: card.name })) };
    }),
  };
}
