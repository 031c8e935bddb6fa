// Checks a project's files in a worker, so that no game, however large or wrong, holds up typing.
import { type Remote, wrap } from "comlink";
import { errorAt, type Problem } from "../../../lang/problems.ts";
import { isMedia } from "../../../lang/read/file-types.ts";
import { GAME_FILE } from "../../../lang/read/source-text.ts";
import type { Gap } from "../../../lang/read/translations.ts";
import type { Rules } from "../../../lang/rules/rules.ts";
import { messageOf } from "../../message-of.ts";
import type { CheckWorker, Patch } from "./check-worker.ts";
import { fetchIconIndex, fetchIcons, fetchLibrary } from "./data.ts";
import type { CheckedGame, Files, Outline } from "./project.types.ts";

export interface Checked {
  readonly game?: CheckedGame;
  readonly outline?: Outline | undefined;
  readonly problems: readonly Problem[];
}

const MOST_SECONDS = 60;
const NOTHING = new Uint8Array();

function patched<Item extends object>(patch: Patch<Item>, last: readonly Item[] = []): Item[] {
  return patch.flatMap((item) => (typeof item === "number" ? (last[item] ?? []) : item));
}

/** One check must end before the next begins, since each answer builds on the last. */
export class Checker {
  private running: { readonly worker: Worker; readonly remote: Remote<CheckWorker> } | undefined;
  private last: Rules | undefined;

  private async ask<Answer>(
    files: Files,
    question: (remote: Remote<CheckWorker>, files: Files) => Promise<Answer>,
  ): Promise<Answer> {
    const [library, { names }] = await Promise.all([fetchLibrary(), fetchIconIndex()]);
    if (this.running === undefined) {
      const worker = new Worker(new URL("./check-worker.ts", import.meta.url), { type: "module" });
      this.running = { worker, remote: wrap<CheckWorker>(worker) };
      this.running.remote.prepare(library, names);
    }
    const { worker, remote } = this.running;
    const light = new Map([...files].map(([path, bytes]) => [path, isMedia(path) ? NOTHING : bytes]));
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`it took over ${MOST_SECONDS} seconds`)), 1000 * MOST_SECONDS);
      worker.onerror = (event) => reject(new Error(event.message ?? "the checker did not load"));
      question(remote, light)
        .then(resolve, reject)
        .finally(() => clearTimeout(timer));
    });
  }

  gaps(files: Files): Promise<Gap[]> {
    return this.ask(files, (remote, light) => remote.gaps(light));
  }

  async check(files: Files): Promise<Checked> {
    try {
      const { problems, outline, game } = await this.ask(files, (remote, light) => remote.check(light));
      if (game === undefined) return { problems, outline };
      const definitions = patched(game.definitions, this.last?.definitions);
      const rules = { ...game.rules, definitions, routines: patched(game.routines, this.last?.routines) };
      this.last = rules;
      // Without its icons a game still plays, with stand-ins.
      const icons = await fetchIcons(game.iconNames).catch(() => ({}));
      return { problems, outline, game: { sources: game.sources, rules, icons } };
    } catch (error) {
      this.running?.worker.terminate();
      this.running = undefined;
      const start = { file: GAME_FILE, line: 1, column: 1 };
      return { problems: [errorAt(start, `the game could not be checked: ${messageOf(error)}`)] };
    }
  }
}
