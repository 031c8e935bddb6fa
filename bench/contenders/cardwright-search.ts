// The search of the `search` bot, with its sampling and its tree, but with uniform-random playouts and no horizon.
import type { Policy } from "../../src/bots/search/policies.ts";
import { Search } from "../../src/bots/search/search.ts";
import { compileGame, createRandom } from "../../src/engine/index.ts";
import { loadSources, packagePath } from "../../src/node/index.ts";
import { compete, ITERATIONS } from "../measure.ts";

const game = compileGame(await loadSources(packagePath("games", "skirmish")));
const match = game.simulate({ seed: "bench" });
const random = createRandom("bench", "bot");
let seed = 0;

const uniform: Policy = (world) => {
  world.choose(random.below(world.optionCount));
  return 1;
};

await compete((totals) => {
  match.restart(`${++seed}`);
  const search = new Search(match.sample(0, random), uniform, random, Number.POSITIVE_INFINITY);
  search.bestPlan(ITERATIONS);
  totals.runs += search.playouts;
  totals.decisions += search.moves;
});
