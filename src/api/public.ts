// The engine's objects have more members than are promised, so a program is handed these in their place.
import { createBot } from "../bots/index.ts";
import type { CompiledGame, LiveMatch } from "../engine/api.types.ts";
import { ActionError, resumeMatch } from "../engine/index.ts";
import type { Action } from "../engine/view.types.ts";
import { gameText } from "./game-text.ts";
import type { Game, Match } from "./public.types.ts";

export function publicGame(compiled: CompiledGame): Game {
  const { players, languages } = compiled.rules.about;
  const game: Game = {
    id: compiled.id,
    players: { ...players },
    languages: [...languages],
    warnings: compiled.warnings,
    start: (options) => publicMatch(compiled.start(options), game),
    inLanguage: (language = languages[0]) => gameText(compiled.rules, language),
  };
  return game;
}

/** A new bot each time, so that its answer depends on the match alone, and is the same after a save or an undo. */
function askBot(live: LiveMatch, seat: number, name: string): Action {
  const actions = live.actions(seat);
  const bot = createBot(live.game, name, `${live.options.seed}/${live.history.length}`, seat);
  const action = actions.length > 0 ? actions[bot.choose(live.simulation)] : undefined;
  if (!action) throw new ActionError(`seat ${seat} has nothing to choose now`);
  return action;
}

function publicMatch(live: LiveMatch, game: Game): Match {
  return {
    game,
    get waitingFor() {
      return live.waitingFor;
    },
    get outcome() {
      return live.outcome;
    },
    actions: (seat) => live.actions(seat),
    act: (seat, action) => live.act(seat, action),
    askBot: (seat, bot = "search") => askBot(live, seat, bot),
    events: (seat) => live.events(seat),
    view: (seat) => live.view(seat),
    undo: (seat) => live.undo(seat),
    save: () => live.save(),
    hash: () => live.hash(),
  };
}

/** Carries on from `match.save()`, under the rules that the match was played with. Throws `SaveError`. */
export function resume(save: string): Match {
  const live = resumeMatch(save);
  return publicMatch(live, publicGame(live.game));
}
