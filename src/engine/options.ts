// The options of the open choice, as actions that a seat can name.

import type { Pick } from "../lang/rules/rules.ts";
import type { Type } from "../lang/rules/types.ts";
import { openSite } from "./run/choices.ts";
import { pickField } from "./run/picks.ts";
import { argumentOf } from "./run/recorder.ts";
import { abilityIn, actionIn, cardPicksField, cardPicksIn, rowOf } from "./run/rows.ts";
import { readWord } from "./run/spelling.ts";
import { ASK_SEAT, int, num, OPTIONS } from "./state/memory.ts";
import type { Action, Argument } from "./view.types.ts";

export interface Picked {
  readonly value: number;
  readonly type: Type["is"];
}

type RawOption =
  | { readonly type: "do"; readonly action: string; readonly picks: readonly Picked[]; readonly ability?: number }
  | {
      readonly type: "spell";
      readonly word: string;
      readonly picks: readonly Picked[];
      readonly letters: readonly string[];
    }
  | { readonly type: "pick"; readonly pick: Picked }
  | { readonly type: "done" }
  | { readonly type: "branch"; readonly index: number };

function readRow(option: number): RawOption {
  const row = rowOf(option);
  const action = actionIn(row);
  const read = (picks: readonly Pick[], first: number): Picked[] =>
    picks.map(({ local }, index) => ({ value: num(first + index), type: local.type.is }));
  const picks = [...read(action.picks, row + 1), ...read(cardPicksIn(row), cardPicksField(row))];
  const ability = abilityIn(row);
  return { type: "do", action: action.id, picks, ...(ability !== undefined && { ability }) };
}

export function readOption(option: number): RawOption {
  const { asks, item = "number" } = openSite();
  if (asks === "offer") return readRow(option);
  if (asks === "spell") {
    const { tiles, letters } = readWord(int(OPTIONS), option);
    const picks = tiles.map((value): Picked => ({ value, type: "entity" }));
    return picks.length > 0 ? { type: "spell", word: letters.join(""), picks, letters } : { type: "done" };
  }
  if (asks !== "pick") return asks === "may" && option === 1 ? { type: "done" } : { type: "branch", index: option };
  const field = pickField(option);
  return field ? { type: "pick", pick: { value: num(field), type: item } } : { type: "done" };
}

export function actionOf(option: number, step: number): Action {
  const raw = readOption(option);
  const seat = int(ASK_SEAT);
  if (raw.type === "do" || raw.type === "spell")
    return { step, ...raw, picks: raw.picks.map(({ value, type }) => argumentOf(value, type, seat)) };
  return raw.type === "pick"
    ? { step, type: "pick", pick: argumentOf(raw.pick.value, raw.pick.type, seat) }
    : { step, ...raw };
}

/** What identifies an action that came from outside, whatever else it holds. */
export function signature(action: unknown): string {
  const keys = ["step", "type", "action", "picks", "pick", "index", "ability", "word", "id", "definition"];
  const essence = (_: string, value: unknown): unknown =>
    typeof value === "object" && value !== null && "id" in value && value.id !== undefined ? { id: value.id } : value;
  return JSON.stringify(JSON.parse(JSON.stringify(action, essence) ?? "null"), keys);
}

/** The place of an action from outside among the legal ones, or -1. */
export function findAction(legal: readonly Action[], action: unknown): number {
  const [wanted, word] = [signature(action), wordOf(action)];
  // Most differ in something that is cheaper to compare.
  const mentions = (pick: Argument): boolean => typeof pick !== "object" || !pick?.id || wanted.includes(`${pick.id}`);
  const mayBe = (each: Action): boolean =>
    wordOf(each) === word && ("picks" in each ? each.picks.every(mentions) : !("pick" in each) || mentions(each.pick));
  return legal.findIndex((each) => mayBe(each) && signature(each) === wanted);
}

export function wordOf(action: unknown): string | undefined {
  return typeof action === "object" && action !== null && "word" in action ? `${action.word}` : undefined;
}
