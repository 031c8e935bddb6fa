// dependency-cruiser passes silently when it cannot read TypeScript, so each rule is shown to catch a planted import.
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { temporaryFolder } from "../src/node/folders.testing.ts";
import { packagePath } from "../src/node/package-root.ts";

const FILES = {
  "lang/base.ts": "export interface Base { size: number }",
  "engine/fine.ts": 'import type { Base } from "../lang/base.ts"; export type Fine = Base;',
  "lab/node/fine.ts": 'export { cpus } from "node:os";',
  "lang/upward.ts": 'import type { Fine } from "../engine/fine.ts"; export type Upward = Fine;',
  "bots/builtin.ts": 'export { readFileSync } from "node:fs";',
  "print/disk.ts": 'export { readFileSync } from "node:fs";',
  "web/threads.ts": 'export { cpus } from "../lab/node/fine.ts";',
  "cli/sideways.ts": 'export { cpus } from "../web/threads.ts";',
};

it("the import rules catch each planted import, and no other", () => {
  const cwd = temporaryFolder();
  for (const [path, text] of Object.entries(FILES)) {
    mkdirSync(dirname(join(cwd, "src", path)), { recursive: true });
    writeFileSync(join(cwd, "src", path), text);
  }
  const cruiser = packagePath("node_modules", "dependency-cruiser", "bin", "dependency-cruise.mjs");
  const args = [cruiser, "src", "--config", packagePath(".dependency-cruiser.js"), "--output-type", "json"];
  const { violations } = JSON.parse(spawnSync(process.execPath, args, { cwd, encoding: "utf8" }).stdout).summary;
  expect(violations.map(({ from, rule }) => `${from} ${rule.severity} ${rule.name}`).sort()).toEqual([
    "src/bots/builtin.ts error no-node-builtins",
    "src/cli/sideways.ts error layer-cli",
    "src/lang/upward.ts error layer-lang",
    "src/print/disk.ts error no-node-builtins",
    "src/web/threads.ts error no-threads",
  ]);
});
