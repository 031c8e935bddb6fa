import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { cardwrightJson } from "../../src/cli/cli.testing.ts";
import { packagePath } from "../../src/node/index.ts";

test.each(readdirSync(packagePath("docs", "cookbook")))("the cookbook's %s passes the five checks", (game) => {
  const { json } = cardwrightJson(["test", packagePath("docs", "cookbook", game)]);
  expect(json.results.filter(({ type, passed }) => type === "check" && passed)).toHaveLength(5);
});
