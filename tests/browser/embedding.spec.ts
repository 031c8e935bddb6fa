import { execFileSync } from "node:child_process";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { build, preview } from "vite";
import { packagePath } from "../../src/node/index.ts";
import { blocksIn, readPage } from "../docs/pages.testing.ts";
import { test } from "./table.testing.ts";

const [, program] = blocksIn(readPage("docs", "embedding.md"), "js");

test("the page in the embedding guide plays a word game, and carries on after a reload", async ({ page }, info) => {
  const root = info.outputPath();
  mkdirSync(join(root, "node_modules"), { recursive: true });
  symlinkSync(packagePath(), join(root, "node_modules", "cardwright"));
  for (const line of ["new my-game --from lexicon", "export my-game --out public/cards"])
    execFileSync(process.execPath, [packagePath("dist", "cli.js"), ...line.split(" ")], { cwd: root, stdio: "pipe" });
  writeFileSync(join(root, "index.html"), '<!doctype html><body><script type="module" src="./main.js"></script>');
  writeFileSync(join(root, "main.js"), program);
  const config = { root, configFile: false, logLevel: "error" } as const;
  await build(config);
  const server = await preview({ ...config, preview: { host: "127.0.0.1", port: 0 } });
  try {
    await page.goto(server.resolvedUrls.local[0]);
    const buttons = page.getByRole("button");
    await expect(buttons.first()).toBeVisible();
    const first = await buttons.allTextContents();
    await page
      .getByRole("button", { name: /^[A-Z]{3,}$/ })
      .first()
      .click();
    const second = await buttons.allTextContents();
    expect(second).not.toEqual(first);
    await page.reload();
    await expect(buttons).toHaveText(second);
  } finally {
    await server.close();
  }
});
