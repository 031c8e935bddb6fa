import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { temporaryFolder } from "./folders.testing.ts";
import { replaceFiles } from "./replace-files.ts";

const [BEFORE, AFTER] = ["name,cost\r\nLeón,1\r\n", "name,cost\r\nLeón,12\r\n"];

it.each([
  ["UTF-8", (text) => Buffer.from(text)],
  ["UTF-8 with a mark", (text) => Buffer.from(`\uFEFF${text}`)],
  ["Windows-1252", (text) => Buffer.from(text, "latin1")],
  ["UTF-16", (text) => Buffer.from(`\uFEFF${text}`, "utf16le")],
  ["big-endian UTF-16 with no mark", (text) => Buffer.from(text, "utf16le").swap16()],
])("a file in %s stays so", (_, encode) => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, "cards.csv"), encode(BEFORE));
  replaceFiles(folder, { "cards.csv": AFTER }, { "cards.csv": BEFORE }, { backUp: false });
  expect(readFileSync(join(folder, "cards.csv"))).toEqual(encode(AFTER));
  expect(readdirSync(folder)).toEqual(["cards.csv"]);
});

it("no file is written if one has changed since it was read", () => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, "a.csv"), BEFORE);
  writeFileSync(join(folder, "b.csv"), "edited");
  expect(() =>
    replaceFiles(folder, { "a.csv": AFTER, "b.csv": AFTER }, { "a.csv": BEFORE, "b.csv": BEFORE }, { backUp: false }),
  ).toThrow("b.csv has changed since it was read");
  expect(readFileSync(join(folder, "a.csv"), "utf8")).toBe(BEFORE);
});
