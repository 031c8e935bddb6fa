// What a user would do with a game or a match that a reader has accepted.
import assert from "node:assert/strict";
import type { LiveMatch } from "../../../src/engine/api.types.ts";
import { compileGame, createRandom, OptionError, resumeMatch } from "../../../src/engine/index.ts";
import type { Sources } from "../../../src/lang/declarations.ts";
import { GameError } from "../../../src/lang/problems.ts";
import { createWording } from "../../../src/lang/wording/wording.ts";

const ACTIONS = 6;

export function playOn(match: LiveMatch, actions: number): LiveMatch {
  const random = createRandom("fuzz", "player");
  for (let left = actions; left > 0 && match.waitingFor !== undefined; left--) {
    const action = match.actions(match.waitingFor)[random.below(match.simulation.optionCount)];
    assert(action, "a match waits for a seat that can do nothing");
    match.act(match.waitingFor, action);
  }
  return match;
}

export function exerciseMatch(match: LiveMatch): void {
  const wording = createWording(match.game.rules, "en");
  for (const actions of [0, ACTIONS]) {
    const { log, choice, seat } = playOn(match, actions).view(match.waitingFor ?? 0);
    for (const event of log) wording.event(event, seat);
    if (choice) wording.prompt(choice);
    assert.deepEqual(match.simulation.audit(), []);
  }
  assert.equal(resumeMatch(match.save(), match.game).hash(), match.hash());
}

/** Throws unless the game works, or is refused with mistakes that each have a place. */
export function exerciseGame(sources: Sources): void {
  try {
    const game = compileGame(sources);
    for (const language of ["en", "es"]) {
      const wording = createWording(game.rules, language);
      for (const { id } of game.rules.definitions) wording.plainCard(id);
    }
    exerciseMatch(game.start({ seed: "fuzz" }));
  } catch (error) {
    if (error instanceof OptionError) return;
    if (!(error instanceof GameError)) throw error;
    for (const { file, line, column, message } of error.problems)
      assert(file && line >= 1 && column >= 1 && message, `a problem has no place: ${message}`);
  }
}
