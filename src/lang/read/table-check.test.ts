import { expect, test } from "vitest";
import { loadSources } from "../../node/index.ts";
import { readRules } from "../index.ts";
import { checkTable, namesVerb } from "./table-check.ts";
import { type TableLayout, tableSchema } from "./table-schema.ts";

async function problemsOf(table?: TableLayout) {
  const { rules } = readRules(await loadSources("skirmish"));
  if (rules === undefined) throw new Error("Skirmish does not load.");
  return checkTable({ ...rules, about: { ...rules.about, table: table ?? rules.about.table } });
}

test("Skirmish's layout names only what it declares", async () => {
  expect(await problemsOf()).toEqual([]);
});

test("each unknown name is reported with its path and a suggestion", async () => {
  const problems = await problemsOf({
    zones: { hnad: {} },
    stats: { hp: { max: "maxHP" } },
    verbs: { "gain blok": {} },
    results: [{ label: "Fights", scope: "figth" }, { label: "Nothing" }],
  });
  expect(problems).toEqual([
    { path: ["zones", "hnad"], message: 'unknown zone "hnad"; did you mean "hand"?' },
    { path: ["stats", "hp", "max"], message: 'unknown stat or param "maxHP"; did you mean "maxHp"?' },
    { path: ["verbs", "gain blok"], message: 'unknown verb "gain blok"; did you mean "gain block"?' },
    { path: ["results", 0, "scope"], message: 'unknown scope "figth"; did you mean "fight"?' },
    { path: ["results", 1], message: "a result needs exactly one of zone, stat and scope" },
  ]);
});

test("a verb is named by whole words from its start", () => {
  expect(namesVerb("gain block", "gain {amount} block")).toBe(true);
  expect(namesVerb("gain block", "gain {amount} energy")).toBe(false);
  expect(namesVerb("dra", "draw {count}")).toBe(false);
});

test("a theme's colour is a colour and nothing more", () => {
  expect(tableSchema.safeParse({ theme: { sky: "#123", accent: "teal" } }).success).toBe(true);
  expect(tableSchema.safeParse({ theme: { sky: "red; position: fixed" } }).success).toBe(false);
});
