// What bots need to know of an option, short of taking it. Playouts ask at every step, so nothing here allocates.
import { effectAt } from "../lang/rules/effects.ts";
import type { Pick } from "../lang/rules/rules.ts";
import { openSite, PICK_LIST, PICK_TAKEN } from "./run/choices.ts";
import { knows } from "./run/recorder.ts";
import { definitionOf } from "./state/entities.ts";
import { likeness, mix } from "./state/likeness.ts";
import { ACTIVE, ASK_SEAT, HOOKS, ID, int, num, OPTIONS, TRAITS, ZONE } from "./state/memory.ts";
import { program } from "./state/program.ts";

/** Two cards in a hand can be the same option. Two on a board, or two face down, never are. */
function addValue(key: number, value: number, isEntity: boolean): number {
  if (!isEntity || !value) return mix(mix(key, 1), value);
  const zone = int(value + ZONE);
  const distinct = int(zone + TRAITS) & ACTIVE || int(value + HOOKS) || !knows(int(ASK_SEAT), value);
  return distinct ? mix(mix(key, 2), int(value + ID)) : mix(mix(key, zone), likeness(value));
}

function addPicks(start: number, picks: readonly Pick[], first: number): number {
  let key = start;
  let field = first;
  for (const { local } of picks) key = addValue(key, num(field++), local.type.is === "entity");
  return key;
}

const rowOf = (option: number): number => int(OPTIONS) + option * program.rowSize;

function keyOfRow(row: number): number {
  const { picks, plays, uses } = program.actions.at(int(row)).action;
  const key = addPicks(mix(0, int(row)), picks, row + 1);
  if (plays === undefined) return key;
  const rest = row + 1 + picks.length;
  const effect = effectAt(definitionOf(int(row + 1 + plays)).definition, uses ? int(rest) : undefined);
  return effect ? addPicks(uses ? mix(key, int(rest)) : key, effect.picks, rest + Number(uses)) : key;
}

export function optionKey(option: number): number {
  const { asks, item } = openSite();
  if (asks === "offer") return keyOfRow(rowOf(option));
  if (asks !== "pick") return option;
  const list = int(int(OPTIONS) + PICK_LIST);
  const position = int(int(OPTIONS) + PICK_TAKEN) + option + 1;
  return position > int(list) ? option : addValue(0, num(list + position), item === "entity");
}

export function passes(option: number): boolean {
  return openSite().asks === "offer" && program.actions.at(int(rowOf(option))).action.passes;
}
