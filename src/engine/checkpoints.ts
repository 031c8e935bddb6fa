// A match under way, for a host that keeps its rules and vouches for its storage. It is a save without those two parts.
import type { LiveMatch, MatchOptions } from "./api.types.ts";
import type { PlayableGame } from "./game.ts";
import { RecordedMatch } from "./match.ts";
import type { Save } from "./saves/format.ts";
import { restoreSnapshot } from "./saves/restore.ts";
import { ENDED, M, STATUS } from "./state/memory.ts";
import { clearMemory } from "./state/setup.ts";

export interface Checkpoint extends Pick<Save, "format" | "actions" | "snapshot" | "logs" | "outside"> {
  readonly options: Required<MatchOptions>;
}

export function resumeCheckpoint(game: PlayableGame, checkpoint: Checkpoint): LiveMatch {
  const { snapshot } = checkpoint;
  const [machine, options] = game.prepare(checkpoint.options);
  machine.claim();
  clearMemory(machine.params, machine.players);
  restoreSnapshot(snapshot);
  machine.fault = snapshot.fault;
  if (snapshot.frames.length > 0) machine.resume();
  else M[STATUS] = ENDED;
  return new RecordedMatch(game, options, machine, checkpoint);
}
