// Small random changes to an input. `other` is another input, which lends its parts.
import type { Dice } from "../dice.ts";

export type Mutation = (dice: Dice, input: string, other: string) => string;

const NUMBERS = [0, 1, -1, 2, 7, 8, 0.5, 255, 1000, 65536, 2 ** 31, 2 ** 32, 2 ** 53 - 1, 1e300, -1e300];
const NAMES = ["", "__proto__", "constructor", "toString", "table", "player", "play", "players", "limbo", "pending"];
const MARKS = [..."\n\r\t\0 ,;:|#&*!%@-+.?\"'`\\/=<>(){}[]İß\u0301\u2028\uFEFF\uD800", "🦊", "<<: ", "${", "\n  "];
const ODDITIES = [...NUMBERS.map(String), "1e999", "9".repeat(400), ...NAMES, ...MARKS];

/** Cuts text into lines, phrases, words or characters. */
const GRAINS = [/(?<=\n)/, /(?<=[,;\n])/, /\b/, /\b/, /\b/, /(?:)/];

export function mutateText(dice: Dice, input: string, other: string): string {
  const grain = dice.pick(GRAINS);
  const [pieces, lent] = [input.split(grain), (dice.oneIn(2) ? input : other).split(grain)];
  const [at, from] = [dice.below(pieces.length), dice.below(lent.length)];
  const added = dice.pick([
    [],
    [dice.pick(ODDITIES)],
    lent.slice(from, from + 1),
    lent.slice(from, from + dice.between(1, 8)),
  ]);
  const times = dice.oneIn(40) ? dice.between(2, 200) : 1;
  pieces.splice(at, dice.pick([0, 1, 1, added.length]), added.join("").repeat(times));
  return pieces.join("");
}

/** Puts one word in the place of another. Most often that still parses, and so reaches the checker. */
export function swapWord(dice: Dice, input: string, other: string): string {
  const words = [...input.matchAll(/\w+/g)];
  if (words.length === 0) return other;
  const { index, 0: old } = dice.pick(words);
  const fitting = /^\d/.test(old) ? NUMBERS : [...NAMES, ...(other.match(/\w+/g) ?? [])];
  return input.slice(0, index) + dice.pick<string | number>(fitting) + input.slice(index + old.length);
}

interface Field {
  readonly holder: object;
  readonly key: string;
  readonly value: unknown;
}

function fieldsOf(holder: unknown): Field[] {
  if (typeof holder !== "object" || holder === null) return [];
  return Object.entries(holder).flatMap(([key, value]) => [{ holder, key, value }, ...fieldsOf(value)]);
}

/** Changes one field in place, most often to a value of the same type from elsewhere in the data. */
export function mutateData(dice: Dice, data: object): void {
  const fields = fieldsOf(data);
  if (fields.length === 0) return;
  const { holder, key, value } = dice.pick(fields);
  const alike = fields.filter((field) => typeof field.value === typeof value);
  const namesakes = alike.filter((field) => field.key === key);
  const odd = typeof value === "number" ? [...NUMBERS, value + 1, value - 1] : [...NAMES, null, [], {}];
  const lent = dice.pick(dice.pick([namesakes, namesakes, alike]));
  const next = structuredClone(dice.oneIn(4) ? dice.pick<unknown>(odd) : lent.value);
  if (Array.isArray(holder) && dice.oneIn(2)) holder.splice(Number(key), dice.below(2), ...dice.pick([[], [next]]));
  else if (dice.oneIn(8)) Reflect.deleteProperty(holder, key);
  else if (dice.oneIn(7)) Reflect.set(holder, lent.key, structuredClone(lent.value));
  else Reflect.set(holder, key, next);
}
