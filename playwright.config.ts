import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

// The headless shell comes first, since it takes a third less time than the whole browser.
const BROWSER_NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
];

/** With none on the system, Playwright looks for one that it installed itself. */
function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = BROWSER_NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROMIUM_PATH ?? candidates.find(existsSync);
}

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "*.spec.ts",
  forbidOnly: true,
  workers: 2,
  fullyParallel: true,
  reporter: "list",
  // No test measures time. These limits only end one that hangs.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1440, height: 900 },
    locale: "en-GB",
    reducedMotion: "reduce",
    // A page would hand its requests to the worker, where a test cannot stand in for them. The tests of offline play allow it.
    serviceWorkers: "block",
    actionTimeout: 30_000,
    launchOptions: { executablePath: findChromium(), args: ["--disable-quic", "--disable-gpu"] },
  },
});
