import { expect, test } from "vitest";
import { cardwright } from "../../src/cli/cli.testing.ts";
import { compileGame } from "../../src/engine/index.ts";
import { selectCards } from "../../src/lab/odds/selectors.ts";
import { loadSources } from "../../src/node/index.ts";
import { blocksIn, examplesIn, readPage } from "./pages.testing.ts";

const page = readPage("docs", "odds.md");
const examples = blocksIn(page, "sh").flatMap((block) => block.trim().split("\n"));

test.each(examples)("%s", (example) => {
  const [command, chance] = example.split(/ +# /);
  const [, ...args] = command.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ""));
  const { status, stdout } = cardwright(args);
  expect([status, stdout.split(/\s/)[0]]).toEqual([0, chance]);
});

test("each of the page's selectors takes some of Skirmish's cards", async () => {
  const game = compileGame(await loadSources("skirmish"));
  const taken = (selector) => ["strike", "defend", "heavy"].filter((card) => selectCards(game, selector).has(card));
  expect(examplesIn(page, ["Selector"]).map((selector) => taken(selector).join(" "))).toEqual([
    "strike",
    "heavy",
    "heavy",
    "strike defend heavy",
    "strike defend",
    "strike defend",
    "heavy",
  ]);
});
