// Hashes that tell entities and positions apart. They use ids and never addresses, which depend on a match's past.
import { knows } from "../run/recorder.ts";
import { kindOf } from "./entities.ts";
import { DEFINITION, FIRST, FLAGS, ID, INVOLVED, int, NEXT, num, OWNER } from "./memory.ts";

/** Adds a number to a 32-bit hash. */
export function mix(hash: number, value: number): number {
  const whole = value | 0;
  const word = whole === value ? whole : whole ^ (value * 65_537) ^ (value / 2 ** 32) ^ (value / 2 ** 64);
  const once = Math.imul(hash ^ word, 0x85ebca6b);
  return ((once ^ (once >>> 15)) + 0x632be5ab) | 0;
}

function identity(entity: number): number {
  const flags = int(entity + FLAGS) & ~INVOLVED;
  return mix(mix(mix(0, int(entity + DEFINITION)), int(int(entity + OWNER) + ID)), flags);
}

/** Equal for entities that a rule could not tell apart. */
export function likeness(entity: number): number {
  let hash = identity(entity);
  for (const { offset, points } of kindOf(entity).stats)
    hash = mix(hash, points ? int(int(entity + offset) + ID) : num(entity + offset));
  return hash;
}

/** Of an entity and all that it holds, as far as a seat sees them. */
export function appearance(seat: number, entity: number, before: number): number {
  if (!knows(seat, entity)) return mix(before, -1);
  const { changing, changingPointers, governs, zones } = kindOf(entity);
  let hash = mix(before, identity(entity));
  for (let index = 0; index < changing.length; index++) {
    const offset = changing[index] ?? 0;
    hash = mix(hash, index < changingPointers ? int(int(entity + offset) + ID) : num(entity + offset));
  }
  if (!governs) return hash;
  for (const { offset } of zones) {
    for (let held = int(entity + offset + FIRST); held; held = int(held + NEXT)) hash = appearance(seat, held, hash);
    hash = mix(hash, offset);
  }
  return hash;
}
