// `node --expose-gc load.js FORM CARDS`: loads Skirmish with that many more cards, and prints what one load costs as JSON.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compileGame } from "../src/engine/index.ts";
import { loadSources, packagePath } from "../src/node/index.ts";
import { type LoadCost, SHEET_FORMS } from "./many-cards.ts";

const ROUNDS = 3;
/** Each round loads this many cards in all, so that a small game meets as many collections of garbage as a large one. */
const CARDS_A_ROUND = 10_000;

async function load(folder: string): Promise<unknown> {
  return compileGame(await loadSources(folder)).start({ seed: "bench" });
}

function heldBytes(): number {
  globalThis.gc?.();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

async function measure(folder: string, cards: number): Promise<LoadCost> {
  await load(packagePath("games", "skirmish"));
  const before = heldBytes();
  const held = [await load(folder)];
  const megabytes = (heldBytes() - before) / 1e6;
  const peakMegabytes = (process.resourceUsage().maxRSS * 1024) / 1e6;
  held.pop();
  const loads = Math.ceil(CARDS_A_ROUND / cards);
  const rounds: number[] = [];
  while (rounds.length < ROUNDS) {
    const start = process.cpuUsage();
    for (let done = 0; done < loads; done++) await load(folder);
    const { user, system } = process.cpuUsage(start);
    rounds.push((user + system) / 1e6 / loads);
  }
  return { seconds: rounds.sort((one, other) => one - other)[ROUNDS >> 1] ?? 0, megabytes, peakMegabytes };
}

const [form, cards] = [SHEET_FORMS.find(({ id }) => id === process.argv[2]), Number(process.argv[3])];
if (form === undefined || !(cards > 0) || globalThis.gc === undefined) {
  console.error(`usage: node --expose-gc load.js ${SHEET_FORMS.map(({ id }) => id).join("|")} CARDS`);
  process.exit(2);
}
const folder = mkdtempSync(join(tmpdir(), "cardwright-"));
try {
  cpSync(packagePath("games", "skirmish"), folder, { recursive: true });
  writeFileSync(join(folder, form.file), form.write(cards));
  const game = readFileSync(join(folder, "game.yaml"), "utf8");
  writeFileSync(join(folder, "game.yaml"), game.replace("sheets:\n", `sheets:\n  - ${form.file}\n`));
  console.log(JSON.stringify(await measure(folder, cards)));
} finally {
  rmSync(folder, { recursive: true });
}
