import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import type { CompiledGame, LiveMatch } from "../../engine/api.types.ts";
import { resumeMatch } from "../../engine/index.ts";
import type { Deck } from "../../lang/decks/decks.types.ts";
import { WordListError } from "../../publish/word-lists.ts";
import { addressFits, forgetLink, readAddress } from "../address.ts";
import { guessSeating, type Seating } from "../match/seating.ts";
import { freshSeedFor, locksIn } from "../match/seeds.ts";
import { type Setup, settleSetup } from "../match/setup.ts";
import { Sitting } from "../match/sitting.ts";
import { withWordList } from "../match/word-lists.ts";
import { messageOf } from "../message-of.ts";
import { type KeptProfile, useProfile } from "../profile/use-profile.ts";
import { useSettings } from "../settings/settings.tsx";
import { useNotify } from "../ui/notices.tsx";
import { LaterRelease } from "./database.ts";
import { readBuilding } from "./history-entry.ts";
import { isLaterSave, readMatch, recordEnd, setAside, writeMatch } from "./matches.ts";
import { useHold } from "./use-hold.ts";
import { useSetup } from "./use-setup.ts";

/** A match that is about to start. */
export interface Plan extends Setup {
  readonly seed: string;
}

export interface KeptMatch {
  /** `stranded`: there is a saved match, and its word list did not arrive. `elsewhere`: another tab has the game. */
  readonly screen: "loading" | "stranded" | "elsewhere" | "title" | "decks" | "table";
  readonly sitting: Sitting | undefined;
  readonly setup: Setup;
  readonly profile: KeptProfile;
  /** The match that decks are being built for. */
  readonly plan: Plan | undefined;
  readonly fetchingWords: boolean;
  changeSetup(change: Partial<Setup>): void;
  show(screen: "title" | "table"): void;
  /** By way of the deck builder, where the game has one. Default: a fresh seed. */
  start(setup: Setup, seed?: string): void;
  startWithDecks(plan: Plan, decks: readonly (Deck | null)[]): void;
  importSave(file: File): Promise<void>;
  restore(): Promise<void>;
}

/** The match under way in one game: restored when the page opens, and saved after every action. */
export function useKeptMatch(game: CompiledGame): KeptMatch {
  const { words, language } = useSettings();
  const notify = useNotify();
  const { about } = game.rules;
  const profile = useProfile(about);
  const [setup, changeSetup] = useSetup(about, profile.locked);
  const [held, hold] = useHold(game.id);
  const [screen, show] = useState<KeptMatch["screen"]>("loading");
  const [sitting, setSitting] = useState<Sitting>();
  const [plan, setPlan] = useState<Plan>();
  const [fetchingWords, setFetchingWords] = useState(false);
  const warnedOfStorage = useRef(false);
  /** The game's one save is a later release's, so no match of this page may take its place. */
  const yieldsSave = useRef(false);
  const hasDecks = about.decks !== undefined;

  function storageFailed(error: unknown): undefined {
    if (!warnedOfStorage.current) notify(error instanceof LaterRelease ? words.laterRelease : words.storageFailed);
    warnedOfStorage.current = true;
  }

  function report(error: unknown, otherwise: (why: string) => string): void {
    notify((error instanceof WordListError ? words.noWordList : otherwise)(messageOf(error)));
  }

  function open(how: () => LiveMatch): Promise<LiveMatch> {
    return withWordList(how, () => setFetchingWords(true)).finally(() => setFetchingWords(false));
  }

  function keep({ match, people, seating, summary }: Sitting): void {
    if (!hold.check()) return;
    if (summary !== undefined) profile.count(match, people[0] ?? 0);
    if (yieldsSave.current) {
      storageFailed(new LaterRelease());
      return;
    }
    const { seed, params } = match.options;
    const stored =
      summary === undefined
        ? writeMatch(game.id, match.save(), seating)
        : recordEnd({ ...summary, game: game.id, seed, params, seating, endedAt: Date.now() }, match.save());
    stored.catch(storageFailed);
  }

  const keepLatest = useEffectEvent(keep);
  useLayoutEffect(() => sitting?.subscribe(() => keepLatest(sitting)), [sitting]);

  function sit(match: LiveMatch, seating?: Seating): Sitting {
    const next = new Sitting(match, seating ?? guessSeating(setup.seating, match.options.players, match.waitingFor));
    setSitting(next);
    if (match.game !== game) notify(words.oldRules);
    return next;
  }

  function begin(match: LiveMatch, seating?: Seating): void {
    notify(undefined);
    warnedOfStorage.current = false;
    hold.take();
    const next = sit(match, seating);
    // An imported match that is already over is only looked at: it is not this player's to record.
    if (match.outcome === undefined) keep(next);
    forgetLink();
    show("table");
  }

  function startWithDecks({ seed, params, seating }: Plan, decks: readonly (Deck | null)[]): void {
    if (fetchingWords) return;
    open(() => game.start({ seed, params, decks, players: seating.length })).then(
      (match) => begin(match, seating),
      (error: unknown) => report(error, words.startFailed),
    );
  }

  function start(wished: Setup, seed = freshSeedFor(about.profile, profile.locked)): void {
    // The set-up of an earlier match may no longer fit the game.
    const { seating, params } = settleSetup(about, language, [wished]);
    const chosen = { seating, params: { ...params, ...locksIn(about.profile, seed) } };
    if (hasDecks) {
      setPlan({ ...chosen, seed });
      show("decks");
    } else startWithDecks({ ...chosen, seed }, []);
  }

  async function screenAfterResuming(): Promise<KeptMatch["screen"]> {
    const stored = await readMatch(game.id).catch(storageFailed);
    yieldsSave.current = stored !== undefined && isLaterSave(stored.save);
    if (yieldsSave.current) storageFailed(new LaterRelease());
    if (stored === undefined || yieldsSave.current) return "title";
    try {
      const match = await open(() => resumeMatch(stored.save, game));
      sit(match, stored.seating);
      return addressFits(match.options) ? "table" : "title";
    } catch (error) {
      if (!(error instanceof WordListError)) await setAside(game.id, stored.save).catch(storageFailed);
      report(error, words.damagedSave);
      return error instanceof WordListError ? "stranded" : "title";
    }
  }

  async function restore(): Promise<void> {
    hold.take();
    show("loading");
    setSitting(undefined);
    const next = await screenAfterResuming();
    const { hasDeck, seed } = readAddress();
    const planned = readBuilding()?.plan;
    if ((hasDeck || planned) && hasDecks && next !== "stranded") start(planned ?? setup, planned?.seed ?? seed);
    else show(next);
  }
  const restoreOnce = useEffectEvent(restore);
  useEffect(() => {
    restoreOnce();
  }, []);

  return {
    // A deck can be built beside a match in another tab.
    screen: held || screen === "decks" ? screen : "elsewhere",
    sitting,
    setup,
    profile,
    plan,
    fetchingWords,
    changeSetup,
    start,
    startWithDecks,
    restore(): Promise<void> {
      notify(undefined);
      return restore();
    },
    show(next: "title" | "table"): void {
      // Whoever comes back to the table may not be who left it.
      sitting?.cover();
      show(next);
    },
    async importSave(file: File): Promise<void> {
      try {
        const save = await file.text();
        const match = await open(() => resumeMatch(save, game));
        if (match.game.id !== game.id) throw new Error(words.otherGame(match.game.id));
        begin(match);
      } catch (error) {
        report(error, words.importFailed);
      }
    },
  };
}
