import { expect, it } from "vitest";
import { parse } from "yaml";
import { renameGame } from "./rename-game.ts";

const SCHEMA_LINE = "# yaml-language-server: $schema=./game.schema.json\n";

it("keeps comments and layout, and replaces an older schema line", () => {
  const text =
    "# yaml-language-server: $schema=../x.json\nformat: 1\nid: old # short\nname:\n  en: Old\n  es: Viejo\n\n# Rules\nflow:   win\n";
  expect(renameGame(text, "fresh", "Fresh", ["en", "es"])).toBe(
    `${SCHEMA_LINE}format: 1\nid: fresh # short\nname: { en: Fresh, es: Fresh }\n\n# Rules\nflow:   win\n`,
  );
});

it.each(["# Mine\nformat: 1\n", "{ format: 1 }", "id:\nname:\nformat: 1\n"])(
  "adds what %j lacks, in quotes if need be",
  (text) => {
    expect(parse(renameGame(text, "2048", "War: a #1, hit", ["en"]))).toEqual({
      format: 1,
      id: "2048",
      name: "War: a #1, hit",
    });
  },
);
