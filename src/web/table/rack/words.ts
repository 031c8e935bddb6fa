import { defineWords } from "../../words/define.ts";

const en = {
  field: "Type a word",
  word: "Your word",
  play: "Play",
  clear: "Clear the word",
  shuffle: "Shuffle the tiles",
  confirm: (verb: string, count: number): string => `${verb} ${count}`,
  pickSwaps: "Pick the tiles to give up",
  pickSome: (count: number): string => (count === 1 ? "Pick a tile first." : `Pick at least ${count} tiles.`),
  pickFewer: (count: number): string => `Pick at most ${count} tiles.`,
  notOffered: "That tile cannot be picked now.",
  whichLetter: "Which letter is the blank?",
  takeBack: (letters: string): string => `Take back ${letters}`,
  moved: (name: string, position: number, count: number): string => `${name}: position ${position} of ${count}`,
  shuffled: (letters: string): string => `Shuffled: ${letters}`,
  spellsNothing: (name: string): string => `${name} has no letter.`,
  tooShort: (count: number): string => `A word needs at least ${count} ${count === 1 ? "tile" : "tiles"}.`,
  tooLong: (count: number): string => `A word takes at most ${count} ${count === 1 ? "tile" : "tiles"}.`,
  missing: (letter: string): string => `You have no tile left for ${letter}.`,
  ownTile: (letter: string): string => `${letter} is a tile of its own. Two tiles cannot make it.`,
  unknown: (word: string): string => `${word} is not in the word list.`,
  shortcuts: [
    ["A–Z", "Spell a word. Letters are not shortcuts while one is asked for"],
    ["Shift ← →", "Move a tile along the rack"],
  ],
};

const es: typeof en = {
  field: "Escribe una palabra",
  word: "Tu palabra",
  play: "Jugar",
  clear: "Borrar la palabra",
  shuffle: "Mezclar las fichas",
  confirm: (verb, count) => `${verb} ${count}`,
  pickSwaps: "Elige las fichas que dejas",
  pickSome: (count) => (count === 1 ? "Elige antes una ficha." : `Elige al menos ${count} fichas.`),
  pickFewer: (count) => `Elige ${count} fichas como mucho.`,
  notOffered: "Ahora no puedes elegir esa ficha.",
  whichLetter: "¿Qué letra es el comodín?",
  takeBack: (letters) => `Retirar ${letters}`,
  moved: (name, position, count) => `${name}: posición ${position} de ${count}`,
  shuffled: (letters) => `Mezcladas: ${letters}`,
  spellsNothing: (name) => `${name} no tiene letra.`,
  tooShort: (count) => `Una palabra necesita al menos ${count} ${count === 1 ? "ficha" : "fichas"}.`,
  tooLong: (count) => `Una palabra lleva ${count} ${count === 1 ? "ficha" : "fichas"} como mucho.`,
  missing: (letter) => `No te queda ficha para la ${letter}.`,
  ownTile: (letter) => `La ${letter} tiene su propia ficha. No se forma con dos.`,
  unknown: (word) => `${word} no está en la lista de palabras.`,
  shortcuts: [
    ["A–Z", "Formar una palabra. Mientras se pide una, las letras no son atajos"],
    ["Mayús ← →", "Mover una ficha por el atril"],
  ],
};

export type RackWords = typeof en;

export const useRackWords = defineWords(en, es);
