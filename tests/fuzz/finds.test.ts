// Every input that has ever broken a reader.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packagePath } from "../../src/node/index.ts";
import { TARGETS } from "./readers/targets.ts";

test.each(Object.keys(TARGETS))("the reader of %s accepts or refuses each of its finds", async (name) => {
  const { seeds, run } = await TARGETS[name]();
  const folder = packagePath("tests", "fuzz", "finds", name);
  expect(() => run(seeds.at(-1))).not.toThrow();
  for (const file of existsSync(folder) ? readdirSync(folder) : [])
    expect(() => run(readFileSync(join(folder, file), "utf8")), file).not.toThrow();
});
