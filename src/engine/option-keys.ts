// What bots need to know of an option, short of taking it.
import { type Picked, readOption } from "./options.ts";
import { openSite } from "./run/choices.ts";
import { knows } from "./run/recorder.ts";
import { likeness, mix } from "./state/likeness.ts";
import { ACTIVE, ASK_SEAT, HOOKS, ID, int, num, OPTIONS, TRAITS, ZONE } from "./state/memory.ts";
import { program } from "./state/program.ts";

/** Two cards in a hand can be the same option. Two on a board, or two face down, never are. */
function addPick(key: number, { value, type }: Picked): number {
  if (type !== "entity" || !value) return mix(mix(key, 1), value);
  const zone = int(value + ZONE);
  const distinct = int(zone + TRAITS) & ACTIVE || num(value + HOOKS) || !knows(int(ASK_SEAT), value);
  return distinct ? mix(mix(key, 2), num(value + ID)) : mix(mix(key, zone), likeness(value));
}

const actionAt = (option: number): number => int(int(OPTIONS) + option * program.rowSize);

export function optionKey(option: number): number {
  const { asks } = openSite();
  if (asks !== "offer" && asks !== "pick") return option;
  const raw = readOption(option);
  if (raw.type === "do") return raw.picks.reduce(addPick, mix(mix(0, actionAt(option)), raw.ability ?? -1));
  return raw.type === "pick" ? addPick(0, raw.pick) : option;
}

export function passes(option: number): boolean {
  return openSite().asks === "offer" && program.actions.at(actionAt(option)).action.passes;
}
