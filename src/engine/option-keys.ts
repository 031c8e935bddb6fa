// Tells apart the options that could lead to different matches.
import { type Picked, readOption } from "./options.ts";
import { knows } from "./run/recorder.ts";
import { ACTIVE, ASK_SEAT, HOOKS, ID, int, num, TRAITS, ZONE } from "./state/memory.ts";
import { likeness } from "./state/sampling.ts";

/** Two cards in a hand can be the same option. Two on a board, or two face down, never are. */
function keyOf({ value, type }: Picked): string {
  if (type !== "entity" || !value) return `${value}`;
  const zone = int(value + ZONE);
  const distinct = int(zone + TRAITS) & ACTIVE || num(value + HOOKS) || !knows(int(ASK_SEAT), value);
  return distinct ? `#${num(value + ID)}` : `${zone}:${likeness(value)}`;
}

export function optionKey(option: number): string {
  const raw = readOption(option);
  if (raw.type === "spell") return `word ${option}`;
  if (raw.type === "do") return [raw.action, raw.ability, ...raw.picks.map(keyOf)].join("|");
  return raw.type === "pick" ? keyOf(raw.pick) : raw.type === "branch" ? `branch ${raw.index}` : "done";
}
