// One print: the cards that it takes, and its pages.
import { savingInk } from "./ink.ts";
import { fitsPaper, type Imposition, impose, type Page } from "./pages.ts";
import type { PrintProblem } from "./problems.ts";
import type { Proof, Proofer } from "./proofs.ts";
import { copiesPrinted, type PrintRecord, writeRecord } from "./record.ts";
import { type Selection, select } from "./selection.ts";
import { type Drawing, POINT, rect, type Shape, type Size } from "./shapes.ts";
import { setText } from "./text.ts";

export interface PrintOptions extends Selection, Imposition {
  readonly saveInk: boolean;
  /** Only what the record lacks. */
  readonly changed: boolean;
}

export interface Job {
  readonly proofer: Proofer;
  readonly options: PrintOptions;
  readonly title: string;
  readonly credits: string;
  readonly cards: readonly (Proof & { readonly copies: number })[];
  readonly pages: readonly Page[];
  readonly problems: readonly PrintProblem[];
  back(size: Size): Drawing;
  /** The text of the record, once these pages are printed. */
  record(): string;
}

const ICON_CREDITS: Readonly<Record<string, string>> = {
  en: "Icons by Lorc, Delapouite and the other artists of game-icons.net, under CC BY 3.0.",
  es: "Iconos de Lorc, Delapouite y los demás artistas de game-icons.net, con licencia CC BY 3.0.",
};

export function eachCopy(cards: Job["cards"]): Drawing[] {
  return cards.flatMap(({ drawing, copies }) => Array.from({ length: copies }, () => drawing));
}

/** Below the cards, or up the left margin where that has more room. */
function footer({ fonts }: Proofer, { width, height, block }: Page, text: string): Shape {
  const runs = [{ text, font: { family: "text", weight: 400 }, color: "#555555" } as const];
  const isBelow = block.y >= block.x;
  const [length, margin] = isBelow ? [width, block.y] : [height, block.x];
  const line = rect(12, Math.min(4.6, margin - 2.6), length - 24, 2.4);
  const { shapes } = setText(fonts.measure, runs, line, { size: 6.5 * POINT, least: 5 * POINT });
  return { type: "group", matrix: isBelow ? [1, 0, 0, 1, 0, height - margin] : [0, 1, -1, 0, margin, 0], shapes };
}

/** `pause` is awaited between cards, so that a page can stay alive, or give up. */
export async function planJob(
  proofer: Proofer,
  options: PrintOptions,
  record: PrintRecord,
  pause?: () => Promise<void>,
): Promise<Job> {
  const { rules, wording } = proofer.easel;
  const { language } = wording;
  const inked = (drawing: Drawing): Drawing =>
    options.saveInk ? { ...drawing, shapes: savingInk(drawing.shapes) } : drawing;
  const wanted: Job["cards"][number][] = [];
  for (const { definition, copies } of select(rules, language, options)) {
    await pause?.();
    const proof = await proofer.proof(definition);
    const { id, at } = definition;
    const tooLarge = fitsPaper(proof.drawing, options)
      ? []
      : [{ type: "size", at, card: id, name: wording.name("definition", id) } as const];
    wanted.push({ ...proof, copies, drawing: inked(proof.drawing), problems: [...proof.problems, ...tooLarge] });
  }
  const cards = wanted
    .map((card) => ({ ...card, copies: card.copies - (options.changed ? copiesPrinted(record, language, card) : 0) }))
    .filter(({ copies }) => copies > 0);
  const fits = ({ drawing }: Proof): boolean => fitsPaper(drawing, options);
  const back = (size: Size): Drawing => inked(proofer.back(size));
  const title = wording.text(rules.about.name);
  const iconCredit = ICON_CREDITS[language] ?? ICON_CREDITS.en ?? "";
  const written = wording.text(rules.about.credits).trim();
  const pages = impose(eachCopy(cards.filter(fits)), back, options).map((page, index, { length }) => {
    if (page.side === "back") return page;
    return {
      ...page,
      shapes: [...page.shapes, footer(proofer, page, `${title} · ${index + 1}/${length} · ${iconCredit}`)],
    };
  });
  return {
    proofer,
    options,
    title,
    credits: written.includes("game-icons.net") ? written : `${written}\n${iconCredit}`.trim(),
    cards,
    pages,
    problems: [...proofer.problems, ...cards.flatMap(({ problems }) => problems)],
    back,
    record: () => writeRecord(record, language, wanted.filter(fits)),
  };
}
