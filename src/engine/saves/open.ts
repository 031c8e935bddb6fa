// Two ways back into a saved match: from its snapshot, or from its seed and its actions.

import { GameError } from "../../lang/problems.ts";
import { BUILT_IN_WORD_LISTS } from "../../lang/word-lists.ts";
import type { CompiledGame, Intervention, LiveMatch } from "../api.types.ts";
import { resumeCheckpoint } from "../checkpoints.ts";
import { ActionError, OptionError, SaveError } from "../errors.ts";
import { PlayableGame } from "../game.ts";
import { RuleFault } from "../state/faults.ts";
import type { Save } from "./format.ts";
import { readSave } from "./text.ts";

export const DIVERGED = "the replay ends in another state than the one that the save holds";

/** A seat's action, or a step that an experiment took between actions. */
export type Move = LiveMatch["history"][number] | Intervention;

/** Throws `SaveError`, with `mismatch` if `how` leads to another state than the saved one. */
export function openSave(
  text: string,
  known: CompiledGame | undefined,
  mismatch: string,
  how: (game: PlayableGame, save: Save) => LiveMatch,
): LiveMatch {
  const save = readSave(text);
  const { wordList } = save;
  if (wordList && BUILT_IN_WORD_LISTS.get(wordList.name) !== wordList.hash)
    throw new SaveError(`the save uses a word list "${wordList.name}" that this version of Cardwright does not have`);
  try {
    const same =
      known instanceof PlayableGame &&
      !known.extras &&
      !save.outside &&
      JSON.stringify(known.sources) === JSON.stringify(save.sources);
    const match = how(same ? known : new PlayableGame(save.sources, save.outside), save);
    if (match.hash() !== save.hash) throw new SaveError(mismatch);
    return match;
  } catch (error) {
    if (error instanceof GameError) throw new SaveError(`the rules in the save have mistakes:\n${error.message}`);
    if (error instanceof RangeError || error instanceof RuleFault || error instanceof OptionError) {
      throw new SaveError(`the save has been altered: ${error.message}`);
    }
    throw error;
  }
}

export function movesOf({ actions, outside }: Save): Move[] {
  const after = (taken: number): Move[] => outside?.interventions.filter(({ step }) => step === taken) ?? [];
  return [...after(0), ...actions.flatMap((action, index) => [action, ...after(index + 1)])];
}

/** `actions` is how many the whole save has. */
export function makeMove(match: LiveMatch, move: Move, actions: number): void {
  try {
    if ("script" in move) match.intervene(move.script, move.seat, move.subject);
    else match.act(move.seat, move.action);
  } catch (error) {
    throw error instanceof ActionError
      ? new SaveError(`the replay fails at action ${match.history.length + 1} of ${actions}: ${error.message}`)
      : error;
  }
}

function fromActions(game: PlayableGame, save: Save): LiveMatch {
  const match = game.start(save.options);
  for (const move of movesOf(save)) makeMove(match, move, save.actions.length);
  return match;
}

/** Goes on from the save's snapshot, under the rules that the save carries. If they are `known`'s, none is compiled. */
export function resumeMatch(save: string, known?: CompiledGame): LiveMatch {
  const mismatch = "the save has been altered: its snapshot is not a state that its rules can be in";
  return openSave(save, known, mismatch, resumeCheckpoint);
}

/** Plays the save's actions again from its seed, and checks that they lead to its snapshot. */
export function replayMatch(save: string): LiveMatch {
  return openSave(save, undefined, DIVERGED, fromActions);
}
