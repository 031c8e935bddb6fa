import { expect, it } from "vitest";
import * as api from "./index.ts";

it("exports only what it promises", () => {
  expect(Object.keys(api).sort()).toEqual([
    "ActionError",
    "GameError",
    "OptionError",
    "SaveError",
    "loadGame",
    "resume",
  ]);
});

it("loads, plays, saves and resumes", async () => {
  const match = (await api.loadGame("skirmish")).start({ seed: "tuesday", params: { maxHp: 40 } });
  const [first] = match.actions(0);
  expect(match.act(0, first)).not.toEqual([]);
  expect(api.resume(match.save()).view(0).table).toEqual(match.view(0).table);
});

it("throws the errors that it exports", async () => {
  const game = await api.loadGame("skirmish");
  await expect(api.loadGame("no such game")).rejects.toThrow(api.GameError);
  expect(() => game.start({ params: { luck: 1 } })).toThrow(api.OptionError);
  expect(() => game.start().act(0, { type: "done", step: 0 })).toThrow(api.ActionError);
  expect(() => api.resume("{")).toThrow(api.SaveError);
});
