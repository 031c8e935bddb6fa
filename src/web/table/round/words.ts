import type { Language } from "../../words/languages.ts";

const en = {
  stockLeft: (count: number): string => (count === 0 ? "None left" : `${count} left`),
  latest: (names: string): string => `Latest: ${names}`,
  lastTrick: "Last trick",
  take: "Take",
  standings: "Standings",
  player: "Player",
  winner: "Winner",
};

export type RoundWords = typeof en;

const es: RoundWords = {
  stockLeft: (count) => (count === 0 ? "No queda ninguna" : count === 1 ? "Queda 1" : `Quedan ${count}`),
  latest: (names) => `Lo último: ${names}`,
  lastTrick: "Última baza",
  take: "Tomar",
  standings: "Clasificación",
  player: "Jugador",
  winner: "Gana",
};

export const ROUND_WORDS: Readonly<Record<Language, RoundWords>> = { en, es };
