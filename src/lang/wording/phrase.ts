/** A run of words, with what a template needs to make the rest of a sentence agree with it. */
export interface Phrase {
  readonly text: string;
  /** What `{slot, select, ...}` can ask about, the most telling first: `you`, `fp`, `many`, `f`, an id. */
  readonly traits: readonly string[];
  /** For `{slot, plural, ...}`. A number that is not known counts as many. */
  readonly value?: number;
}

/** A sentence without its capital and its full stop. */
export interface Clause {
  readonly text: string;
  /** It has a condition or a loop, so a comma after it would not show where that ends. */
  readonly open?: boolean;
}

export type Slots = Readonly<Record<string, Phrase | string>>;

export function phrase(text: string, ...traits: string[]): Phrase {
  return { text, traits };
}

export function flag(on: boolean): Phrase {
  return phrase("", on ? "yes" : "no");
}

/** Other words for the same thing: it keeps the gender and the number, but is no longer "you". */
export function reworded({ traits }: Phrase, text: string): Phrase {
  return { text, traits: traits.filter((trait) => trait !== "you" && trait !== "their") };
}

// Numbers travel through templates between characters from Unicode's private use area.
export const NUMBER_MARKS = { same: "\uE000", up: "\uE001", down: "\uE002", end: "\uE003" } as const;
/** Stands where a number has been left out of a template. */
export const GAP = "\uE004";

export function withoutMarks(text: string): string {
  return text.replace(/[\uE000-\uE004]/g, "");
}

export function capitalised(text: string): string {
  return text.replace(/^([¿¡]?)(\p{Ll})/u, (_, mark: string, letter: string) => mark + letter.toUpperCase());
}

/** `maxHp` becomes "max hp". */
export function humanised(id: string): string {
  return id
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .replace(/[_\s]+/g, " ")
    .trim()
    .toLowerCase();
}
