import { describeFault, type Fault } from "../../../print/problems.ts";
import { counted, defineWords } from "../../words/define.ts";

function faultInSpanish(fault: Fault): string {
  switch (fault.type) {
    case "overflow":
      return `«${fault.box}» no cabe, ni con la letra más pequeña`;
    case "characters":
      return `la fuente no tiene ${[...fault.characters].map((character) => `«${character}»`).join(", ")}`;
    case "size":
      return "es demasiado grande para el papel y queda fuera del PDF";
    default:
      return `${fault.type === "font" ? "la fuente" : "la imagen"} «${fault.file}» ${fault.isMissing ? "no está en la carpeta del juego" : "no se puede leer"}`;
  }
}

export const usePrintWords = defineWords(
  {
    title: "Print",
    about: "Sheets to cut out, and pictures for a print shop or Tabletop Simulator.",
    pdf: "Download PDF",
    png: "PNG cards",
    tts: "Tabletop Simulator",
    cards: "Cards",
    which: "Which cards",
    every: "Every card",
    all: "Every row, cards or not",
    types: "One kind or tag",
    decks: "A ready deck",
    list: "A list that I type",
    deckList: "Deck list or code",
    names: "Names, one a line",
    language: "Language of the cards",
    oneEach: "One copy of each",
    changed: "Only those changed since the last PDF",
    paper: "Paper",
    size: "Size",
    letter: "Letter",
    bleed: "Bleed",
    none: "None",
    backs: "Backs",
    long: "Double-sided, long edge",
    short: "Double-sided, short edge",
    saveInk: "Save ink",
    preview: "Preview",
    summary: (cards: number, pages: number) =>
      `${counted(cards, "card", "cards")} on ${counted(pages, "page", "pages")}`,
    trueSize: "Print at 100%, not scaled to fit.",
    page: (page: number, pages: number) => `Page ${page} of ${pages}`,
    previous: "Previous pages",
    next: "Next pages",
    working: "Laying out the cards…",
    writing: "Making the file…",
    nothing: "No card to print",
    nothingChanged: "No card has changed since the last PDF.",
    allFit: "All the text fits.",
    warnings: (count: number) => `${counted(count, "thing", "things")} will not look right`,
    more: (count: number) => `…and ${count} more.`,
    badRecord: (file: string) =>
      `${file} is not a record of prints that this version reads. Remove it to keep a new one.`,
    fault: describeFault,
  },
  {
    title: "Imprimir",
    about: "Hojas para recortar, e imágenes para una imprenta o Tabletop Simulator.",
    pdf: "Descargar PDF",
    png: "Cartas en PNG",
    tts: "Tabletop Simulator",
    cards: "Cartas",
    which: "Qué cartas",
    every: "Todas las cartas",
    all: "Todas las filas, sean cartas o no",
    types: "Una clase o etiqueta",
    decks: "Un mazo hecho",
    list: "Una lista que escribo",
    deckList: "Lista o código del mazo",
    names: "Nombres, uno por línea",
    language: "Idioma de las cartas",
    oneEach: "Una copia de cada una",
    changed: "Solo las que cambiaron desde el último PDF",
    paper: "Papel",
    size: "Tamaño",
    letter: "Carta",
    bleed: "Sangrado",
    none: "No",
    backs: "Reversos",
    long: "A doble cara, borde largo",
    short: "A doble cara, borde corto",
    saveInk: "Ahorrar tinta",
    preview: "Vista previa",
    summary: (cards, pages) => `${counted(cards, "carta", "cartas")} en ${counted(pages, "página", "páginas")}`,
    trueSize: "Imprime al 100 %, sin ajustar a la página.",
    page: (page, pages) => `Página ${page} de ${pages}`,
    previous: "Páginas anteriores",
    next: "Páginas siguientes",
    working: "Componiendo las cartas…",
    writing: "Creando el archivo…",
    nothing: "No hay cartas que imprimir",
    nothingChanged: "Ninguna carta ha cambiado desde el último PDF.",
    allFit: "Todo el texto cabe.",
    warnings: (count) => counted(count, "cosa no quedará bien", "cosas no quedarán bien"),
    more: (count) => `…y ${count} más.`,
    badRecord: (file) =>
      `${file} no es un registro de impresiones que esta versión pueda leer. Bórralo para llevar uno nuevo.`,
    fault: faultInSpanish,
  },
);
