import { expect, test } from "vitest";
import { readRules } from "../../src/lang/index.ts";
import { missingMedia } from "../../src/lang/media.ts";
import { loadSources } from "../../src/node/index.ts";
import { blocksIn, examplesIn, readPage } from "./pages.testing.ts";

const skirmish = await loadSources("skirmish");
const page = readPage("docs", "progress.md");

/** Skirmish, with this in place of its own tutorial. */
function skirmishWith(module: string) {
  const sources = { ...skirmish, files: { ...skirmish.files, "tutorial.yaml": `format: 1\n${module}` } };
  const { rules, problems } = readRules(sources);
  expect(problems.filter(({ message }) => !message.includes('"es"'))).toEqual([]);
  return { sources, rules };
}

test("the profile, the tip and each of its moments fit Skirmish", () => {
  const tips = examplesIn(page, ["`when`"]).filter((code) => code.includes(":"));
  const written = tips.map((when, index) => `  tip${index}: { text: Hello, when: { ${when} } }\n`);
  const { rules } = skirmishWith([...blocksIn(page, "yaml"), ...written].join(""));
  expect(rules.params.unlocked_study).toBe(1);
  expect(rules.about.tutorial.map(({ when }) => when.length)).toEqual([2, 1, 1, 1, 1, 1, 1, 1]);
});

test("the sounds fit Skirmish, and a file that is missing is told with its place", () => {
  const { sources, rules } = skirmishWith(blocksIn(readPage("docs", "sound.md"), "yaml")[0]);
  expect(missingMedia(rules, sources, (path) => path.startsWith("music/"))).toMatchObject([
    { file: "tutorial.yaml", line: 4, column: 28, message: `"sounds/hit.ogg" is not in the game's folder` },
  ]);
});
