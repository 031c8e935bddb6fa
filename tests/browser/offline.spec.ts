// Each test stops its server, since a browser's own "offline" does not reach every request of a service worker.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { unzipSync } from "fflate";
import { loadSources, packagePath } from "../../src/node/index.ts";
import { serveTable } from "../../src/site/serve.ts";
import { PAGE_TYPES } from "../../src/site/static-files.ts";
import { test as base, button, card, edit, hand } from "./table.testing.ts";

interface Server {
  readonly url: string;
  close(): Promise<void>;
}

/** Takes a server, and closes it at the end unless the test has. */
const test = base.extend<{ own(server: Promise<Server>): Promise<Server> }>({
  own: async ({ serve: _ }, use) => {
    const open = new Set<Server>();
    await use(async (starting) => {
      const server = await starting;
      open.add(server);
      return { url: server.url, close: async () => void (open.delete(server) && (await server.close())) };
    });
    for (const server of open) await server.close();
  },
});

test.use({ serviceWorkers: "allow" });

function serveGames(folders: Readonly<Record<string, string>>): Promise<Server> {
  const games = Object.entries(folders).map(([id, folder]) => ({ id, folder, load: () => loadSources(folder) }));
  return serveTable({ games, webRoot: packagePath("dist", "web"), port: 0 });
}

/** A plain file server: it has no index pages, and knows nothing of the game. */
async function serveFiles(files: Readonly<Record<string, string | Uint8Array>>): Promise<Server> {
  const server = createServer((request, response) => {
    const path = decodeURIComponent(new URL(request.url, "http://127.0.0.1").pathname).slice(1);
    const type = PAGE_TYPES[/\.\w+$/.exec(path)?.[0]] ?? "text/plain";
    response.writeHead(path in files ? 200 : 404, { "content-type": type }).end(files[path]);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    close: async () => server.close().closeAllConnections(),
  };
}

async function expectKept(page: Pick<Page, "getByRole" | "getByText">): Promise<void> {
  await button(page, "Settings").click();
  await expect(page.getByText("Ready to play offline.")).toBeVisible();
  await button(page, "Close").click();
}

test("Ascent can be installed, and starts offline with its pictures, its widgets and its bot", async ({
  page,
  own,
}) => {
  const server = await own(serveGames({ ascent: packagePath("games", "ascent") }));
  await page.goto(server.url);
  await expectKept(page);
  const browser = await page.context().newCDPSession(page);
  const { errors, data } = await browser.send("Page.getAppManifest");
  expect({ errors, ...JSON.parse(data) }).toMatchObject({ errors: [], name: "Ascent", display: "standalone" });
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  await server.close();
  const failed: string[] = [];
  page.on("requestfailed", (request) => failed.push(request.url()));
  await page.goto(`${server.url}index.html?game=ascent&seed=friday`);
  await button(page, "Play").click();
  const ready = page.locator(".table [data-state=ready]:not([inert] *)");
  while ((await hand(page).count()) === 0) {
    await expect(ready.first()).toBeAttached();
    await page.evaluate(() => {
      if (document.querySelector(".fan .piece") === null)
        document.querySelector<HTMLElement>(".table [data-state=ready]:not([inert] *)")?.click();
    });
  }
  await page.keyboard.press("h");
  await expect(page.locator("[data-hinted=true]").first()).toBeVisible();
  await expect(page.locator(".sprite img").first()).not.toHaveJSProperty("naturalWidth", 0);
  expect(failed).toEqual([]);
});

test("an edit shows on reload, and is what is then played offline", async ({ page, own, copy }) => {
  const server = await own(serveGames({ copy }));
  await page.goto(`${server.url}?seed=friday`);
  await expectKept(page);
  edit(copy, "cards.csv", (text) => text.replace("deal 6", "deal 7"));
  edit(copy, "game.yaml", (text) => text.replace("Three foes.", "Edited."));
  await page.reload();
  await expect(page.getByText("Edited.")).toBeVisible();
  await expectKept(page);
  await server.close();
  await page.reload();
  await button(page, "Play").click();
  await expect(card(page, "Strike")).toContainText("Deal 7 damage");
});

test("an exported zip plays from a sub-path of a file server, in another site's frame, and offline", async ({
  page,
  own,
}) => {
  const out = mkdtempSync(join(tmpdir(), "cardwright-"));
  execFileSync(process.execPath, [packagePath("dist", "cli.js"), "export", "lexicon", "--out", out]);
  const zipped = Object.entries(unzipSync(readFileSync(join(out, "lexicon.zip"))));
  rmSync(out, { recursive: true });
  const site = await own(serveFiles(Object.fromEntries(zipped.map(([path, bytes]) => [`html/12 34/${path}`, bytes]))));
  const sandbox = "allow-scripts allow-same-origin allow-downloads";
  const html = `<iframe src="${site.url}html/12 34/index.html" sandbox="${sandbox}" width="1280" height="800"></iframe>`;
  const portal = await own(serveFiles({ "page.html": html }));
  const frame = page.frameLocator("iframe");
  await page.goto(`${portal.url.replace("127.0.0.1", "localhost")}page.html`);
  await expect(frame.getByRole("heading", { name: "Lexicon" })).toBeVisible();
  await expectKept(frame);

  // No match has begun, so the word list comes from the offline copy.
  await site.close();
  await page.reload();
  await button(frame, "Play").click();
  await expect(frame.locator(".rack-tiles button")).toHaveCount(7);
  await page.reload();
  await expect(frame.locator(".rack-tiles button")).toHaveCount(7);
});
