// What bots need to know of an option, short of taking it. Playouts ask at every step, so nothing here allocates.

import type { Pick } from "../lang/rules/rules.ts";
import { openSite } from "./run/choices.ts";
import { pickField } from "./run/picks.ts";
import { knows } from "./run/recorder.ts";
import { abilityIn, actionIn, cardPicksField, cardPicksIn, rowOf } from "./run/rows.ts";
import { likeness, mix } from "./state/likeness.ts";
import { ACTIVE, ASK_SEAT, HOOKS, ID, int, num, TRAITS, ZONE } from "./state/memory.ts";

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

function keyOfRow(row: number): number {
  const key = addPicks(mix(0, int(row)), actionIn(row).picks, row + 1);
  const ability = abilityIn(row);
  return addPicks(ability === undefined ? key : mix(key, ability), cardPicksIn(row), cardPicksField(row));
}

export function optionKey(option: number): number {
  const { asks, item } = openSite();
  if (asks === "offer") return keyOfRow(rowOf(option));
  const field = asks === "pick" && pickField(option);
  return field ? addValue(0, num(field), item === "entity") : option;
}

export function passes(option: number): boolean {
  return openSite().asks === "offer" && actionIn(rowOf(option)).passes;
}
