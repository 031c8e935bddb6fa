// What users stored with each released format. The numbered folders never change: make the code open them.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { resume } from "../../src/api/node.ts";
import { cardwrightJson } from "../../src/cli/cli.testing.ts";
import { compileGame, replayMatch } from "../../src/engine/index.ts";
import { temporaryFolder } from "../../src/node/folders.testing.ts";
import { packagePath } from "../../src/node/index.ts";
import { expectWhole } from "./database.testing.ts";
import { FROZEN, thaw } from "./frozen.testing.ts";

const LIBRARY = Object.fromEntries(
  readdirSync(packagePath("library")).map((file) => [
    file.replace(".yaml", ""),
    readFileSync(packagePath("library", file), "utf8"),
  ]),
);

describe.each(FROZEN)("what format %s stored", (number) => {
  const json = (path) => JSON.parse(`${thaw(number, path)}`);
  const game = packagePath("tests", "frozen", number, "game");

  test("a game's folder loads, and passes its scenarios", () => {
    const { json: report } = cardwrightJson(["test", game, "--only", ".yaml"]);
    expect(report.failed).toBe(0);
    expect(report.passed).toBeGreaterThan(20);
  });

  test("a deck code gives its cards", () => {
    const { code, cards } = json("deck.json");
    const { json: read } = cardwrightJson(["deck", game, code]);
    expect([read.legal, read.cards]).toEqual([true, cards]);
  });

  test.each(json("saves/expected.json"))("a save of $id resumes, replays and plays on", (expected) => {
    const { id, seat } = expected;
    const save = `${thaw(number, `saves/${id}.json.gz`)}`;
    const match = resume(save);
    const [options, log] = [match.actions(seat).length, match.view(seat).log.length];
    expect({ id, hash: match.hash(), seat: match.waitingFor, options, log }).toEqual(expected);
    expect(replayMatch(save).hash()).toBe(expected.hash);
    for (let steps = 0; steps < 20 && !match.outcome; steps++)
      match.act(match.waitingFor, match.askBot(match.waitingFor, "random"));
    expect(match.outcome?.fault).toBeUndefined();
  });

  // A save brings its own copy of the library, but a folder gets the one that is installed.
  test.each(json("saves/expected.json"))("the files of $id load on today's library", ({ id }) => {
    const { files, pictures } = json(`saves/${id}.json.gz`).sources;
    expect(compileGame({ files, pictures, library: LIBRARY }).simulate().optionCount).toBeGreaterThan(0);
  });

  test("the server's SQLite file has its matches", async () => {
    const data = temporaryFolder();
    writeFileSync(join(data, "cardwright.sqlite"), thaw(number, "server/cardwright.sqlite.gz"));
    await expectWhole(json("server/sqlite.json"), { data });
  });
});
