import { useEffect, useEffectEvent, useRef, useState } from "react";
import type { CompiledGame, LiveMatch } from "../../engine/api.types.ts";
import { resumeMatch } from "../../engine/index.ts";
import { dropSeedFromAddress, readAddress } from "../address.ts";
import { messageOf } from "../load-page.ts";
import { freshSeed } from "../match/seeds.ts";
import { Sitting } from "../match/sitting.ts";
import { summarize } from "../match/summary.ts";
import { useNotify } from "../ui/notices.tsx";
import { useWords } from "./settings.tsx";
import { readSave, recordEnd, setAside, writeSave } from "./storage.ts";

export interface KeptMatch {
  readonly screen: "loading" | "title" | "table";
  readonly sitting: Sitting | undefined;
  show(screen: "title" | "table"): void;
  /** Default: a fresh seed. */
  start(seed?: string): void;
  importSave(file: File): Promise<void>;
}

/** The match under way in one game: restored when the page opens, and saved after every action. */
export function useKeptMatch(game: CompiledGame): KeptMatch {
  const words = useWords();
  const notify = useNotify();
  const [screen, show] = useState<KeptMatch["screen"]>("loading");
  const [sitting, setSitting] = useState<Sitting>();
  const warnedOfStorage = useRef(false);

  function storageFailed(): undefined {
    if (!warnedOfStorage.current) notify(words.storageFailed);
    warnedOfStorage.current = true;
  }

  function keep({ match, frame }: Sitting): void {
    const summary = summarize(match.game.rules, frame.view);
    const stored =
      summary === undefined
        ? writeSave(game.id, match.save())
        : recordEnd({ ...summary, game: game.id, seed: match.options.seed, endedAt: Date.now() });
    stored.catch(storageFailed);
  }

  function sit(match: LiveMatch): Sitting {
    const next = new Sitting(match);
    next.subscribe(() => keep(next));
    setSitting(next);
    if (JSON.stringify(match.game.sources) !== JSON.stringify(game.sources)) notify(words.oldRules);
    return next;
  }

  function begin(match: LiveMatch): void {
    const next = sit(match);
    // An imported match that is already over is only looked at: it is not this player's to record.
    if (match.outcome === undefined) keep(next);
    dropSeedFromAddress();
    show("table");
  }

  const restore = useEffectEvent(async (): Promise<void> => {
    const save = await readSave(game.id).catch(storageFailed);
    if (save === undefined) return show("title");
    try {
      const match = resumeMatch(save);
      const linkedSeed = readAddress().seed ?? match.options.seed;
      sit(match);
      show(linkedSeed === match.options.seed ? "table" : "title");
    } catch (error) {
      await setAside(game.id, save).catch(storageFailed);
      notify(words.damagedSave(messageOf(error)));
      show("title");
    }
  });
  useEffect(() => {
    restore();
  }, []);

  return {
    screen,
    sitting,
    show,
    start(seed = freshSeed()): void {
      notify(undefined);
      warnedOfStorage.current = false;
      begin(game.start({ seed }));
    },
    async importSave(file: File): Promise<void> {
      try {
        const match = resumeMatch(await file.text());
        if (match.game.id !== game.id) throw new Error(words.otherGame(match.game.id));
        notify(undefined);
        begin(match);
      } catch (error) {
        notify(words.importFailed(messageOf(error)));
      }
    },
  };
}
