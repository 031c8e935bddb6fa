import { defineWords } from "../../words/define.ts";

const en = {
  confirm: "Confirm",
  sortBy: (stat: string): string => `Sort by ${stat}`,
  picked: (count: number, most: number): string => `${count} of ${most} picked`,
  pickSome: (count: number): string => (count === 1 ? "Pick a card first." : `Pick at least ${count} cards.`),
  pickFewer: (count: number): string => `Pick at most ${count} ${count === 1 ? "card" : "cards"}.`,
  moved: (name: string, position: number, count: number): string => `${name}: position ${position} of ${count}`,
  moveLeft: "Move left",
  moveRight: "Move right",
  notNow: "That cannot be moved now.",
  steps: "How the score was made",
  shortcuts: [["Shift ← →", "Move a card along its row"]] satisfies [string, string][],
};

const es: typeof en = {
  confirm: "Confirmar",
  sortBy: (stat) => `Ordenar por ${stat}`,
  picked: (count, most) => `Elegidas: ${count} de ${most}`,
  pickSome: (count) => (count === 1 ? "Elige antes una carta." : `Elige al menos ${count} cartas.`),
  pickFewer: (count) => `Elige ${count} ${count === 1 ? "carta" : "cartas"} como mucho.`,
  moved: (name, position, count) => `${name}: posición ${position} de ${count}`,
  moveLeft: "A la izquierda",
  moveRight: "A la derecha",
  notNow: "Ahora no se puede mover.",
  steps: "Cómo se ha puntuado",
  shortcuts: [["Mayús ← →", "Mover una carta por su fila"]],
};

export const useScoringWords = defineWords(en, es);
