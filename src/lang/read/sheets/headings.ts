import { LANGUAGE_CODE } from "../fields.ts";

/** Columns that may come once for each language, as in `name.es`. */
export const TRANSLATED: readonly string[] = ["name", "about", "text"];
/** Columns that mean the same in every game. */
export const BUILT_IN: readonly string[] = [
  ...TRANSLATED,
  "id",
  "kind",
  "tags",
  "effect",
  "icon",
  "color",
  "image",
  "letters",
];

const SYNONYMS = new Map([
  ["title", "name"],
  ["qty", "copies"],
  ["quantity", "copies"],
  ["count", "copies"],
  ["colour", "color"],
]);

export interface Column {
  /** A built-in column, `copies`, or else the heading as written. */
  readonly name: string;
  readonly language?: string;
}

export interface HeadingRules {
  /** The game's own mapping, by folded heading. */
  readonly columns: ReadonlyMap<string, string>;
  readonly languages: readonly string[];
}

export function foldHeading(heading: string): string {
  return heading.replace(/\s+/g, " ").trim().toLowerCase();
}

/** What each heading of one sheet means. A synonym such as `Title` yields to the real name, where a sheet has both. */
export function readHeadings(headings: readonly string[], rules: HeadingRules): Column[] {
  const mapped = headings.map((heading) => rules.columns.get(foldHeading(heading)) ?? heading.trim());
  const present = new Set(mapped.map(foldHeading));
  const meaning = (word: string): string => {
    const synonym = SYNONYMS.get(word);
    return synonym === undefined || present.has(synonym) ? word : synonym;
  };
  return mapped.map((heading) => {
    const name = meaning(foldHeading(heading));
    if (BUILT_IN.includes(name) || name === "copies") return { name };
    const [, word = "", mark, code = ""] = /^([a-z]+) ?([._ (-]) ?([a-z][a-z\d-]+)\)?$/.exec(name) ?? [];
    // Only a dot marks a language that the game does not list: "text id" is no Indonesian text.
    const listed = rules.languages.find((language) => language.toLowerCase() === code);
    const language = listed ?? (mark === "." && LANGUAGE_CODE.test(code) ? code : undefined);
    const base = meaning(word);
    return language !== undefined && TRANSLATED.includes(base) ? { name: base, language } : { name: heading };
  });
}
