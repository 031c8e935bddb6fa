import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { cardwrightJson } from "../../src/cli/cli.testing.ts";
import { packagePath } from "../../src/node/index.ts";
import { readPage } from "./pages.testing.ts";

const games = readdirSync(packagePath("docs", "cookbook"));
const recipes = games.flatMap((game) =>
  parse(readPage("docs", "cookbook", game, "game.yaml"))
    .cards.filter((card) => card.recipe)
    .map((card) => ({ ...card, game })),
);

test("there are thirty recipes", () => {
  expect(recipes.map(({ recipe }) => recipe).sort((a, b) => a - b)).toEqual(
    Array.from({ length: 30 }, (_, index) => index + 1),
  );
});

test.each(recipes)(
  "$id is on the page, takes at most three lines, and is in a scenario",
  ({ id, recipe, effect, game }) => {
    const shown = new RegExp(`^\\*\\*${recipe}\\. .*\\n\\n\`\`\`rules\\n([^\`]*)`, "m").exec(
      readPage("docs", "cookbook.md"),
    );
    expect(shown?.[1].trim()).toBe(effect.trim());
    expect(effect.trim().split("\n").length).toBeLessThanOrEqual(3);
    expect(readPage("docs", "cookbook", game, "tests", "recipes.yaml").toLowerCase()).toContain(id);
  },
);

test.each(games)("%s passes its scenarios", (game) => {
  const { status, json } = cardwrightJson(["test", packagePath("docs", "cookbook", game), "--only", "recipes.yaml"]);
  expect(json.failed).toBe(0);
  expect(json.passed).toBeGreaterThanOrEqual(recipes.filter((recipe) => recipe.game === game).length);
  expect(status).toBe(0);
});
