// Fuzzes one reader. An input that reaches new branches is kept and changed further; one that breaks the reader is
// shrunk, and written to tests/fuzz/finds/READER/, where the tests run it from then on.
// Usage: tsx scripts/fuzz.ts READER [SECONDS] [SEED]
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { hashOf } from "../src/engine/saves/text.ts";
import { packagePath } from "../src/node/index.ts";
import { within } from "../tests/fuzz/deadline.ts";
import { Dice } from "../tests/fuzz/dice.ts";
import { Coverage } from "../tests/fuzz/readers/coverage.ts";

const SECONDS_AN_INPUT = 20;
const LONGEST_INPUT = 100_000;
const TRIES_TO_SHRINK = 150;

const [name = "", seconds = "60", seed = `${Date.now()}`] = process.argv.slice(2);
const coverage = new Coverage();
const targets = await coverage.loadTargets();
const target = await targets[name]?.();
if (target === undefined) throw new Error(`name a reader: ${Object.keys(targets).join(", ")}`);
const dice = new Dice(seed);

/** Where the input breaks the reader, if it does. */
function faultOf(input: string): { site: string; error: unknown } | undefined {
  try {
    within(SECONDS_AN_INPUT, () => target?.run(input));
    return undefined;
  } catch (error) {
    const stack = error instanceof Error ? `${error.stack}` : "";
    return { site: /^ +at .*targets\.mjs.*/m.exec(stack)?.[0] ?? `${error}`, error };
  }
}

function shrink(input: string, site: string): string {
  let least = input;
  for (let left = site.includes("timed out") || name === "saves" ? 0 : TRIES_TO_SHRINK; left > 0; left--) {
    const pieces = least.split(left > TRIES_TO_SHRINK / 2 && least.includes("\n") ? /(?<=\n)/ : /(?<=[ \n])/);
    const shorter = pieces
      .toSpliced(dice.below(pieces.length), dice.between(1, pieces.length >> dice.below(6)))
      .join("");
    if (faultOf(shorter)?.site === site) least = shorter;
  }
  return least;
}

const corpus = [...target.seeds];
const sites = new Set<string>();

function tryInput(input: string): void {
  const fault = faultOf(input);
  if (!fault && coverage.grew()) corpus.push(input);
  if (fault && sites.size < sites.add(fault.site).size) {
    const folder = packagePath("tests", "fuzz", "finds", name);
    const file = join(folder, `${hashOf(fault.site).slice(0, 8)}.txt`);
    mkdirSync(folder, { recursive: true });
    writeFileSync(file, shrink(input, fault.site));
    console.error(file, fault.error);
  }
  if (fault) coverage.grew();
}

let inputs = 0;
for (const input of target.seeds) tryInput(input);
for (const end = Date.now() + 1000 * Number(seconds); Date.now() < end; inputs++) {
  let input = dice.pick(corpus);
  for (let left = dice.pick([1, 1, 2, 3]); left > 0; left--)
    input = dice.pick(target.mutations)(dice, input, dice.pick(corpus));
  if (input.length <= LONGEST_INPUT) tryInput(input);
}
console.log(
  JSON.stringify({ seed, inputs, kept: corpus.length, branches: coverage.branchesReached, finds: sites.size }),
);
process.exitCode = sites.size > 0 ? 1 : 0;
