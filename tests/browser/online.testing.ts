// What the browser tests of online play share: a server, and its visitors.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect, type Page } from "@playwright/test";
import { FOR_MACHINES, launchServer, type ServerProcess } from "../../src/server/process.testing.ts";
import { playInstantly } from "./table.testing.ts";

interface Fixtures {
  /** Starts `cardwright serve`. A second call starts it again, with the same port and data. */
  launch(...games: string[]): Promise<ServerProcess>;
  /** A page in a browser profile of its own. */
  visitor(): Promise<Page>;
  folder: string;
}

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "cardwright-"));
    await use(folder);
    rmSync(folder, { recursive: true, force: true });
  },
  launch: async ({ folder }, use) => {
    let server: ServerProcess | undefined;
    await use(async (...games) => {
      const port = server ? new URL(server.url).port : "0";
      server = await launchServer([...games, "--data", join(folder, "data"), "--port", port, ...FOR_MACHINES]);
      return server;
    });
    await server?.stop("SIGKILL");
    expect(server?.log()).not.toContain('"level":"error"');
  },
  visitor: async ({ browser }, use) => {
    const pages: Page[] = [];
    const errors: string[] = [];
    await use(async () => {
      const page = await browser.newPage();
      page.on("pageerror", (error) => errors.push(error.message));
      await playInstantly(page);
      pages.push(page);
      return page;
    });
    await Promise.all(pages.map((page) => page.close()));
    expect(errors).toEqual([]);
  },
});
