import { expect } from "vitest";
import { resume } from "../../src/api/node.ts";
import { serve } from "../../src/server/server.testing.ts";
import type { ServerOptions } from "../../src/server/server.types.ts";
import { type FrozenDatabase, seenBy } from "./frozen.testing.ts";

/** The server no longer has the matches' game, so they can only open under the rules that the database keeps. */
export async function expectWhole(frozen: FrozenDatabase, where: Partial<ServerOptions>): Promise<void> {
  const server = await serve("stacks", { ...where, now: frozen.now });
  const players = frozen.seats.map(({ token }) => server.player(token));
  const [host] = players;
  expect((await host.api.matches()).map(({ id }) => id)).toEqual(
    expect.arrayContaining([frozen.waiting, frozen.playing]),
  );
  expect((await host.api.match(frozen.waiting)).seats).toMatchObject([
    { holder: "person", name: "Año nuevo" },
    { holder: "open" },
    { holder: "bot", strength: "easy" },
  ]);
  expect(await host.api.match(frozen.ended)).toMatchObject({ phase: "ended", outcome: { winners: [0] } });
  expect(resume(await host.api.replay(frozen.ended)).game.id).toBe("market");

  for (const player of players) await player.enter(frozen.playing);
  expect(players.map(seenBy)).toEqual(frozen.seats.map(({ sees }) => sees));
  const mover = players.find(({ actions }) => actions.length > 0);
  const { at } = mover.frame;
  await mover.act(mover.actions[0]);
  expect(mover.frame.at).toBe(at + 1);
  await server.close();
}
