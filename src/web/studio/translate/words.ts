import { counted, defineWords } from "../../words/define.ts";

export const useTranslateWords = defineWords(
  {
    title: "Translate",
    about: "Card text is translated for you. Names, and whatever you write yourself, are listed here until they are.",
    addLanguage: (name: string): string => `Add ${name}`,
    looking: "Looking…",
    complete: "Nothing is missing",
    completeAbout: (languages: string): string => `Every text is in ${languages}.`,
    fixFirst: "Fix the game’s errors, and its missing translations are listed here.",
    left: (count: number): string => `${counted(count, "text", "texts")} to translate`,
    into: (label: string, language: string): string => `${label} in ${language}`,
    elsewhere: (count: number, files: string): string =>
      `${counted(count, "more text is", "more texts are")} in files that the studio cannot change: ${files}.`,
    more: "Show more",
  },
  {
    title: "Traducir",
    about:
      "El texto de las cartas se traduce solo. Los nombres, y lo que escribas tú, aparecen aquí hasta que los traduzcas.",
    addLanguage: (name) => `Añadir el ${name}`,
    looking: "Buscando…",
    complete: "No falta nada",
    completeAbout: (languages) => `Todos los textos están en ${languages}.`,
    fixFirst: "Corrige los errores del juego, y aquí aparecerán las traducciones que faltan.",
    left: (count) => `${counted(count, "texto", "textos")} por traducir`,
    into: (label, language) => `${label} en ${language}`,
    elsewhere: (count, files) =>
      `Hay ${counted(count, "texto más", "textos más")} en archivos que el estudio no puede cambiar: ${files}.`,
    more: "Mostrar más",
  },
);
