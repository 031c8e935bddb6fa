import { defineWords } from "../../words/define.ts";

const en = {
  stockLeft: (count: number): string => (count === 0 ? "None left" : `${count} left`),
  latest: (names: string): string => `Latest: ${names}`,
  lastTrick: "Last trick",
  take: "Take",
  standings: "Standings",
  player: "Player",
  winner: "Winner",
};

const es: typeof en = {
  stockLeft: (count) => (count === 0 ? "No queda ninguna" : count === 1 ? "Queda 1" : `Quedan ${count}`),
  latest: (names) => `Lo último: ${names}`,
  lastTrick: "Última baza",
  take: "Tomar",
  standings: "Clasificación",
  player: "Jugador",
  winner: "Gana",
};

export const useRoundWords = defineWords(en, es);
