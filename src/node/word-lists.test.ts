import { createHash } from "node:crypto";
import { expect, it } from "vitest";
import { BUILT_IN_WORD_LISTS } from "../lang/word-lists.ts";
import { readWordList } from "./word-lists.ts";

it.each([...BUILT_IN_WORD_LISTS])("the word list %s is the one that saves name", (name, hash) => {
  expect(createHash("sha256").update(readWordList(name)).digest("hex")).toBe(hash);
});
