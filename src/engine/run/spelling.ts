// The choice of a whole word. Its options are the words that the tiles spell, then none.
import { LETTER_STAT, letterCode } from "../../lang/letters.ts";
import { involve } from "../state/entities.ts";
import { closeList, openList, push } from "../state/lists.ts";
import { ASK_SEAT, DEFINITION, int, M, num, put, RECORDING } from "../state/memory.ts";
import { program } from "../state/program.ts";
import { playerAt } from "../state/seats.ts";
import { LETTERS } from "../words/found.ts";
import { type Rack, rackOf } from "../words/racks.ts";
import { beginPick, PICK_LEAST, PICK_LIST, PICK_MOST, PICK_TAKEN } from "./picks.ts";
import { argumentOf, tell } from "./recorder.ts";

export interface Word {
  readonly tiles: readonly number[];
  /** What each tile spells. */
  readonly letters: readonly string[];
}

export const rackAt = (pick: number): Rack =>
  rackOf(int(pick + PICK_LIST), num(pick + PICK_LEAST), int(pick + PICK_MOST));

/** Too few tiles do not make a shorter word do, so `least` stands as it was written. */
export function beginSpell(pick: number, least: number, most: number): void {
  beginPick(pick, least, most);
  put(pick + PICK_LEAST, Math.ceil(least));
}

export const countWords = (pick: number): number => rackAt(pick).words.count;

const tileOf = (pick: number, picked: number): number => int(int(pick + PICK_LIST) + 1 + Math.floor(picked / LETTERS));

function spelledBy(tile: number, { spelled }: Rack): string | undefined {
  const letters = spelled[int(tile + DEFINITION)];
  return letters?.length === 1 ? letters[0] : letters?.join("");
}

/** It has no tiles for the last option. */
export function readWord(pick: number, option: number): Word {
  const rack = rackAt(pick);
  const { words, alphabet } = rack;
  const own = words.picksOf(option);
  const tiles = own.map((each) => tileOf(pick, each));
  const letters = tiles.map((tile, index) => spelledBy(tile, rack) || (alphabet[(own[index] ?? 0) % LETTERS] ?? ""));
  return { tiles, letters };
}

/** A word's tiles, as a new list on the stack. */
export function listWord(pick: number, { words }: Rack, option: number): number {
  const word = openList();
  for (const each of words.picksOf(option)) push(tileOf(pick, each));
  return closeList(word);
}

/** Puts the word's tiles at the front of the list, and gives each blank its letter. */
export function takeWord(pick: number, option: number): void {
  const { tiles, letters } = readWord(pick, option);
  const list = int(pick + PICK_LIST);
  const { offset } = program.stats.get(LETTER_STAT);
  for (let index = 0; index < tiles.length; index++) M[list + 1 + index] = tiles[index] ?? 0;
  M[pick + PICK_TAKEN] = tiles.length;
  for (const [index, tile] of tiles.entries()) {
    if (int(tile + offset)) continue;
    put(tile + offset, letterCode(letters[index] ?? ""));
    involve(tile);
  }
  if (!int(RECORDING) || tiles.length === 0) return;
  const player = playerAt(int(ASK_SEAT));
  tell((seat) => ({ type: "spell", actor: argumentOf(player, "entity", seat), word: letters.join("") }));
}
