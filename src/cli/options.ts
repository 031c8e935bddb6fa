import { InvalidArgumentError } from "commander";

export const GAME_HELP = "a game's folder, or the id of a bundled game";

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
