// What has been printed, so that the next print can leave it out. It is a stored format.
import * as z from "zod/mini";
import { own } from "../lang/read/source-text.ts";

export const RECORD_FILE = "printed.json";
export const RECORD_FORMAT = 1;

const recordSchema = z.object({
  format: z.literal(RECORD_FORMAT),
  /** By language, then by id. */
  cards: z.record(z.string(), z.record(z.string(), z.object({ look: z.string(), copies: z.int() }))),
});

export type PrintRecord = z.infer<typeof recordSchema>;

interface Entry {
  readonly id: string;
  /** A hash of all that is drawn on it. */
  readonly look: string;
  readonly copies: number;
}

export const NOTHING_PRINTED: PrintRecord = { format: RECORD_FORMAT, cards: {} };

/** Undefined for what is no record of this version. */
export function readRecord(text: string): PrintRecord | undefined {
  try {
    return recordSchema.safeParse(JSON.parse(text)).data;
  } catch {
    return undefined;
  }
}

/** How many copies with this look there are already. */
export function copiesPrinted({ cards }: PrintRecord, language: string, { id, look }: Entry): number {
  const last = own(own(cards, language) ?? {}, id);
  return last?.look === look ? last.copies : 0;
}

/** The text of the record once these cards are printed too. */
export function writeRecord(record: PrintRecord, language: string, printed: readonly Entry[]): string {
  const entries = printed.map((entry) => {
    const copies = Math.max(entry.copies, copiesPrinted(record, language, entry));
    return [entry.id, { look: entry.look, copies }];
  });
  const cards = { ...record.cards, [language]: { ...own(record.cards, language), ...Object.fromEntries(entries) } };
  return `${JSON.stringify({ format: RECORD_FORMAT, cards }, undefined, 2)}\n`;
}
