// Searches every pair of Ascent's cards for a turn that need never end, and prints as JSON the pairs that have one.
// Each pair is a whole deck of upgraded cards, with every relic that its character can find but those of bosses.
// Usage: tsx scripts/ascent-loops.ts [EFFECT]   With an effect, it tries two copies of a free card that has it instead.
import type { Simulation } from "../src/engine/api.types.ts";
import { compileGame } from "../src/engine/index.ts";
import type { Snippet } from "../src/lang/declarations.ts";
import { startOf } from "../src/lang/problems.ts";
import { loadSources } from "../src/node/index.ts";

/** More choices than any turn that runs out of energy or oil can have. */
const ENDLESS = 60;
const SCRIPTS = [
  "summon polyp; battle",
  `remove [hand, draw]; set hp of enemy to 1000000; set energy of you to 4; gain 4 oil
create (relic where suits of it and it is not starter and it is not boss) in relics`,
  "create subject in hand",
];
const [START, STRIP, ADD] = [0, 1, 2];

const [planted] = process.argv.slice(2);
const { files, library } = await loadSources("ascent");
const extra = planted ? `planted,Planted,Planted,skill,,,,,0,,"${planted}",\n` : "";
const scripts = SCRIPTS.map((text): Snippet => ({ text, lines: [startOf(text)] }));
const game = compileGame(
  { library, files: { ...files, "cards.csv": files["cards.csv"] + extra } },
  { scripts, probes: [] },
);

/** Positions of this pair from which every line ends. Without them, scrying's many orders take hours. */
const spent = new Set<number>();

/** `states[depth]` is the position, and those after it are spare. */
function goesOn(states: readonly Simulation[], depth: number): boolean {
  const [state, next] = [states[depth], states[depth + 1]];
  if (!state || !next || state.loop) return true;
  const position = state.sight();
  if (spent.has(position)) return false;
  for (let option = 0; option < state.optionCount; option++) {
    if (state.passes(option)) continue;
    next.copyFrom(state);
    next.choose(option);
    if (next.seat >= 0 && goesOn(states, depth + 1)) return true;
  }
  spent.add(position);
  return false;
}

const loops: string[] = [];
let pairs = 0;
for (const [character, other] of [
  ["keeper", "diver"],
  ["diver", "keeper"],
] as const) {
  const fight = game.simulate({ seed: "loops", params: { character } });
  for (const script of [START, STRIP]) fight.runScript(script, 0);
  const first = fight.clone();
  const states = [first, ...Array.from({ length: ENDLESS }, () => fight.clone())];
  const own = game.rules.definitions.filter(
    ({ listed, kind, tags }) => listed && kind === "card" && !tags.includes(other),
  );
  const cards = planted ? ["planted"] : own.map(({ id, upgrade }) => upgrade ?? id);
  for (const [index, one] of cards.entries()) {
    for (const two of cards.slice(index)) {
      first.copyFrom(fight);
      for (const card of [one, two]) first.runScript(ADD, 0, card);
      pairs++;
      spent.clear();
      if (goesOn(states, 0)) loops.push(`${character}: ${one}, ${two}`);
    }
  }
}
console.log(JSON.stringify({ pairs, loops }));
