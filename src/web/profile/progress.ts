// How far a player has got with a game's profile.
import type { LiveMatch } from "../../engine/api.types.ts";
import type { Profile, ProfileRecord, Unlock } from "../../lang/profile/profile.types.ts";
import { amountIn, resultFor } from "../match/summary.ts";

export interface Progress {
  /** A record that no match has counted towards is absent. */
  readonly records: Readonly<Record<string, number>>;
  /** What is earned stays so, even if the game later asks for more. */
  readonly unlocked: readonly string[];
}

export const NO_PROGRESS: Progress = { records: {}, unlocked: [] };

/** What one match did for the profile. */
export interface Gains {
  /** False for a match that was played, by a link, with a choice that is still locked. */
  readonly counted: boolean;
  readonly unlocks: readonly Unlock[];
  /** The highest values that it beat. */
  readonly bests: readonly ProfileRecord[];
}

export function recordValue({ records }: Progress, id: string): number | undefined {
  return Object.hasOwn(records, id) ? records[id] : undefined;
}

export function isEarned(progress: Progress, { id, needs }: Unlock): boolean {
  const met = ([record, least]: [string, number]): boolean => (recordValue(progress, record) ?? -Infinity) >= least;
  return progress.unlocked.includes(id) || Object.entries(needs).every(met);
}

export function stillLocked({ unlocks }: Profile, progress: Progress): Unlock[] {
  return unlocks.filter((unlock) => !isEarned(progress, unlock));
}

/** The one among these unlocks that opens a choice of an option. */
export function lockOn(locked: readonly Unlock[], option: string, index: number | undefined): Unlock | undefined {
  return locked.find(({ choices }) => choices.some((choice) => choice.option === option && choice.index === index));
}

/** Undefined until the match has ended, and for a match that a faulty rule ended. */
export function afterMatch(
  profile: Profile,
  before: Progress,
  match: LiveMatch,
  seat: number,
): { progress: Progress; gains: Gains } | undefined {
  const { outcome, game, simulation } = match;
  if (outcome === undefined || outcome.fault !== undefined) return undefined;
  const view = match.view(seat);
  const locked = stillLocked(profile, before);
  if (Object.entries(view.params).some(([option, index]) => lockOn(locked, option, index)))
    return { progress: before, gains: { counted: false, unlocks: [], bests: [] } };

  function amountFor({ source, when, with: played }: ProfileRecord): number | undefined {
    if (when !== undefined && outcome !== undefined && when !== resultFor(seat, outcome)) return undefined;
    if (Object.entries(played).some(([option, index]) => view.params[option] !== index)) return undefined;
    if (source === undefined) return 1;
    if (source.what === "option") return view.params[source.name];
    if (source.what !== "measure") return amountIn(view, { [source.what]: source.name }).value;
    // The match may have begun under older rules, which lack it.
    const index = game.rules.measures.findIndex(({ id }) => id === source.name);
    return index < 0 ? undefined : simulation.measure(index, seat);
  }

  const records = new Map(Object.entries(before.records));
  const bests: ProfileRecord[] = [];
  for (const record of profile.records) {
    const [amount, old] = [amountFor(record), records.get(record.id)];
    if (amount === undefined) continue;
    records.set(record.id, record.keep === "total" ? (old ?? 0) + amount : Math.max(old ?? amount, amount));
    if (record.keep === "highest" && old !== undefined && amount > old) bests.push(record);
  }
  const reached = { ...before, records: Object.fromEntries(records) };
  const earned = profile.unlocks.filter((unlock) => isEarned(reached, unlock));
  return {
    progress: { ...reached, unlocked: [...new Set([...before.unlocked, ...earned.map(({ id }) => id)])] },
    gains: { counted: true, unlocks: earned.filter((unlock) => locked.includes(unlock)), bests },
  };
}
