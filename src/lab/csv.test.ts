import { expect, it } from "vitest";
import { formatCsv } from "./csv.ts";

it("text stays text in a spreadsheet, and numbers stay numbers", () => {
  expect(formatCsv([["=1+1", "@home", 'a "b", c', -0.25, undefined]])).toBe(
    `\uFEFF'=1+1,'@home,"a ""b"", c",-0.25,\r\n`,
  );
});
