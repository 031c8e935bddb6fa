// The patterns that games give their verbs and values, such as `deal {amount} to {victim as fighter}`.
import type { Place } from "../problems.ts";
import { mistake } from "./cursor.ts";

export interface Slot {
  readonly name: string;
  /** The words after `as`, or none. */
  readonly type: readonly string[];
}

export interface Pattern {
  /** With bare slots. */
  readonly id: string;
  readonly first: string;
  /** After the first word: more words, in lower case, and slots. */
  readonly parts: readonly (string | Slot)[];
  readonly slots: readonly Slot[];
}

/** The names that decide how a line is parsed, in lower case. */
export interface Vocabulary {
  readonly verbs: ReadonlyMap<string, readonly Pattern[]>;
  readonly scopes: ReadonlySet<string>;
  readonly keywords: ReadonlySet<string>;
}

export const IDENTIFIER = /^[\p{L}_][\p{L}\d_]*$/u;

function readSlot(inside: string, at: Place): Slot {
  const [name = "", as, ...type] = inside.trim().split(/\s+/);
  if (!IDENTIFIER.test(name) || (as !== undefined && (as !== "as" || type.length === 0))) {
    throw mistake(at, `write the slot "{${inside}}" as {name} or {name as type}`);
  }
  return { name, type };
}

export function readPattern(text: string, at: Place): Pattern {
  const [first, ...parts] = (text.match(/\{[^{}]*\}|[^\s{},()]+|[{}]/g) ?? []).map((piece) => {
    if (piece.length > 1 && piece.startsWith("{")) return readSlot(piece.slice(1, -1), at);
    if (!IDENTIFIER.test(piece))
      throw mistake(at, `"${piece}" cannot be part of a pattern, which has words and {slots}`);
    return piece.toLowerCase();
  });
  if (typeof first !== "string") throw mistake(at, "a pattern starts with a word");
  const slots = parts.filter((part) => typeof part !== "string");
  const twice = slots.find(({ name }, index) => slots.findIndex((other) => other.name === name) < index);
  if (twice) throw mistake(at, `two slots are named "${twice.name}"`);
  const id = [first, ...parts.map((part) => (typeof part === "string" ? part : `{${part.name}}`))].join(" ");
  return { id, first, parts, slots };
}
