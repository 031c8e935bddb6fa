// Signs that card text often has, and that the fonts lack. A browser borrows them from the system; paper cannot.
import { SUITS } from "../../lang/looks/playing-cards.ts";
import { own } from "../../lang/read/source-text.ts";
import { outline, rect } from "../shapes.ts";
import type { Run } from "../text.ts";

const SYMBOLS = {
  "◆": "M256 56l200 200-200 200L56 256z",
  "●": outline(rect(76, 76, 360, 360), 180),
  "■": outline(rect(86, 86, 340, 340)),
  "▲": "M256 76l200 340H56z",
  "▼": "M256 436l200-340H56z",
  "▶": "M436 256L96 456V56z",
  "★": "M256 16l60 176h186L352 302l56 178-152-108-152 108 56-178L10 192h186z",
  "→": "M20 226h320L250 136l42-42 200 162-200 162-42-42 90-90H20z",
  "←": "M492 226H172l90-90-42-42L20 256l200 162 42-42-90-90h320z",
  "≥": "M80 40l352 130v60L80 360v-64l270-96L80 104zM80 400h352v60H80z",
  "≤": "M432 40L80 170v60l352 130v-64l-270-96 270-96zM80 400h352v60H80z",
} as const;

const SUIT_SIGNS = ["♠", "♥", "♣", "♦"];
export const SIGNS = [...Object.keys(SYMBOLS), ...SUIT_SIGNS];

/** Undefined for any other text. */
export function signRun(text: string, color: string, scale = 0.8): Run | undefined {
  const [symbol, suit] = [own(SYMBOLS, text), SUITS[SUIT_SIGNS.indexOf(text)]];
  if (suit !== undefined) return { icon: suit, grid: 100, color, scale: scale * 0.9 };
  return symbol === undefined ? undefined : { icon: symbol, color, scale };
}
