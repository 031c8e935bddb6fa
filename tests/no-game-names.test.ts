import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { bundledGames, packagePath } from "../src/node/index.ts";

/** These are also plain words for parts of the engine and the table, so only a game's name in prose or quotes counts. */
const PLAIN_WORDS = { stacks: /\bStacks['’]|\b(in|of|for) Stacks\b/, lexicon: /"lexicon"|\b(in|of|for) Lexicon\b/ };

it("nothing under src names a bundled game, but for the default template", () => {
  const files = readdirSync(packagePath("src"), { recursive: true }).filter(
    (file) => /\.\w+$/.test(file) && !/\.test(ing)?\.tsx?$/.test(file),
  );
  const named = files.flatMap((file) => {
    const text = readFileSync(packagePath("src", file), "utf8");
    const names = ({ id }) =>
      (PLAIN_WORDS[id] ?? new RegExp(`"${id}"|\\b${id[0].toUpperCase()}${id.slice(1)}\\b`)).test(text);
    return bundledGames()
      .filter(names)
      .map(({ id }) => `${file}: ${id}`);
  });
  expect(named).toEqual(["cli/commands/new.ts: skirmish"]);
});
