// From what a player has typed and tapped to tiles in a row, and to the engine's option if they spell a word.
import type { EntityView, Option } from "../../../engine/view.types.ts";
import { BLANK, splitLetters } from "../../../lang/letters.ts";
import { idOf } from "../../match/entities.ts";

export interface Tile {
  /** Its key in the frame, which lasts from turn to turn. */
  readonly key: number;
  readonly entity: EntityView;
  /** Undefined if it spells nothing. */
  readonly letters: string | undefined;
  /** It has rules of its own. */
  readonly special: boolean;
}

/** One character as it was typed, or the letters of a tile that was tapped. */
export interface Stroke {
  readonly text: string;
  readonly tile?: Tile | undefined;
}

export interface Draft {
  /** One a tile. A letter that no tile is left for has none. */
  readonly laid: readonly Stroke[];
  readonly option?: Option;
}

export interface Spelling {
  readonly tiles: readonly Tile[];
  /** The word list's letters of their own. */
  readonly own: readonly string[];
  readonly options: readonly Option[];
  /** Among the ways to spell a typed word, the one for which this is highest is taken. */
  worth(option: Option): number;
}

export type Problem =
  | { readonly type: "tooShort" | "tooLong"; readonly count: number }
  | { readonly type: "missing" | "ownTile" | "unknown"; readonly text: string };

export const textOf = (strokes: readonly Stroke[]): string => strokes.map(({ text }) => text).join("");

const lettersIn = (text: string, own: readonly string[]): string[] => splitLetters(text.replace(/\s/g, ""), own);

function areAlike({ entity: first }: Tile, { entity: second }: Tile): boolean {
  return first.definition === second.definition && JSON.stringify(first.stats) === JSON.stringify(second.stats);
}

/** The field's new text. Tapped tiles stay as far as it agrees with the old. */
export function retyped(strokes: readonly Stroke[], text: string): Stroke[] {
  const kept = strokes.filter((_, index) => text.startsWith(textOf(strokes.slice(0, index + 1))));
  return [...kept, ...[...text.slice(textOf(kept).length)].map((character) => ({ text: character }))];
}

/** Joins typed characters into whole letters. */
function inLetters(strokes: readonly Stroke[], own: readonly string[]): Stroke[] {
  const tapped = strokes.findIndex(({ tile }) => tile !== undefined);
  const typed = lettersIn(textOf(tapped < 0 ? strokes : strokes.slice(0, tapped)), own).map((text) => ({ text }));
  if (tapped < 0) return typed;
  return [...typed, ...strokes.slice(tapped, tapped + 1), ...inLetters(strokes.slice(tapped + 1), own)];
}

/** For what is no word yet: each typed letter takes the longest tile that fits, or else a blank. */
function layFreely(letters: readonly Stroke[], { tiles, own }: Spelling): Stroke[] {
  const free = new Set(tiles.filter(({ key }) => !letters.some(({ tile }) => tile?.key === key)));
  const laid: Stroke[] = [];
  for (let at = 0; at < letters.length; ) {
    const fits = (parts: readonly string[]): boolean =>
      parts.every((part, index) => letters[at + index]?.text === part && letters[at + index]?.tile === undefined);
    const [best] = [...free]
      .map((tile) => ({ tile, parts: lettersIn(tile.letters ?? "", own) }))
      .filter(({ tile, parts }) => parts.length > 0 && tile.letters !== BLANK && fits(parts))
      .sort((first, second) => second.parts.length - first.parts.length);
    const span = letters.slice(at, at + (best?.parts.length ?? 1));
    const blank = /^\p{L}+$/u.test(textOf(span)) ? [...free].find(({ letters }) => letters === BLANK) : undefined;
    const tile = span[0]?.tile ?? best?.tile ?? blank;
    if (tile !== undefined) free.delete(tile);
    laid.push({ text: textOf(span), tile });
    at += span.length;
  }
  return laid;
}

/** A word as the engine spells it. */
export function strokesOf(action: Option["action"], tiles: readonly Tile[]): Stroke[] {
  if (action.type !== "spell") return [];
  return action.picks.map((pick, index) => ({
    text: action.letters[index] ?? "",
    tile: tiles.find(({ entity }) => entity.id === idOf(pick)),
  }));
}

/** For each of an option's tiles, the tapped tile that stands in its place and is just like it. */
function tappedTwins(picks: readonly Stroke[], letters: readonly Stroke[]): (Tile | undefined)[] {
  const start = (strokes: readonly Stroke[], index: number): number => textOf(strokes.slice(0, index)).length;
  return picks.map(({ tile }, index) => {
    const tapped = letters.find((_, other) => start(letters, other) === start(picks, index))?.tile;
    return tile && tapped && areAlike(tile, tapped) ? tapped : undefined;
  });
}

export function draftOf(strokes: readonly Stroke[], spelling: Spelling): Draft {
  const { tiles, own, options, worth } = spelling;
  const letters = inLetters(strokes, own);
  const word = textOf(letters);
  const ways = options
    .filter(({ action }) => action.type === "spell" && action.word === word)
    .map((option) => {
      const picks = strokesOf(option.action, tiles);
      const twins = tappedTwins(picks, letters);
      const count = (test: (tile: Tile) => boolean): number => picks.filter(({ tile }) => tile && test(tile)).length;
      const [blanks, specials] = [count((tile) => tile.letters === BLANK), count((tile) => tile.special)];
      return { option, picks, twins, blanks, specials, kept: twins.filter(Boolean).length };
    });
  const [best] = ways.sort(
    (a, b) => b.kept - a.kept || a.blanks - b.blanks || worth(b.option) - worth(a.option) || b.specials - a.specials,
  );
  if (best === undefined) return { laid: layFreely(letters, spelling) };
  const free = new Set(tiles.filter((tile) => !best.twins.some((twin) => twin?.key === tile.key)));
  const laid = best.picks.map(({ text, tile: picked }, index) => {
    const tile = best.twins[index] ?? [...free].find((other) => picked && areAlike(other, picked));
    if (tile !== undefined) free.delete(tile);
    return { text, tile };
  });
  return { laid, option: best.option };
}

/**
 * Of equal tiles the engine takes the first, whichever was tapped. This gives each tile the key of the twin whose part
 * it plays, so that the ones seen to leave are the ones that were laid.
 */
export function standIns({ laid, option }: Draft, tiles: readonly Tile[]): Map<number, number> {
  const picks = option === undefined ? [] : strokesOf(option.action, tiles).map(({ tile }) => tile);
  const staying = new Set(tiles.filter((tile) => !picks.includes(tile)));
  return new Map(
    tiles.map((tile) => {
      const picked = picks[laid.findIndex((stroke) => stroke.tile?.key === tile.key)];
      const part = picked ?? [...staying].find((other) => areAlike(other, tile)) ?? tile;
      staying.delete(part);
      return [tile.key, option === undefined ? tile.key : part.key];
    }),
  );
}

/** Why a draft that has no option is refused. */
export function problemOf({ laid }: Draft, own: readonly string[], min: number, max: number): Problem {
  const word = textOf(laid);
  const missing = laid.find(({ tile }) => tile === undefined)?.text;
  const apart = laid.flatMap(({ text }) => splitLetters(text, own));
  const joined = splitLetters(word, own).find((letter, index) => letter !== apart[index]);
  if (joined !== undefined) return { type: "ownTile", text: joined };
  if (missing !== undefined)
    return { type: own.includes(missing) && missing.length > 1 ? "ownTile" : "missing", text: missing };
  if (laid.length < Math.max(min, 1)) return { type: "tooShort", count: Math.max(min, 1) };
  return laid.length > max ? { type: "tooLong", count: max } : { type: "unknown", text: word };
}
