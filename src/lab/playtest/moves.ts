// Actions as a scenario's steps, and back.
import type { Action } from "../../engine/view.types.ts";
import type { Rules } from "../../lang/rules/rules.ts";
import { actionsFor, nameArgument, picksOf } from "../scenarios/moves.ts";
import { parseAction, parseAnswer } from "../scenarios/parse-move.ts";
import type { Obstacle, Step } from "./playtest.types.ts";

/** The one legal action that a step names. */
export function findAction({ type, text }: Step, legal: readonly Action[], rules: Rules): Action | Obstacle {
  let message: string | undefined;
  const move = (type === "do" ? parseAction : parseAnswer)(text, rules, (complaint) => {
    message ??= complaint;
  });
  if (message !== undefined) return { type: "mistake", message };
  const [action, ...others] = actionsFor(move, legal);
  return action !== undefined && others.length === 0 ? action : { type: "illegal" };
}

/** Each pick is counted among those that the picks before it have left. */
function namePicks(action: Action, rivals: readonly Action[]): string[] {
  let left = rivals;
  return picksOf(action).map((pick, position) => {
    const name = nameArgument(pick);
    const same = (other: Action): boolean => JSON.stringify(picksOf(other)[position]) === JSON.stringify(pick);
    const alike = left.map((other) => picksOf(other)[position] ?? null).filter((other) => nameArgument(other) === name);
    const nth = [...new Set(alike.map((other) => JSON.stringify(other)))].indexOf(JSON.stringify(pick)) + 1;
    left = left.filter(same);
    return nth > 1 ? `${name} ${nth}` : name;
  });
}

function plainText(action: Action, legal: readonly Action[]): string {
  switch (action.type) {
    case "do": {
      const { action: id, ability } = action;
      const picks = namePicks(action, actionsFor({ type: "do", action: id, ability, picks: [] }, legal));
      return `${id} ${picks.join(" on ")}${ability === undefined ? "" : `, ability ${ability + 1}`}`.trimEnd();
    }
    case "pick":
      return namePicks(action, legal).join("");
    case "spell":
      return `spell ${action.word}`;
    case "branch":
      return `branch ${action.index + 1}`;
    case "done":
      return "done";
  }
}

/** By its cards where that says enough, and otherwise by its number. `action` is one of `legal`. */
export function stepFor(action: Action, legal: readonly Action[], seat: number, rules: Rules): Step {
  const step: Step = { type: action.type === "do" ? "do" : "choose", text: plainText(action, legal), seat };
  if (findAction(step, legal, rules) === action) return step;
  return { type: "choose", text: `option ${legal.indexOf(action) + 1}`, seat };
}
