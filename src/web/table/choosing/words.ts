import { defineWords } from "../../words/define.ts";

const en = {
  marked: "Marked",
  confirm: (count: number): string => `Confirm (${count})`,
};

const es: typeof en = {
  marked: "Marcada",
  confirm: (count) => `Confirmar (${count})`,
};

export const useSpreadWords = defineWords(en, es);
