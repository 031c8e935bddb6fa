export function wordsOf(verbId: string): string {
  return verbId
    .replace(/\{[^}]*\}/g, " ")
    .trim()
    .replace(/\s+/g, " ");
}

/** A game's sections name a verb by its first words, without slots: `give` and `give to` both name `give {gift} to {friend}`. */
export function namesVerb(name: string, verbId: string): boolean {
  return `${wordsOf(verbId)} `.startsWith(`${wordsOf(name)} `);
}
