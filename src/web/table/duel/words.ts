import { defineWords } from "../../words/define.ts";

const en = {
  here: "Place it here",
  before: (name: string): string => `Place it left of ${name}`,
  between: (left: string, right: string): string => `Place it between ${left} and ${right}`,
  after: (name: string): string => `Place it right of ${name}`,
  lost: (names: string): string => `No longer has ${names}`,
  spell: "Spell",
  ability: "Ability",
  resolvesNext: "Resolves next",
  aimedAt: (names: string): string => `Aimed at ${names}`,
  gone: (name: string): string => `${name} (gone)`,
  readyOf: (ready: number, count: number): string => `${ready} of ${count} ready`,
  marked: (letter: string): string => `Marked ${letter}`,
  carries: (names: string): string => `Carries ${names}`,
};

const es: typeof en = {
  here: "Colocar aquí",
  before: (name) => `Colocar a la izquierda de ${name}`,
  between: (left, right) => `Colocar entre ${left} y ${right}`,
  after: (name) => `Colocar a la derecha de ${name}`,
  lost: (names) => `Ya no tiene ${names}`,
  spell: "Hechizo",
  ability: "Habilidad",
  resolvesNext: "Se resuelve ahora",
  aimedAt: (names) => `Apunta a ${names}`,
  gone: (name) => `${name} (ya no está)`,
  readyOf: (ready, count) => `${ready} de ${count} disponibles`,
  marked: (letter) => `Marca ${letter}`,
  carries: (names) => `Lleva ${names}`,
};

export type DuelWords = typeof en;

export const useDuelWords = defineWords(en, es);
