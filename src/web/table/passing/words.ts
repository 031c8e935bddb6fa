import type { Language } from "../../words/languages.ts";

const en = {
  spell: "Spell",
  ability: "Ability",
  resolvesNext: "Resolves next",
  aimedAt: (names: string): string => `Aimed at ${names}`,
  gone: (name: string): string => `${name} (gone)`,
  readyOf: (ready: number, count: number): string => `${ready} of ${count} ready`,
  marked: (letter: string): string => `Marked ${letter}`,
  carries: (names: string): string => `Carries ${names}`,
  yourTurn: "Your turn",
  rivalsTurn: "Their turn",
  turnOf: (name: string): string => `${name}’s turn`,
  alwaysStop: "Always stop",
  alwaysStopAbout: "Wait for you even when you can only pass",
  skip: "Skip ahead",
  skipAbout: "Keep passing until another player casts or attacks, or you have a decision to make",
  mayRespond: (name: string): string => `${name} may respond`,
  respond: "See my hand",
};

export type ResponseWords = typeof en;

const es: ResponseWords = {
  spell: "Hechizo",
  ability: "Habilidad",
  resolvesNext: "Se resuelve ahora",
  aimedAt: (names) => `Apunta a ${names}`,
  gone: (name) => `${name} (ya no está)`,
  readyOf: (ready, count) => `${ready} de ${count} disponibles`,
  marked: (letter) => `Marca ${letter}`,
  carries: (names) => `Lleva ${names}`,
  yourTurn: "Tu turno",
  rivalsTurn: "Su turno",
  turnOf: (name) => `Turno de ${name}`,
  alwaysStop: "Parar siempre",
  alwaysStopAbout: "Te espera aunque solo puedas pasar",
  skip: "Adelantar",
  skipAbout: "Sigue pasando hasta que otro jugador lance algo o ataque, o tengas algo que decidir",
  mayRespond: (name) => `${name} puede responder`,
  respond: "Ver mi mano",
};

export const RESPONSE_WORDS: Readonly<Record<Language, ResponseWords>> = { en, es };
