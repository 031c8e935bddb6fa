import { InvalidArgumentError } from "commander";
import type { ParamValue } from "../lang/params.ts";

export type Params = Readonly<Record<string, ParamValue>>;

export const GAME_HELP = "a game's folder, or the id of a bundled game";
export const LANGUAGE_HELP = "one of the game's languages (default: its first)";
export const DECK_HELP = 'a deck list, "-" for standard input, the id of a ready deck, or a deck code';
export const PARAM_HELP = "set a param to a number, or an option to true, false or one of its choices; repeatable";

/** The end of a command's help. Each line is what follows `cardwright`. */
export function examples(...lines: string[]): string {
  return `\nExample:\n${lines.map((line) => `  cardwright ${line}`).join("\n")}`;
}

/** Unlike `Number`, it does not take empty text for 0. */
export function toNumber(text: string): number {
  return text.trim() === "" ? Number.NaN : Number(text);
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = toNumber(text);
    if (Number.isInteger(value) && value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

/** Whether the game has such a param, and whether the value suits it, is for the game to say. */
export function addParam(text: string, params: Params = {}): Params {
  const [, name, value = ""] = /^([^=]+)=(.*)$/.exec(text) ?? [];
  if (name === undefined || value.trim() === "") {
    throw new InvalidArgumentError("It must be the name of a param, an equals sign and a value.");
  }
  return { ...params, [name.trim()]: Number.isFinite(toNumber(value)) ? toNumber(value) : value.trim() };
}

export function append(name: string, names: readonly string[] = []): readonly string[] {
  return [...names, name];
}

/** For ids, which hold no comma, so that one flag may give several. */
export function appendIds(text: string, ids: readonly string[] = []): readonly string[] {
  const given = text.match(/[^\s,]+/g);
  if (given === null) throw new InvalidArgumentError("It must name at least one.");
  return [...ids, ...given];
}
