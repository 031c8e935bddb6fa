import { defineWords } from "../../words/define.ts";

export const useRulesWords = defineWords(
  {
    files: "Files",
    file: "File",
    game: "This game",
    library: "Library",
    newFile: "New file",
    fileName: "Name of the file",
    fileAdvice: "A file of rules or cards counts once game.yaml names it under “uses” or “sheets”.",
    badName: "Give a name inside the game’s folder that ends in .yaml, .csv, .txt or .md.",
    nameTaken: "There is already a file of that name.",
    create: "Create",
    remove: (path: string): string => `Delete ${path}`,
    readOnly: "This is part of Cardwright’s library. To change an entry, give game.yaml one with the same name.",
    missing: (path: string): string => `There is no ${path}`,
    hint: "Ctrl+Space suggests · point at a word for help",
  },
  {
    files: "Archivos",
    file: "Archivo",
    game: "Este juego",
    library: "Biblioteca",
    newFile: "Archivo nuevo",
    fileName: "Nombre del archivo",
    fileAdvice: "Un archivo de reglas o cartas cuenta cuando game.yaml lo nombra en «uses» o «sheets».",
    badName: "Escribe un nombre dentro de la carpeta del juego que acabe en .yaml, .csv, .txt o .md.",
    nameTaken: "Ya hay un archivo con ese nombre.",
    create: "Crear",
    remove: (path) => `Eliminar ${path}`,
    readOnly:
      "Esto es parte de la biblioteca de Cardwright. Para cambiar una entrada, pon en game.yaml otra con el mismo nombre.",
    missing: (path) => `No existe ${path}`,
    hint: "Ctrl+Espacio sugiere · señala una palabra para ver su ayuda",
  },
);
