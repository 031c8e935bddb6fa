// What the studio's browser tests share.
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, type Locator, type Page } from "@playwright/test";
import { packagePath } from "../../src/node/index.ts";
import { PAGE_TYPES, staticFile } from "../../src/site/static-files.ts";
import { serveStudio } from "../../src/site/studio/serve.ts";
import { test as base } from "./table.testing.ts";

export const BUILT_STUDIO = packagePath("dist", "studio");

interface Fixtures {
  /** Opens the studio on a folder, as `cardwright dev` does, and waits until the game has been checked. */
  dev(folder: string): Promise<{ close(): Promise<void> }>;
  /** Serves a folder as a plain file server would, under a sub-path, and returns its address. */
  host(folder: string): Promise<string>;
  /** A folder with these files, which lasts for this test. */
  folderOf(files: Readonly<Record<string, string | Uint8Array>>): string;
}

export const test = base.extend<Fixtures>({
  // Each asks for `serve`, which fails the test on any error in the page.
  dev: async ({ page, serve: _ }, use) => {
    const closers: (() => Promise<void>)[] = [];
    await use(async (folder) => {
      const { url, close } = await serveStudio({ folder, studioRoot: BUILT_STUDIO, port: 0 });
      closers.push(close);
      await page.goto(url);
      await settled(page);
      return { close: () => closers.splice(closers.indexOf(close), 1)[0]() };
    });
    await Promise.all(closers.map((close) => close()));
  },
  host: async ({ serve: _ }, use) => {
    const servers = [];
    await use(async (folder) => {
      const server = createServer(async (request, response) => {
        const path = decodeURIComponent(new URL(request.url, "http://127.0.0.1").pathname);
        const inner = /^\/some\/path\/(.*)/.exec(path)?.[1];
        const content = inner === undefined ? undefined : await staticFile(folder, inner || "index.html", PAGE_TYPES);
        response.writeHead(content ? 200 : 404, { "content-type": content?.type ?? "text/plain" }).end(content?.body);
      });
      servers.push(server);
      await once(server.listen(0, "127.0.0.1"), "listening");
      return `http://127.0.0.1:${server.address().port}/some/path/`;
    });
    for (const server of servers) server.close().closeAllConnections();
  },
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  folderOf: async ({}, use) => {
    const root = mkdtempSync(join(tmpdir(), "cardwright-"));
    await use((files) => {
      const folder = mkdtempSync(join(root, "game-"));
      for (const [path, content] of Object.entries(files)) {
        mkdirSync(dirname(join(folder, path)), { recursive: true });
        writeFileSync(join(folder, path), content);
      }
      return folder;
    });
    rmSync(root, { recursive: true, force: true });
  },
});

/** Waits until every edit has been checked and saved. */
export async function settled(page: Page): Promise<void> {
  await expect(page.locator(".st-status[data-checking=false] .st-save[data-state=saved]")).toBeAttached();
}

/** Opens a panel by its name in the side bar, and returns it. */
export async function openPanel(page: Page, name: string): Promise<Locator> {
  await page.locator(".st-rail").getByRole("button", { name, exact: true }).click();
  return page.locator(`.st-pane[aria-label="${name}"]`);
}

/** The file that a click downloads. */
export async function downloadFrom(control: Locator): Promise<{ name: string; bytes: Buffer }> {
  const [download] = await Promise.all([control.page().waitForEvent("download"), control.click()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** The grid's cell under a heading, in the row of the card with this name. */
export function cell(page: Page, card: string, heading: string): Locator {
  const name = page.getByRole("gridcell", { name: card, exact: true });
  return page.getByRole("row").filter({ has: name }).locator(`[data-heading="${heading}"]`);
}

/** Replaces a cell's text, as one does in a spreadsheet. */
export async function typeInCell(page: Page, target: Locator, text: string): Promise<void> {
  // A click on the cell that the keyboard is already in would open it.
  if ((await target.getAttribute("data-active")) === "true") await page.getByRole("grid").focus();
  else await target.click();
  await page.keyboard.type(text);
  await page.keyboard.press("Enter");
}

/** Pastes into whatever has the focus, without the system's clipboard, which tests would share. */
export function paste(page: Page, text: string): Promise<void> {
  return page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    document.activeElement.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);
}

/** How many pages a whole PDF has. */
export function pagesOf(pdf: Buffer): number {
  const text = pdf.toString("latin1");
  expect(text).toMatch(/^%PDF-.*%%EOF\s*$/s);
  return text.split("/Type /Page\n").length - 1;
}
