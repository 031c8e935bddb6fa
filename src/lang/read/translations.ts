import type { Noun, Text } from "../declarations.ts";
import { type Place, type Problem, warningAt } from "../problems.ts";

export interface Gap {
  readonly at: Place;
  readonly what: string;
  readonly language: string;
  /** The text in a language that it has. */
  readonly given: string;
}

/** A file with more gaps than this in one language gets a single warning for them all. */
const MOST_LISTED = 3;

/** Whether a text is given, but not in this language. */
export function lacks(text: Noun | Text, language: string): boolean {
  const given = Object.keys(text);
  return given.length > 0 && !given.some((code) => code === language || language.startsWith(`${code}-`));
}

/** Collects the texts that lack one of a game's languages. */
export class Translations {
  readonly languages: readonly [string, ...string[]];
  private readonly gaps: Gap[];

  constructor(languages: readonly [string, ...string[]], gaps: Gap[] = []) {
    this.gaps = gaps;
    this.languages = languages;
  }

  expect(text: Noun | Text, at: Place, what: string): void {
    const [first] = Object.values(text);
    if (first === undefined) return;
    for (const language of this.languages) {
      if (lacks(text, language))
        this.gaps.push({ at, what, language, given: typeof first === "string" ? first : first.one });
    }
  }

  warnings(): Problem[] {
    const groups = new Map<string, Gap[]>();
    for (const gap of this.gaps) {
      const key = `${gap.at.file} ${gap.language}`;
      if (!groups.get(key)?.push(gap)) groups.set(key, [gap]);
    }
    return [...groups.values()].flatMap((gaps) => {
      const many = gaps.length > MOST_LISTED;
      const others = many ? `, like ${gaps.length - 1} other texts in this file` : "";
      return gaps
        .slice(0, many ? 1 : MOST_LISTED)
        .map(({ at, what, language }) => warningAt(at, `${what} has no "${language}" translation${others}`));
    });
  }
}
