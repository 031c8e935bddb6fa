import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { compileGame } from "../../src/engine/index.ts";
import { Runner } from "../../src/lab/runner.ts";
import { packagePath } from "../../src/node/index.ts";
import { blocksIn, examplesIn, readPage } from "./pages.testing.ts";

const names = readdirSync(packagePath("library")).map((file) => basename(file, ".yaml"));
const library = Object.fromEntries(names.map((name) => [name, readPage("library", `${name}.yaml`)]));
const bare = (pattern) => pattern.replace(/ as [^}]*/g, "");

describe.each(names)("the page of the module %s", (name) => {
  test("is in the index, and lists exactly its verbs", () => {
    const listed = examplesIn(readPage("docs", "library", `${name}.md`), ["Verb"]);
    expect(readPage("docs", "library.md")).toContain(`(library/${name}.md)`);
    expect(listed.map(bare).sort()).toEqual(
      Object.keys(parse(library[name]).verbs ?? {})
        .map(bare)
        .sort(),
    );
  });

  test("has a game that uses it, and plays to its end", () => {
    const [yaml] = blocksIn(readPage("docs", "library", `${name}.md`), "yaml");
    const game = compileGame({ files: { "game.yaml": yaml }, library });
    const { incidents, decisions } = new Runner(game, { seed: "page", bots: ["random"] }).tally(0, 2);
    expect(parse(yaml).uses).toContain(name);
    expect([game.warnings, incidents, decisions > 0]).toEqual([[], {}, true]);
  });
});
