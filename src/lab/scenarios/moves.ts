// Finds a scenario's named moves among a match's legal actions, and names actions as a scenario would.

import type { Action, Argument, Reason, Refusal } from "../../engine/view.types.ts";
import { effectAt } from "../../lang/rules/effects.ts";
import type { Rules } from "../../lang/rules/rules.ts";
import type { Move, NamedPick } from "./scenario.types.ts";

function fits(named: NamedPick, argument: Argument | undefined): boolean {
  if (named.is === "nothing") return argument === null;
  if (named.is === "number") return argument === named.value;
  if (typeof argument !== "object" || argument === null) return false;
  return named.is === "player" ? "seat" in argument && argument.seat === named.seat : argument.definition === named.id;
}

export function picksOf(action: Action): readonly Argument[] {
  if (action.type === "do") return action.picks;
  return action.type === "pick" ? [action.pick] : [];
}

/** The actions whose pick at `position` is the named one. */
function narrow(actions: readonly Action[], named: NamedPick, position: number): Action[] {
  const identity = (action: Action): string => JSON.stringify(picksOf(action)[position]);
  const fitting = actions.filter((action) => fits(named, picksOf(action)[position]));
  const wanted = [...new Set(fitting.map(identity))][named.is === "definition" ? named.nth - 1 : 0];
  return fitting.filter((action) => identity(action) === wanted);
}

/** There are several where the move leaves some picks unsaid. */
export function actionsFor(move: Move, legal: readonly Action[]): Action[] {
  switch (move.type) {
    case "do":
      return move.picks.reduce<Action[]>(
        narrow,
        legal.filter(
          (action) =>
            action.type === "do" &&
            action.action === move.action &&
            (move.ability ?? action.ability) === action.ability,
        ),
      );
    case "pick":
      return narrow(
        legal.filter(({ type }) => type === "pick"),
        move.pick,
        0,
      );
    case "spell":
      return legal.filter((action) => action.type === "spell" && action.word === move.word).slice(0, 1);
    case "branch":
      return legal.filter((action) => action.type === "branch" && action.index === move.index);
    case "option":
      return legal.slice(move.index, move.index + 1);
    case "done":
      return legal.filter(({ type }) => type === "done");
  }
}

export function nameArgument(argument: Argument): string {
  if (argument === null) return "nothing";
  if (typeof argument === "number") return String(argument);
  if ("seat" in argument && argument.seat !== undefined) return `player ${argument.seat + 1}`;
  return argument.definition ?? "a hidden card";
}

function nameAction(action: Action): string {
  if (action.type === "done") return "choose done";
  if (action.type === "branch") return `choose branch ${action.index + 1}`;
  if (action.type === "spell") return `choose spell ${action.word}`;
  const picks = picksOf(action).map(nameArgument).join(" on ");
  const ability = action.type === "do" && action.ability !== undefined ? `, ability ${action.ability + 1}` : "";
  return `${action.type === "do" ? action.action : "choose"} ${picks}${ability}`.trimEnd();
}

export function nameActions(actions: readonly Action[]): string {
  return [...new Set(actions.map(nameAction))].join("; ");
}

/** The reason's text in each language that it has. */
function wordsOf(reason: Reason, rules: Rules): string[] {
  if (reason.type !== "need") return [reason.type === "noTarget" ? "no target" : "forbidden"];
  const needs =
    reason.of === "definition"
      ? effectAt(
          rules.definitions.find(({ id }) => id === reason.id),
          reason.ability,
        )?.needs
      : (reason.of === "verb" ? rules.verbs : rules.actions).find(({ id }) => id === reason.id)?.needs;
  return Object.values(needs?.[reason.index]?.reason ?? {});
}

/** Why a move that is on offer is not legal, in each language. Empty if the game gives no reason. */
export function reasonsAgainst(move: Move, refusals: readonly Refusal[], rules: Rules): string[] {
  if (move.type !== "do") return [];
  const [first] = move.picks;
  return refusals
    .filter(
      ({ action, pick }) => action === move.action && (first === undefined || pick === undefined || fits(first, pick)),
    )
    .flatMap(({ reason }) => wordsOf(reason, rules));
}
