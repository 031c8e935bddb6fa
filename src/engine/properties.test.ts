// The opening of each game in the cookbook, and of the template. The full tests play whole matches of every bundled game.
import { readdirSync } from "node:fs";
import { beforeAll, describe, test } from "vitest";
import { loadSources, packagePath } from "../node/index.ts";
import { compileGame } from "./index.ts";
import { PROPERTIES, playAtRandom, type Run } from "./properties.testing.ts";

const folders = [
  ["skirmish", packagePath("games", "skirmish")],
  ...readdirSync(packagePath("docs", "cookbook")).map((name) => [name, packagePath("docs", "cookbook", name)]),
] as const;

describe.each(folders)("%s", (_, folder = "") => {
  let run: Run;

  beforeAll(async () => {
    run = playAtRandom(compileGame(await loadSources(folder)), "one", 16, 10);
  });

  test.each(Object.entries(PROPERTIES))("%s", (_, holds) => holds(run));
});
