// What players are told about a deck or a list.
import type { Noun, Text } from "../declarations.ts";
import type { Rules } from "../rules/rules.ts";
import { Language } from "../wording/language.ts";
import { capitalised, humanised } from "../wording/phrase.ts";

const cards = (count: number): string => (count === 1 ? "1 card" : `${count} cards`);
const cartas = (count: number): string => (count === 1 ? "1 carta" : `${count} cartas`);
const copies = (count: number): string => (count === 1 ? "1 copy" : `${count} copies`);
const copias = (count: number): string => (count === 1 ? "1 copia" : `${count} copias`);

const en = {
  unknownCard: (name: string, guess: string | undefined): string =>
    `There is no card named "${name}".${guess === undefined ? "" : ` Did you mean "${guess}"?`}`,
  notForDecks: (card: string): string => `${card} cannot be in a deck.`,
  badCount: (card: string, count: string): string =>
    `${card}: the number of copies must be a whole number, 0 or more, not ${count}.`,
  tooManyCopies: (card: string, count: number, most: number): string =>
    `${card}: ${copies(count)}, but the limit is ${most}.`,
  notExactly: (part: string, size: number, wanted: number): string =>
    `${part}: ${cards(size)}, but there must be exactly ${wanted}.`,
  tooFew: (part: string, size: number, min: number): string =>
    `${part}: ${cards(size)}, but there must be at least ${min}.`,
  tooMany: (part: string, size: number, max: number): string => `${part}: ${cards(size)}, but the limit is ${max}.`,
  overTotal: (part: string, group: string, count: number, most: number): string =>
    `${part}: ${cards(count)} of the type ${group}, but the limit is ${most}.`,
  tooManyFactions: (factions: string, most: number): string =>
    `The deck has cards of ${factions}, but it may use only ${most} of those.`,

  sharedName: (name: string, ids: string): string => `Several cards are named "${name}". Write an id: ${ids}.`,
  noName: (): string => "There is a count here, but no card's name.",
  heading: (text: string): string => `"${text}" is not a card, so it was taken for a heading.`,
  hugeCount: (card: string, count: string): string => `${card}: ${count} copies are more than any deck holds.`,
  sideboard: (card: string, count: number): string =>
    `Left out ${copies(count)} of ${card} from the sideboard, which this game does not have.`,
  afterBlank: (card: string, count: number): string =>
    `Left out ${copies(count)} of ${card}: one blank line starts a sideboard. Remove that line to keep them.`,
  setAside: (card: string, count: number): string =>
    `Left out ${copies(count)} of ${card}, which the list keeps outside the deck.`,
  noCards: (): string => "There are no cards in this list.",
  notText: (): string => "This is not a deck list: it is not a text file.",
  tooLong: (): string => "This is too long to be a deck list.",
  brokenXml: (cause: string): string => `This XML file is damaged: ${cause}.`,
  otherXml: (root: string): string => `This XML file holds <${root}>, which is not a deck.`,
  foreignCode: (): string => "This looks like another program's deck code. Paste the list of cards in its place.",
  noCodeInLink: (): string => "This link holds no deck. Paste the list of cards in its place.",
  damagedCode: (): string => "This deck code is damaged. Copy all of it again.",
  newerCode: (): string => "This deck code comes from a newer version of Cardwright.",
  otherGame: (game: string): string => `This deck code is for another game, not for ${game}.`,
  goneCard: (count: number): string => `The deck code holds ${copies(count)} of a card that this game does not have.`,
  unclearCard: (count: number, names: string): string =>
    `The deck code holds ${copies(count)} of a card that could be ${names}. Add the right one by hand.`,
  severalCodes: (): string => "This is a second deck code. Bring one deck at a time.",
  codeDiffers: (): string => "This deck code differs from the list beside it. The list was used.",
};

const es: typeof en = {
  unknownCard: (name, guess) =>
    `No hay ninguna carta llamada «${name}».${guess === undefined ? "" : ` ¿Querías decir «${guess}»?`}`,
  notForDecks: (card) => `${card} no puede ir en un mazo.`,
  badCount: (card, count) => `${card}: el número de copias debe ser un entero, 0 o más, y no ${count}.`,
  tooManyCopies: (card, count, most) => `${card}: ${copias(count)}, pero el límite es ${most}.`,
  notExactly: (part, size, wanted) => `${part}: ${cartas(size)}, pero debe haber exactamente ${wanted}.`,
  tooFew: (part, size, min) => `${part}: ${cartas(size)}, pero debe haber al menos ${min}.`,
  tooMany: (part, size, max) => `${part}: ${cartas(size)}, pero el límite es ${max}.`,
  overTotal: (part, group, count, most) => `${part}: ${cartas(count)} del tipo ${group}, pero el límite es ${most}.`,
  tooManyFactions: (factions, most) =>
    `El mazo tiene cartas de ${factions}, pero solo puede usar ${most} de esos grupos.`,

  sharedName: (name, ids) => `Varias cartas se llaman «${name}». Escribe un id: ${ids}.`,
  noName: () => "Aquí hay una cantidad, pero falta el nombre de la carta.",
  heading: (text) => `«${text}» no es una carta, así que se ha tomado por un encabezado.`,
  hugeCount: (card, count) => `${card}: ${count} copias no caben en ningún mazo.`,
  sideboard: (card, count) => `Fuera del mazo: ${copias(count)} de ${card}, del banquillo, que este juego no tiene.`,
  afterBlank: (card, count) =>
    `Fuera del mazo: ${copias(count)} de ${card}. Una sola línea en blanco abre el banquillo; quítala para incluirlas.`,
  setAside: (card, count) => `Fuera del mazo: ${copias(count)} de ${card}, que la lista deja aparte.`,
  noCards: () => "No hay cartas en esta lista.",
  notText: () => "Esto no es una lista de mazo: no es un archivo de texto.",
  tooLong: () => "Esto es demasiado largo para ser una lista de mazo.",
  brokenXml: (cause) => `Este archivo XML está dañado: ${cause}.`,
  otherXml: (root) => `Este archivo XML contiene <${root}>, que no es un mazo.`,
  foreignCode: () => "Parece un código de mazo de otro programa. Pega la lista de cartas en su lugar.",
  noCodeInLink: () => "Este enlace no contiene ningún mazo. Pega la lista de cartas en su lugar.",
  damagedCode: () => "Este código de mazo está dañado. Vuelve a copiarlo entero.",
  newerCode: () => "Este código de mazo viene de una versión más reciente de Cardwright.",
  otherGame: (game) => `Este código de mazo es de otro juego, no de ${game}.`,
  goneCard: (count) => `El código de mazo contiene ${copias(count)} de una carta que este juego no tiene.`,
  unclearCard: (count, names) =>
    `El código de mazo contiene ${copias(count)} de una carta que podría ser ${names}. Añade la correcta a mano.`,
  severalCodes: () => "Este es un segundo código de mazo. Trae los mazos de uno en uno.",
  codeDiffers: () => "Este código de mazo no coincide con la lista que lo acompaña. Se ha usado la lista.",
};

const LONGEST_QUOTE = 80;

/** What someone typed, made safe for a terminal and short enough for a message. */
export function quoted(text: string): string {
  const plain = text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, "\uFFFD");
  return plain.length > LONGEST_QUOTE ? `${plain.slice(0, LONGEST_QUOTE)}…` : plain;
}

export class Words {
  readonly say: typeof en;
  private readonly language: Language;
  private readonly cards: ReadonlyMap<string, Noun>;

  constructor({ about, definitions }: Rules, code: string) {
    this.language = new Language(about, code);
    this.say = /^es\b/i.test(this.language.code) ? es : en;
    this.cards = new Map(definitions.map(({ id, look }) => [id, look.name]));
  }

  name({ id, name }: { readonly id: string; readonly name: Noun }): string {
    return this.language.pick(name)?.one ?? capitalised(humanised(id));
  }

  card(id: string): string {
    const name = this.cards.get(id);
    return name ? this.name({ id, name }) : quoted(id);
  }

  text(text: Text): string {
    return this.language.pick(text) ?? "";
  }

  list(joint: "and" | "or", items: readonly string[]): string {
    return this.language.list(`list.${joint}`, items);
  }
}
