// Each function takes one step of a scenario, and returns why it failed, if it did.
import type { LiveMatch } from "../../engine/api.types.ts";
import type { Outcome } from "../../engine/view.types.ts";
import { actionsFor, nameActions, reasonsAgainst } from "./moves.ts";
import type { Ending, Move, ScenarioStep } from "./scenario.types.ts";

type Failure = string | undefined;

function reasons(match: LiveMatch, seat: number, move: Move): string[] {
  return reasonsAgainst(move, match.view(seat).choice?.refusals ?? [], match.game.rules);
}

function makeMove(match: LiveMatch, seat: number, move: Move, text: string): Failure {
  const { waitingFor } = match;
  if (waitingFor === undefined) return `"${text}" comes after the match has ended`;
  if (waitingFor !== seat) return `"${text}" is for seat ${seat + 1}, but the match waits for seat ${waitingFor + 1}`;
  const legal = match.actions(seat);
  const fitting = actionsFor(move, legal);
  const [action] = fitting;
  if (action === undefined) {
    const [reason] = reasons(match, seat, move);
    return `"${text}" is not legal${reason === undefined ? "" : ` (${reason})`}; the options are: ${nameActions(legal)}`;
  }
  if (fitting.length > 1) return `"${text}" does not say enough; it could be: ${nameActions(fitting)}`;
  match.act(seat, action);
  return undefined;
}

function expectRefusal(match: LiveMatch, seat: number, move: Move, text: string, because: string | undefined): Failure {
  if (actionsFor(move, match.actions(seat)).length > 0) return `expected "${text}" to be refused, but it is legal`;
  if (because === undefined) return undefined;
  const given = reasons(match, seat, move);
  if (given.some((reason) => reason.toLowerCase() === because.toLowerCase())) return undefined;
  const found = given.length === 0 ? "the game gives no reason" : `the reason is "${given[0]}"`;
  return `expected "${text}" to be refused with "${because}", but ${found}`;
}

function expectCondition(match: LiveMatch, seat: number, index: number, text: string): Failure {
  const { holds, found } = match.simulation.probe(index, seat);
  if (holds) return undefined;
  return `expected ${text}, but ${found === undefined ? "it does not hold" : `the left side is ${found[0]} and the right is ${found[1]}`}`;
}

export function endingFor(outcome: Outcome | undefined, seat: number): Ending {
  if (outcome === undefined) return "none";
  if (outcome.winners.includes(seat)) return "win";
  return outcome.losers.includes(seat) || outcome.winners.length > 0 ? "lose" : "draw";
}

/** Unless the step names a seat, moves are those of the seat that must act, and all else is the scenario's seat's. */
export function takeStep(match: LiveMatch, step: ScenarioStep, scenarioSeat: number): Failure {
  const you = step.seat ?? scenarioSeat;
  const mover = step.seat ?? match.waitingFor ?? scenarioSeat;
  const { players } = match.options;
  if (you >= players) return `there is no seat ${you + 1} in a match of ${players}`;
  switch (step.step) {
    case "given":
      if (match.outcome !== undefined) return "a position cannot be set after the match has ended";
      match.simulation.runScript(step.index, you);
      return undefined;
    case "move":
      return makeMove(match, mover, step.move, step.text);
    case "refuse":
      return expectRefusal(match, mover, step.move, step.text, step.because);
    case "expect":
      return expectCondition(match, you, step.index, step.text);
    case "outcome": {
      const ending = endingFor(match.outcome, you);
      return ending === step.ending ? undefined : `expected the outcome "${step.ending}", but it is "${ending}"`;
    }
  }
}
