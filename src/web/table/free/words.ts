import { defineWords } from "../../words/define.ts";

const en = {
  automated: "Its rules are enforced",
  byHand: "Played by hand",
  browse: "See the cards",
  topCard: "The top card",
  none: "None",
  emptyHand: "Deal, draw, or drag a card here.",
  emptyMat: "Drag a card here to play it, or tap it for more.",
};

const es: typeof en = {
  automated: "Sus reglas se aplican solas",
  byHand: "Se juega a mano",
  browse: "Ver las cartas",
  topCard: "La primera carta",
  none: "Ninguno",
  emptyHand: "Reparte, roba o arrastra una carta aquí.",
  emptyMat: "Arrastra una carta aquí para jugarla, o tócala para ver más.",
};

export const useFreeWords = defineWords(en, es);
