import { expect, test } from "vitest";
import { compileGame } from "../../engine/index.ts";
import { loadSources } from "../../node/index.ts";
import { ownPlayer } from "./entities.ts";
import { type Frame, nextFrame } from "./frame.ts";

function keysIn(frame: Frame, zone: string) {
  return ownPlayer(frame.view)?.zones[zone]?.entities.map(({ id }) => frame.keys.get(id)) ?? [];
}

test("a card keeps its key from the hand to the discard pile, and no two entities ever share one", async () => {
  const match = compileGame(await loadSources("skirmish")).start({ seed: "keys" });
  let frame = nextFrame(undefined, match.view(0), match.events(0));
  const held = keysIn(frame, "hand");
  for (let step = 0; match.outcome === undefined; step++) {
    const action = match.actions(0).at(step === 0 ? -1 : 0);
    if (action === undefined) throw new Error("The match is stuck.");
    const events = match.act(0, action);
    frame = nextFrame(frame, match.view(0), events);
    if (step === 0) expect(new Set(keysIn(frame, "discard"))).toEqual(new Set(held));
    const keys = [...frame.entities.keys()].map((id) => frame.keys.get(id));
    expect(new Set(keys).size).toBe(keys.length);
  }
});
