import { type Place, type Problem, warningAt } from "../problems.ts";

interface Gap {
  readonly at: Place;
  readonly what: string;
  readonly language: string;
}

/** A file with more gaps than this in one language gets a single warning for them all. */
const MOST_LISTED = 3;

/** Collects the texts that lack one of a game's languages. */
export class Translations {
  readonly languages: readonly [string, ...string[]];
  private readonly gaps: Gap[] = [];

  constructor(languages: readonly [string, ...string[]]) {
    this.languages = languages;
  }

  expect(text: Readonly<Record<string, unknown>>, at: Place, what: string): void {
    const given = Object.keys(text);
    if (given.length === 0) return;
    for (const language of this.languages) {
      if (!given.some((code) => code === language || language.startsWith(`${code}-`)))
        this.gaps.push({ at, what, language });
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
