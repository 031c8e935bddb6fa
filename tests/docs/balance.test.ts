import { expect, test } from "vitest";
import { Laboratory } from "../../src/lab/balance/laboratory.ts";
import { createBalanceStudies } from "../../src/lab/balance/studies/studies.ts";
import { emptyLedger, sumsIn } from "../../src/lab/studies/ledger.ts";
import { findKnob } from "../../src/lab/tune/knobs.ts";
import { loadSources } from "../../src/node/index.ts";
import { blocksIn, examplesIn, readPage } from "./pages.testing.ts";

const page = readPage("docs", "balance.md");
const { files, library } = await loadSources("skirmish");
const yaml = files["game.yaml"].replace(/^balance:\n(?: .*\n)*/m, blocksIn(page, "yaml")[0]);
const sources = { files: { ...files, "game.yaml": yaml }, library };
const lab = new Laboratory({ sources, setup: { seed: "page", bots: ["random"] } });

test("the page's experiment runs on the cards of the starting deck", () => {
  const ledger = emptyLedger();
  createBalanceStudies(lab)
    .find(({ id }) => id === "experiment upgrading")
    .play(0, ledger);
  expect([...sumsIn(ledger, "count won").keys()]).toEqual(["defend", "strike", "think"]);
  expect([lab.game.warnings, lab.rules.balance.limits.length]).toEqual([[], 2]);
});

test("each of the page's ways to name a number finds it", () => {
  const names = examplesIn(page, ["`--vary`"]).map((example) => example.split("=")[0]);
  expect(names.map((name) => findKnob(sources, lab.rules, { name }).value)).toEqual([50, 24, 6, 4, 6]);
});
