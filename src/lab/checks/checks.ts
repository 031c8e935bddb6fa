import type { CompiledGame } from "../../engine/api.types.ts";
import type { TestResult, Verdict } from "../result.types.ts";
import { checkBaseline } from "./baseline.ts";
import { checkConservation } from "./conservation.ts";
import { checkLoops } from "./loops.ts";
import { checkReplay } from "./replay.ts";
import { checkShuffle } from "./shuffle.ts";

const CHECKS: Readonly<Record<string, (game: CompiledGame) => Verdict>> = {
  conservation: checkConservation,
  "fair shuffle": () => checkShuffle(),
  replay: checkReplay,
  loops: checkLoops,
  baseline: checkBaseline,
};

/** The five checks that any game gets with no work from its author. Each result is yielded as soon as it is known. */
export function* runChecks(game: CompiledGame): Generator<TestResult> {
  for (const [name, check] of Object.entries(CHECKS)) yield { type: "check", name, ...check(game) };
}
