// The studio's parts that stand between a user and the loss of a file.
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { describe, expect, onTestFinished, test } from "vitest";
import { copyOfSkirmish } from "../../cli/cli.testing.ts";
import { readRules } from "../../lang/index.ts";
import { LIMITS } from "../../lang/limits.ts";
import { temporaryFolder } from "../../node/folders.testing.ts";
import { loadSources } from "../../node/index.ts";
import { readClipboard, writeClipboard } from "../../web/studio/cards/clipboard.ts";
import { textOf } from "../../web/studio/project/encoding.ts";
import { Keeper } from "../../web/studio/project/keeper.ts";
import { packZip, unpackGame } from "../../web/studio/project/zip.ts";
import { hashOf } from "./folder.ts";
import { serveStudio } from "./serve.ts";

describe("the server of dev", () => {
  async function serveCopy() {
    const [folder, outside] = [copyOfSkirmish(), temporaryFolder()];
    writeFileSync(join(outside, "private.csv"), "private");
    const { url, close } = await serveStudio({ folder, studioRoot: temporaryFolder(), port: 0 });
    onTestFinished(close);
    const { origin, hash } = new URL(url);
    const key = { authorization: `Bearer ${hash.replace("#token=", "")}` };
    const ask = (path, request = {}) =>
      fetch(`${origin}/folder/files${path}`, { ...request, headers: { ...key, ...request.headers } });
    const put = async (path, body, base?) =>
      (
        await ask(path, {
          method: "PUT",
          body,
          headers: base ? { "if-match": hashOf(base) } : { "if-none-match": "*" },
        })
      ).status;
    return { folder, outside, origin, key, ask, put };
  }

  test("it answers only its own page, on loopback", async () => {
    const { origin, key, ask } = await serveCopy();
    expect(origin).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
    expect((await ask("/cards.csv", { headers: { origin } })).status).toBe(200);
    expect((await ask("/cards.csv", { headers: { authorization: "Bearer guess" } })).status).toBe(403);
    expect((await ask("/cards.csv", { headers: { origin: "http://cards.example" } })).status).toBe(403);
    const underAnotherName = await new Promise((resolve) => {
      get(`${origin}/folder/files`, { headers: { ...key, host: "cards.example" } }, (answer) =>
        resolve(answer.resume().statusCode),
      );
    });
    expect(underAnotherName).toBe(403);
  });

  test("no path or link leads out of the folder, or to a file that is not a game's", async () => {
    const { folder, outside, ask, put } = await serveCopy();
    symlinkSync(join(outside, "private.csv"), join(folder, "linked.csv"));
    symlinkSync(join(outside, "unborn.csv"), join(folder, "dangling.csv"));
    symlinkSync(outside, join(folder, "away"));
    symlinkSync(folder, join(folder, "circle"));
    for (const path of [
      "/linked.csv",
      "/away/private.csv",
      "/..%2Fprivate.csv",
      `/${encodeURIComponent(join(outside, "private.csv"))}`,
    ]) {
      expect([(await ask(path)).status, await put(path, "mine", "private")], path).toEqual([400, 400]);
    }
    for (const path of ["/dangling.csv", "/away/new/a.csv", "/run.sh", "/.git/a.yaml"])
      expect(await put(path, "mine"), path).toBe(400);
    expect(readdirSync(outside)).toEqual(["private.csv"]);
    expect(readFileSync(join(outside, "private.csv"), "utf8")).toBe("private");
    const { files } = await (await ask("")).json();
    expect(files).toHaveProperty(["tests/cards.yaml"]);
    expect(Object.keys(files).filter((path) => /linked|dangling|away|circle/.test(path))).toEqual([]);
  });

  test("a write replaces only the version that it names, in one step, and keeps the file's mode", async () => {
    const { folder, ask, put } = await serveCopy();
    const file = join(folder, "cards.csv");
    chmodSync(file, 0o640);
    const [before, names, { ino }] = [readFileSync(file, "utf8"), readdirSync(folder), statSync(file)];
    expect([await put("/cards.csv", "mine", "an older text"), await put("/cards.csv", "mine")]).toEqual([412, 412]);
    expect(readFileSync(file, "utf8")).toBe(before);
    const { digest } = await (await ask("")).json();
    const next = ask(`?after=${digest}`);
    expect(await put("/cards.csv", "mine", before)).toBe(200);
    expect((await (await next).json()).files["cards.csv"]).toBe(hashOf("mine"));
    expect(statSync(file).ino).not.toBe(ino);
    expect([statSync(file).mode & 0o777, readdirSync(folder)]).toEqual([0o640, names]);
    await ask("/cards.csv", { method: "DELETE", headers: { "if-match": hashOf("mine") } });
    expect(existsSync(file)).toBe(false);
  });
});

describe("a file that another program saves", () => {
  const BASE = "name,cost\nJab,1\nHook,2\n";

  function open() {
    const state = { disk: strToU8(BASE), page: strToU8(BASE), clashes: [], changed: undefined };
    const shelf = {
      folder: "game",
      files: new Map([["cards.csv", state.disk]]),
      get: async () => state.disk,
      put: async (_, bytes, base) =>
        textOf(base) === textOf(state.disk) && Boolean(Object.assign(state, { disk: bytes })),
      watch: (changed) => Object.assign(state, { changed }),
    };
    const keeper = new Keeper(shelf, {
      files: () => new Map([["cards.csv", state.page]]),
      take: (_, page) => Object.assign(state, { page }),
      report: ({ clashes }) => Object.assign(state, { clashes }),
    });
    const step = async (change, tell) => {
      Object.assign(state, change);
      if (tell) state.changed(["cards.csv"]);
      await keeper.flush();
      return { disk: textOf(state.disk), page: textOf(state.page), clashes: state.clashes.length };
    };
    return { step };
  }
  const mine = BASE.replace("Jab,1", "Jab,5");
  const theirs = BASE.replace("Hook,2", "Hook,7");

  test("is taken in when it builds on the studio's edits", async () => {
    const { step } = open();
    await step({ page: strToU8(mine) });
    const both = mine.replace("Hook,2", '"Hook",7');
    expect(await step({ disk: strToU8(both) }, true)).toEqual({ disk: both, page: both, clashes: 0 });
  });

  test("is not overwritten by an edit that was made before the studio heard of it", async () => {
    const { step } = open();
    expect(await step({ disk: strToU8(theirs), page: strToU8(mine) })).toEqual({
      disk: theirs,
      page: mine,
      clashes: 1,
    });
    expect(await step({ page: strToU8(`${mine}Kick,3\n`) })).toMatchObject({ disk: theirs, clashes: 1 });
  });

  test.each([mine, `${BASE}Kick,3\n`, BASE.replace("Jab,1\n", "")])(
    "does not quietly undo the saved edit %j",
    async (saved) => {
      const { step } = open();
      await step({ page: strToU8(saved) });
      expect(await step({ disk: strToU8(theirs) }, true)).toEqual({ disk: theirs, page: saved, clashes: 1 });
    },
  );
});

describe("a zip", () => {
  const game = strToU8("format: 1");
  const faultOf = (zip) => {
    try {
      return unpackGame(zip);
    } catch (error) {
      return error.fault;
    }
  };

  test("opens from its top or from a folder, and says what it left out", () => {
    const files = new Map([
      ["game.yaml", game],
      ["images/dragón.png", Uint8Array.of(0, 255)],
    ]);
    expect(unpackGame(packZip(files))).toEqual({ files, skipped: [] });
    const nested = zipSync({
      "mine/game.yaml": game,
      "mine/run.js": game,
      "__MACOSX/mine/._game.yaml": game,
      "notes.txt": game,
    });
    expect(unpackGame(nested)).toEqual({
      files: new Map([["game.yaml", game]]),
      skipped: ["mine/run.js", "notes.txt"],
    });
  });

  test.each(["../a.csv", "a/../../a.csv", "/a.csv", "..\\a.csv", "C:\\a.csv"])("is refused if it names %s", (name) => {
    expect(faultOf(zipSync({ "game.yaml": game, [name]: game }))).toBe("outside");
  });

  test("is refused if it is cut short, holds no game, or unpacks to too much", () => {
    const whole = zipSync({ "game.yaml": game, "cards.csv": game });
    expect([game, whole.slice(0, 50), zipSync({ "cards.csv": game })].map(faultOf)).toEqual([
      "notZip",
      "notZip",
      "noGame",
    ]);
    const large = zipSync({ "game.yaml": game, "a.txt": new Uint8Array(LIMITS.fileBytes + 1) }, { level: 0 });
    expect(faultOf(large)).toBe("fileTooLarge");
  });
});

test("cells go to a spreadsheet's clipboard as text, and come back as they were", () => {
  const rows = [
    ["=1+1", "two\nlines", "-2"],
    ['"Lucky" Jim', "", "a\tb"],
  ];
  expect(writeClipboard(rows)).toMatch(/^'=1\+1\t"two\nlines"\t-2\n/);
  expect(readClipboard(`${writeClipboard(rows)}\r\n`)).toEqual(rows);
});

test("pictures are matched to cards by id, or by name in any language", async () => {
  const folder = copyOfSkirmish();
  mkdirSync(join(folder, "images"));
  for (const name of ["Twin-Strike.PNG", "intuicion.webp", "wall.svg", "wall.png", "heavy.txt", "nobody.png"])
    writeFileSync(join(folder, "images", name), "");
  const { rules, problems } = readRules(await loadSources(folder));
  expect(
    Object.fromEntries(rules.definitions.filter(({ image }) => image).map(({ id, image }) => [id, image])),
  ).toEqual({
    twin: "images/Twin-Strike.PNG",
    insight: "images/intuicion.webp",
    wall: "images/wall.png",
  });
  expect(problems).toMatchObject([
    { file: "cards.csv", severity: "warning", message: expect.stringContaining("wall.svg") },
  ]);
});
