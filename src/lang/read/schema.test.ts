import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { parse } from "yaml";
import * as z from "zod";
import published from "../../../schema/game.schema.json";
import { gameSchema } from "./schema.ts";

const read = (path: string) => parse(readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8"));
const editor = z.fromJSONSchema(published);

it("is published as it stands (if not, run `npx tsx scripts/game-schema.ts`)", () => {
  expect(published).toEqual({
    title: published.title,
    ...z.toJSONSchema(gameSchema, { io: "input", target: "draft-7" }),
  });
});

it("describes every top-level key", () => {
  expect(Object.entries(published.properties).filter(([, property]) => !property.description)).toEqual([]);
});

const modules = readdirSync(new URL("../../../library", import.meta.url)).filter((file) => file.endsWith(".yaml"));
it.each(["games/skirmish/game.yaml", ...modules.map((file) => `library/${file}`)])(
  "lets an editor accept %s",
  (path) => {
    expect(editor.safeParse(read(path)).error?.issues).toBeUndefined();
  },
);

it.each([{ format: 2 }, { zone: {} }, { zones: { hand: { seen: "some" } } }, { params: { heal: "ten" } }])(
  "lets an editor refuse %j",
  (change) => {
    expect(editor.safeParse({ ...read("games/skirmish/game.yaml"), ...change }).success).toBe(false);
  },
);
