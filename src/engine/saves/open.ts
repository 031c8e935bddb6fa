// Two ways back into a saved match: from its snapshot, or from its seed and its actions.

import { GameError } from "../../lang/problems.ts";
import { BUILT_IN_WORD_LISTS } from "../../lang/word-lists.ts";
import type { CompiledGame, LiveMatch } from "../api.types.ts";
import { ActionError, OptionError, SaveError } from "../errors.ts";
import { PlayableGame } from "../game.ts";
import { RecordedMatch } from "../match.ts";
import { RuleFault } from "../state/faults.ts";
import { ENDED, M, STATUS } from "../state/memory.ts";
import { clearMemory } from "../state/setup.ts";
import type { Save } from "./format.ts";
import { restoreSnapshot } from "./restore.ts";
import { readSave } from "./text.ts";

function open(
  text: string,
  known: CompiledGame | undefined,
  how: (game: PlayableGame, save: Save) => LiveMatch,
  mismatch: string,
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

function fromSnapshot(game: PlayableGame, save: Save): LiveMatch {
  const [machine, options] = game.prepare(save.options);
  machine.claim();
  clearMemory(machine.params, machine.players);
  restoreSnapshot(save.snapshot);
  machine.fault = save.snapshot.fault;
  if (save.snapshot.frames.length > 0) machine.resume();
  else M[STATUS] = ENDED;
  return new RecordedMatch(game, options, machine, save);
}

/** Yields one match: at its start, and again after each action. */
function* stepsOf(game: PlayableGame, { options, actions, outside }: Save): Generator<LiveMatch, LiveMatch> {
  const match = game.start(options);
  for (let index = 0; ; index++) {
    for (const { step, script, seat, subject } of outside?.interventions ?? [])
      if (step === index) match.intervene(script, seat, subject);
    yield match;
    const next = actions[index];
    if (!next) return match;
    try {
      match.act(next.seat, next.action);
    } catch (error) {
      throw error instanceof ActionError
        ? new SaveError(`the replay fails at action ${index + 1} of ${actions.length}: ${error.message}`)
        : error;
    }
  }
}

function fromActions(game: PlayableGame, save: Save): LiveMatch {
  const steps = stepsOf(game, save);
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

/** Goes on from the save's snapshot, under the rules that the save carries. If they are `known`'s, none is compiled. */
export function resumeMatch(save: string, known?: CompiledGame): LiveMatch {
  return open(
    save,
    known,
    fromSnapshot,
    "the save has been altered: its snapshot is not a state that its rules can be in",
  );
}

/** Plays the save's actions again from its seed, and checks that they lead to its snapshot. */
export function replayMatch(save: string): LiveMatch {
  return open(save, undefined, fromActions, "the replay ends in another state than the one that the save holds");
}
