// The most that a game or a save may hold. docs/limits.md gives each, and a test keeps the two alike.

export const LIMITS = {
  fileBytes: 50_000_000,
  zipBytes: 200_000_000,
  files: 10_000,
  characters: 20_000_000,
  cards: 50_000,
  cells: 600_000,
  columns: 200,
  tags: 250_000,
  cardFields: 2_500_000,
  sectionEntries: 1000,
  yamlTokens: 1_000_000,
  yamlDepth: 50,
  aliasedValues: 10_000,
  aliasedCharacters: 1_000_000,
  workbookBytes: 40_000_000,
  workbookElements: 800_000,
  ruleWords: 300_000,
  ruleCharacters: 20_000,
  lineWords: 2000,
  lineDepth: 100,
  indents: 50,
  calls: 1_000_000,
  mistakes: 1000,
  resolutions: 1_000_000,
  saveCharacters: 50_000_000,
  saveValues: 4_000_000,
  saveDepth: 20,
} as const;

export type Limit = keyof typeof LIMITS;

/** A limit as messages and the manual write it. */
export function figureOf(limit: Limit): string {
  return limit.endsWith("Bytes") ? `${LIMITS[limit] / 1e6} MB` : `${LIMITS[limit]}`.replace(/\B(?=(\d{3})+$)/g, ",");
}

/** How often a part occurs. Unlike `split`, it needs no memory. */
export function occurrences(text: string, part: string): number {
  let count = 0;
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + 1)) count++;
  return count;
}
