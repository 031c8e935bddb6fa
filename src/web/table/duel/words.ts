import type { Language } from "../../words/languages.ts";

const en = {
  here: "Place it here",
  before: (name: string): string => `Place it left of ${name}`,
  between: (left: string, right: string): string => `Place it between ${left} and ${right}`,
  after: (name: string): string => `Place it right of ${name}`,
  lost: (names: string): string => `No longer has ${names}`,
  marked: "Marked",
  confirm: (count: number): string => `Confirm (${count})`,
};

export type RankWords = typeof en;

const es: RankWords = {
  here: "Colocar aquí",
  before: (name) => `Colocar a la izquierda de ${name}`,
  between: (left, right) => `Colocar entre ${left} y ${right}`,
  after: (name) => `Colocar a la derecha de ${name}`,
  lost: (names) => `Ya no tiene ${names}`,
  marked: "Marcada",
  confirm: (count) => `Confirmar (${count})`,
};

export const RANK_WORDS: Readonly<Record<Language, RankWords>> = { en, es };
