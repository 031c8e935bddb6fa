import { expect, test } from "vitest";
import { loadSources } from "../node/index.ts";
import { compileGame } from "./index.ts";

test("a lean view has no zero and no empty zone, and a whole one has both", async () => {
  const match = compileGame(await loadSources("market")).start({ seed: "lean" });
  const seat = 1 - match.waitingFor;
  const [lean, whole] = [match.borrowView(seat), match.view(seat)].map(
    ({ table }) => table.zones.players.entities[seat],
  );
  const penny = ({ zones }) => zones.hand.entities.find(({ definition }) => definition === "penny");
  expect(penny(lean).stats).toEqual({ worth: 1, rating: -1 });
  expect(penny(whole).stats).toEqual({ cost: 0, worth: 1, points: 0, stock: 0, rating: -1, shield: 0 });
  expect([lean.zones.aside, whole.zones.aside]).toEqual([undefined, { entities: [] }]);
  const [{ id }] = lean.zones.draw.entities;
  expect([lean.zones.draw.entities[0], whole.zones.draw.entities[0]]).toEqual([{ id }, { id, stats: {}, zones: {} }]);
});

test("without foresight a view offers the same actions, with no preview and no forecast", async () => {
  const match = compileGame(await loadSources("skirmish")).start({ seed: "lean" });
  const [whole, hurried] = [match.borrowView(0), match.borrowView(0, false)];
  const without = (key, value) => (key === "preview" ? [] : ["forecast", "aimed"].includes(key) ? undefined : value);
  expect(JSON.stringify(whole)).toMatch(/"forecast":\[\{.*"preview":\[\{/);
  expect(JSON.stringify(hurried)).toBe(JSON.stringify(whole, without));
});
