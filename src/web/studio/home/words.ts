import { LIMITS } from "../../../lang/limits.ts";
import { defineWords } from "../../words/define.ts";
import type { ZipFault } from "../project/zip.ts";

type ZipWords = Readonly<Record<ZipFault, (path: string) => string>>;

const [FILE_MB, GAME_MB] = [LIMITS.fileBytes / 1e6, LIMITS.zipBytes / 1e6];

const zipInEnglish: ZipWords = {
  notZip: () => "it is not a zip, or it is damaged or locked with a password.",
  noGame: () => "it holds no game.yaml.",
  outside: (path) => `“${path}” would be outside the game’s folder.`,
  twice: (path) => `it holds “${path}” twice.`,
  fileTooLarge: (path) => `“${path}” unpacks to over ${FILE_MB} MB.`,
  tooLarge: () => `it unpacks to over ${GAME_MB} MB.`,
  tooMany: () => `it holds over ${LIMITS.files} files.`,
};

export const useHomeWords = defineWords(
  {
    studio: "Studio",
    tagline: "From a spreadsheet to a game that friends can play.",
    yours: "Your games",
    keptHere: "They are kept in this browser. Download one to keep it safe.",
    changed: (when: string): string => `Changed ${when}`,
    download: (name: string): string => `Download ${name}`,
    remove: (name: string): string => `Delete ${name}`,
    removeAbout: "This cannot be undone. Download the game first if you may want it again.",
    removeForGood: "Delete for good",
    cancel: "Cancel",
    start: "Start a game",
    empty: "New empty game",
    emptyAbout: "Type your cards, or bring them from a spreadsheet.",
    openZip: "Open a zip",
    openZipAbout: "Drop a game’s zip here, or choose one.",
    templates: "Or change one that already plays",
    copy: (name: string): string => `Copy ${name}`,
    name: "Name of the game",
    usualName: "My game",
    create: "Create",
    cannotOpen: (file: string, cause: string): string => `${file} was not opened: ${cause}`,
    zip: zipInEnglish,
    skipped: "Some files were left out",
    skippedAbout: "A game has no use for these:",
    openAnyway: "Open the game",
    storageFails: (cause: string): string => `This browser is not letting the studio keep games (${cause}).`,
  },
  {
    studio: "Estudio",
    tagline: "De una hoja de cálculo a un juego para tus amigos.",
    yours: "Tus juegos",
    keptHere: "Se guardan en este navegador. Descárgalos para tenerlos a salvo.",
    changed: (when) => `Modificado el ${when}`,
    download: (name) => `Descargar ${name}`,
    remove: (name) => `Eliminar ${name}`,
    removeAbout: "No se puede deshacer. Descarga antes el juego si puedes volver a quererlo.",
    removeForGood: "Eliminar para siempre",
    cancel: "Cancelar",
    start: "Empieza un juego",
    empty: "Juego nuevo vacío",
    emptyAbout: "Escribe tus cartas o tráelas de una hoja de cálculo.",
    openZip: "Abrir un zip",
    openZipAbout: "Suelta aquí el zip de un juego, o elige uno.",
    templates: "O cambia uno que ya se puede jugar",
    copy: (name) => `Copiar ${name}`,
    name: "Nombre del juego",
    usualName: "Mi juego",
    create: "Crear",
    cannotOpen: (file, cause) => `No se abrió ${file}: ${cause}`,
    zip: {
      notZip: () => "no es un zip, o está dañado o protegido con contraseña.",
      noGame: () => "no contiene ningún game.yaml.",
      outside: (path) => `«${path}» quedaría fuera de la carpeta del juego.`,
      twice: (path) => `contiene «${path}» dos veces.`,
      fileTooLarge: (path) => `«${path}» ocupa más de ${FILE_MB} MB al descomprimirse.`,
      tooLarge: () => `ocupa más de ${GAME_MB} MB al descomprimirse.`,
      tooMany: () => `contiene más de ${LIMITS.files} archivos.`,
    },
    skipped: "Se omitieron algunos archivos",
    skippedAbout: "Un juego no usa estos:",
    openAnyway: "Abrir el juego",
    storageFails: (cause) => `Este navegador no deja que el estudio guarde juegos (${cause}).`,
  },
);
