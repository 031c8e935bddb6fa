import { defineWords } from "../../words/define.ts";

const en = {
  legend: "Legend",
  position: (row: number, column: number): string => `Row ${row}, column ${column}`,
  leadsTo: (rooms: string): string => `Leads to: ${rooms}`,
  youAreHere: "You are here",
  visited: "Visited",
  wayTaken: "The way you came",
  emptySlot: "Empty slot",
  notNow: "It cannot be used now.",
  among: "One of these lies under each card:",
  before: "Now",
  after: "Upgraded",
  upgrade: "Upgrade",
};

const es: typeof en = {
  legend: "Leyenda",
  position: (row, column) => `Fila ${row}, columna ${column}`,
  leadsTo: (rooms) => `Lleva a: ${rooms}`,
  youAreHere: "Estás aquí",
  visited: "Visitada",
  wayTaken: "Tu camino",
  emptySlot: "Hueco libre",
  notNow: "Ahora no se puede usar.",
  among: "Cada carta esconde una de estas suertes:",
  before: "Ahora",
  after: "Mejorada",
  upgrade: "Mejorar",
};

export const useRunWords = defineWords(en, es);
