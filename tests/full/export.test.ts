import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { cardwright, cardwrightJson, copyOfSkirmish } from "../../src/cli/cli.testing.ts";
import { writeSite } from "../../src/cli/commands/export/site-folder.ts";
import { temporaryFolder } from "../../src/node/folders.testing.ts";

test("an export holds what the game uses and no more, and a second replaces only the first", () => {
  const game = copyOfSkirmish({
    "game.yaml": (text) =>
      text
        .replace("en: Skirmish", () => 'en: "</title><b>$& Co"')
        .replace("  theme:\n", "  theme:\n    image: art/sky.svg\n    cover: ../outside.svg\n"),
  });
  mkdirSync(join(game, "art"));
  for (const file of ["art/sky.svg", "art/unused.svg"]) writeFileSync(join(game, file), "<svg/>");
  const out = join(temporaryFolder(), "site");
  const { json, stderr } = cardwrightJson(["export", game, "--out", out]);
  expect(json).toMatchObject({ ok: true, zip: join(out, "skirmish.zip"), missing: ["../outside.svg"] });
  expect(stderr).toContain('"../outside.svg", which is not in its folder');

  const zipped = unzipSync(readFileSync(json.zip));
  const text = (path) => Buffer.from(zipped[path]).toString();
  for (const [path, bytes] of Object.entries(zipped)) expect(readFileSync(join(out, path)).equals(bytes)).toBe(true);
  expect(Object.keys(zipped).filter((path) => /\/files\/|^words\//.test(path))).toEqual([
    "games/skirmish/files/art/sky.svg",
  ]);
  expect(Object.keys(JSON.parse(text("games/skirmish/game.json")).icons).length).toBeLessThan(60);
  expect(text("index.html")).toContain("<title>&#60;/title&#62;&#60;b&#62;$&#38; Co</title>");
  expect(text("credits.txt")).toMatch(/GameGenres.*CC BY 3\.0.*crossed-swords/s);
  expect(text("licences.txt")).toMatch(/SIL OPEN FONT LICENSE.*\nreact-dom /is);

  writeFileSync(join(out, "CNAME"), "mine");
  rmSync(join(game, "art/sky.svg"));
  expect(cardwright(["export", game, "--out", out]).status).toBe(0);
  expect(existsSync(join(out, "games/skirmish/files/art/sky.svg"))).toBe(false);
  expect(readFileSync(join(out, "CNAME"), "utf8")).toBe("mine");

  const before = readdirSync(game);
  expect(cardwright(["export", game, "--out", game])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("it is not empty, and not an earlier export"),
  });
  expect(readdirSync(game)).toEqual(before);
});

test("a folder that is not the export's own is never written to", () => {
  const files = (...paths) => new Map(paths.map((path) => [path, Buffer.from("new")]));
  const [out, outside] = [temporaryFolder(), temporaryFolder()];
  writeSite(out, "one", files("index.html"));
  expect(() => writeSite(out, "two", files("index.html"))).toThrow('it holds an export of "one"');
  expect(() => writeSite(join(out, "index.html"), "one", files())).toThrow("it is a file");
  writeFileSync(join(out, "notes.txt"), "mine");
  expect(() => writeSite(out, "one", files("notes.txt"))).toThrow('"notes.txt" in it is not the export\'s own');
  symlinkSync(outside, join(out, "assets"));
  expect(() => writeSite(out, "one", files("assets/a.js"))).toThrow('"assets" in it is not the export\'s own');
  writeFileSync(join(out, "cardwright-export.json"), '{ "format": 1, "game": "one", "files": ["../other"] }');
  expect(() => writeSite(out, "one", files())).toThrow("not an earlier export");
  expect(readdirSync(outside)).toEqual([]);
  expect(readFileSync(join(out, "notes.txt"), "utf8")).toBe("mine");
  expect(existsSync(join(out, "index.html"))).toBe(true);
});
