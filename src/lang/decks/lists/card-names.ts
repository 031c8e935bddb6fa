// Finds cards by what people call them: an id, or a name in any of the game's languages.
import { nearest } from "../../problems.ts";
import { idFromName } from "../../read/ids.ts";
import type { Format } from "../format.types.ts";

const LONGEST_GUESSED = 100;
const SPARE_LETTERS = 8;

/** Without regard to letter case, accents, apostrophes or the kind of dash. */
function folded(name: string): string {
  return name
    .replace(/['‘’‛ʼʻ´`′＇]/g, "")
    .replace(/\p{Pd}/gu, "-")
    .replace(/[“”„]/g, '"')
    .replace(/[\p{L}\p{M}\p{N}]+/gu, idFromName)
    .replace(/[\s_]+/g, " ")
    .trim();
}

/** "Fox the Bold" for "Fox, the Bold". Other marks may tell cards apart, as in "Strike+". */
function unpunctuated(name: string): string {
  return folded(folded(name).replace(/[-,.:;"!¡]/g, " "));
}

export class CardNames {
  private readonly format: Format;
  /** From the strictest way to compare names to the loosest. */
  private readonly indexes: readonly { key(name: string): string; readonly ids: Map<string, string[]> }[];
  private readonly spellings = new Map<string, { readonly id: string; readonly name: string | undefined }>();
  private longest = 0;

  constructor(format: Format) {
    this.format = format;
    this.indexes = [(name: string): string => name.normalize(), folded, unpunctuated].map((key) => ({
      key,
      ids: new Map(),
    }));
    for (const { id, look } of format.rules.definitions.filter(({ listed }) => listed)) {
      for (const name of [id, ...Object.values(look.name).map(({ one }) => one)]) {
        for (const { key, ids } of this.indexes.filter(({ key }) => key(name) !== "")) {
          ids.set(key(name), [...new Set(ids.get(key(name))).add(id)]);
        }
        this.longest = Math.max(this.longest, name.length, folded(name).length);
        if (format.cards.has(id)) this.spellings.set(folded(name), { id, name: name === id ? undefined : name });
      }
    }
  }

  /** Several where cards share the name. One that a deck may hold wins over one that it may not, such as a token. */
  find(name: string): readonly string[] {
    // A line is tried in many readings, and folding long ones is slow. Separate accents at most double a name.
    if (name.length > 2 * this.longest + SPARE_LETTERS) return [];
    const found = this.indexes.map(({ key, ids }) => ids.get(key(name)) ?? []);
    const allowed = found.map((ids) => ids.filter((id) => this.format.cards.has(id)));
    if (allowed[0]?.includes(name)) return [name];
    return [...allowed.slice(0, -1), ...found.slice(0, -1), ...allowed, ...found].find((ids) => ids.length > 0) ?? [];
  }

  /** The card that was probably meant, and its name in the language that was typed, unless its id was closer. */
  guess(typed: string): { readonly id: string; readonly name: string | undefined } | undefined {
    if (typed.length > LONGEST_GUESSED) return undefined;
    const key = folded(typed);
    const known = [...this.spellings.keys()];
    const holding = key.length > 2 ? known.find((name) => name.includes(key) || key.startsWith(`${name} `)) : undefined;
    return this.spellings.get(nearest(key, known) ?? holding ?? "");
  }
}
