import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { copyOfSkirmish } from "../cli/cli.testing.ts";
import { compileGame } from "../engine/index.ts";
import { temporaryFolder } from "../node/folders.testing.ts";
import { loadSources } from "../node/index.ts";
import { unknownIcons } from "./icons.ts";
import { serveTable } from "./serve.ts";

async function serveCopy() {
  const folder = copyOfSkirmish();
  const outside = temporaryFolder();
  const webRoot = join(outside, "web");
  mkdirSync(webRoot);
  writeFileSync(join(webRoot, "index.html"), "the page");
  writeFileSync(join(outside, "private.png"), "private");
  const { url, close } = await serveTable({
    games: [{ id: "copy", folder, load: () => loadSources(folder) }],
    webRoot,
    port: 0,
  });
  onTestFinished(close);
  return { url, folder, outside };
}

test("a game comes with its sources and only the icons that it uses", async () => {
  const { url } = await serveCopy();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(await (await fetch(url)).text()).toBe("the page");
  const { sources, icons } = await (await fetch(`${url}games/copy/game.json`)).json();
  expect(sources.files["cards.csv"]).toContain("Twin strike");
  expect(icons.slime).toMatch(/^M/i);
  expect(Object.keys(icons).length).toBeLessThan(40);
});

test("a game is read again for each request, and a broken one stays listed", async () => {
  const { url, folder } = await serveCopy();
  writeFileSync(join(folder, "cards.csv"), "id,effect\nzap,dael 6 to enemy\n");
  const { error } = await (await fetch(`${url}games/copy/game.json`)).json();
  expect(error).toMatch(/cards\.csv:2:5: error: unknown verb "dael"/);
  const listed = async () => (await fetch(`${url}games/index.json`)).json();
  // Listing compiles nothing, so it knows of no mistake in a rule.
  expect(await listed()).toMatchObject([{ id: "copy", about: { name: { en: "Skirmish" } } }]);
  writeFileSync(join(folder, "game.yaml"), "format: [");
  expect(await listed()).toEqual([{ id: "copy", icons: {} }]);
});

test("the built-in word lists are served, and nothing else under words", async () => {
  const { url } = await serveCopy();
  expect(await (await fetch(`${url}words/english.txt`)).text()).toContain("\ncard\n");
  expect((await fetch(`${url}words/klingon.txt`)).status).toBe(404);
  expect((await fetch(`${url}words/english`)).status).toBe(404);
});

test("only pictures are served from a game, and only from inside its folder", async () => {
  const { url, folder, outside } = await serveCopy();
  writeFileSync(join(folder, "own.png"), "own");
  symlinkSync(join(outside, "private.png"), join(folder, "link.png"));
  const status = async (path: string) => (await fetch(url + path)).status;
  expect(await status("games/copy/files/own.png")).toBe(200);
  expect(await status("games/copy/files/game.yaml")).toBe(404);
  expect(await status("games/copy/files/link.png")).toBe(404);
  expect(await status("..%2Fprivate.png")).toBe(404);
  expect(await status("%E0")).toBe(400);
});

test("a request under another host name is refused", async () => {
  const { url } = await serveCopy();
  const status = await new Promise((resolve) => {
    get(url, { headers: { host: "cards.example" } }, (response) => resolve(response.resume().statusCode));
  });
  expect(status).toBe(403);
});

test("a misspelt icon gets a warning at its row, with a suggestion", async () => {
  expect(unknownIcons(compileGame(await loadSources("skirmish")).rules)).toEqual([]);
  const folder = copyOfSkirmish({ "cards.csv": (text) => text.replace("broadsword", "broadswrod") });
  expect(unknownIcons(compileGame(await loadSources(folder)).rules)).toMatchObject([
    { file: "cards.csv", line: 2, severity: "warning", message: expect.stringContaining('did you mean "broadsword"?') },
  ]);
});
