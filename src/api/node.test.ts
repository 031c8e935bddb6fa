import { expect, it } from "vitest";
import { bundledGames } from "../node/index.ts";
import * as api from "./node.ts";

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
  expect(() => game.start().askBot(0, "genius")).toThrow(api.OptionError);
  const duel = (await api.loadGame("tavern")).start();
  expect(() => duel.askBot(1 - duel.waitingFor)).toThrow(api.ActionError);
});

it("asks a bot without moving, and gets the same answer from a save", async () => {
  const match = (await api.loadGame("skirmish")).start({ seed: "tuesday" });
  const before = match.hash();
  const action = match.askBot(0, "search:50");
  expect(match.actions(0)).toContainEqual(action);
  expect(match.hash()).toBe(before);
  expect(api.resume(match.save()).askBot(0, "search:50")).toEqual(action);
});

it("words a match in either language", async () => {
  const game = await api.loadGame("skirmish");
  const match = game.start({ seed: "tuesday" });
  const view = match.view(0);
  const words = (language) => {
    const text = game.inLanguage(language);
    return [text.title, text.card("strike"), text.prompt(view), text.label(view, match.actions(0).at(-1))];
  };
  expect(words()).toEqual(["Skirmish", "Deal 6 damage.", "Your move", "End turn"]);
  expect(words("es-MX")).toEqual(["Escaramuza", "Inflige 6 de daño.", "Te toca", "Terminar turno"]);
  expect(words("not a language")).toEqual(words());
});

it.each(bundledGames().map(({ id }) => id))("has words for each question and option of %s", async (id) => {
  const game = await api.loadGame(id);
  const text = game.inLanguage();
  const match = game.start({ seed: "words" });
  for (let steps = 0; steps < 30 && !match.outcome; steps++) {
    const seat = match.waitingFor;
    const view = match.view(seat);
    const said = [text.prompt(view), ...match.actions(seat).map((action) => text.label(view, action))];
    expect(said.filter((words) => !/^\S/.test(words) || /undefined|\[object|\p{Co}/u.test(`${words}`))).toEqual([]);
    match.act(seat, match.askBot(seat, "random"));
  }
});
