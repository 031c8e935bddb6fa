import { COMPARISON, createComparison, type Figures, figuresOf } from "../compare/study.ts";
import type { FaultReport } from "../report.ts";
import { emptyLedger, faultsIn, type Ledger, mergeInto } from "../studies/ledger.ts";
import { type Effort, playStudies } from "../studies/schedule.ts";
import type { Version, Workshop } from "../studies/study.types.ts";
import { type Knob, withNumbers } from "./knobs.ts";
import { mostTrials, type Search, search, type Target } from "./search.ts";

export interface Tuning extends Search {
  /** The best values, played on seeds that the search never saw. */
  readonly confirmed: Figures | undefined;
  readonly freshSeed: string;
  readonly interrupted: boolean;
  readonly faults: readonly FaultReport[];
}

function turned({ sources, setup }: Version, knobs: readonly Knob[], values: readonly number[]): Version {
  const set = knobs.map((knob, index) => ({ ...knob, value: values[index] ?? knob.value }));
  const files = Object.entries(sources.files).map(([file, text]) => {
    const edits = set.flatMap(({ at, isParam, value }) =>
      at?.file === file && !isParam ? [[at, value] as const] : [],
    );
    return [file, withNumbers(text, edits)];
  });
  const params = Object.fromEntries(set.filter(({ isParam }) => isParam).map(({ name, value }) => [name, value]));
  return {
    sources: { ...sources, files: Object.fromEntries(files) },
    setup: { ...setup, params: { ...setup.params, ...params } },
  };
}

/** Throws if the game does not load, or the setup is wrong, with the knobs at either end. */
export function checkEnds(version: Version, knobs: readonly Knob[]): void {
  createComparison(
    [knobs.map(({ low }) => low), knobs.map(({ high }) => high)].map((values) => turned(version, knobs, values)),
  );
}

export async function tune(
  workshop: Workshop,
  version: Version,
  knobs: readonly Knob[],
  target: Target,
  effort: Effort,
): Promise<Tuning> {
  const { seed } = version.setup;
  const freshSeed = `${seed}/fresh`;
  const searched = emptyLedger();
  const began = performance.now();
  let played = 0;
  const onProgress: Effort["onProgress"] = ({ done: part }) => {
    const done = Math.min(0.99, (played + part) / (mostTrials(knobs) + 1));
    effort.onProgress?.({
      done,
      secondsLeft: done > 0 ? (((performance.now() - began) / 1000) * (1 - done)) / done : undefined,
    });
  };

  async function play(values: readonly number[], withSeed: string): Promise<Ledger | undefined> {
    const { sources, setup } = turned(version, knobs, values);
    const versions = [{ sources, setup: { ...setup, seed: withSeed } }];
    const results = await playStudies(workshop, { type: "compare", versions }, [COMPARISON], { ...effort, onProgress });
    played++;
    return results.interrupted ? undefined : results.ledgerOf(COMPARISON.id);
  }

  const found = await search(knobs, target.value, async (values) => {
    const ledger = await play(values, seed);
    if (ledger) mergeInto(searched, ledger);
    return ledger && figuresOf(ledger, 0)[target.figure];
  });
  const fresh = found.best && (await play(found.best.values, freshSeed));
  return {
    ...found,
    confirmed: fresh && figuresOf(fresh, 0),
    freshSeed,
    interrupted: !fresh,
    faults: [...faultsIn(searched, seed), ...(fresh ? faultsIn(fresh, freshSeed) : [])],
  };
}
