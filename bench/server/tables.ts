// The two kinds of table that the benchmark keeps busy.
import { once } from "node:events";
import { Client } from "colyseus.js";
import { createRandom } from "../../src/engine/index.ts";
import { Player, seatAll } from "../../src/server/player.testing.ts";

export interface Table {
  /** Takes one action, and resolves to the milliseconds until its answer. */
  act(): Promise<number>;
  /** Connections lost. */
  losses(): number;
  leave(): void;
}

const random = createRandom("bench", "server");

/** Two people who act at random, and begin a new match whenever one ends. */
export async function gameTable(url: string, game: string): Promise<Table> {
  const players = [new Player(url), new Player(url)];
  await seatAll(players, { game });
  const findMover = (): Player | undefined => players.find(({ actions }) => actions.length > 0);
  return {
    async act(): Promise<number> {
      const at = Math.max(...players.map(({ frame }) => frame?.at ?? 0));
      await Promise.all(players.map((player) => player.until(() => player.frame?.at === at)));
      if (!findMover()) await seatAll(players, { game });
      const mover = findMover();
      if (!mover) throw new Error(`a new match of ${game} waits for nobody`);
      const action = mover.actions[random.below(mover.actions.length)];
      const sent = performance.now();
      await mover.act(action);
      return performance.now() - sent;
    },
    losses: () => players.flatMap(({ losses }) => losses).length,
    leave(): void {
      for (const player of players) player.leave();
    },
  };
}

/** About the size of an action. */
const ECHOED = new Uint8Array(160);

export async function echoTable(url: string): Promise<Table> {
  const client = new Client(url);
  const first = await client.create("echo");
  const rooms = [first, await client.joinById(first.roomId)];
  const echoes = new EventTarget();
  let losses = 0;
  for (const room of rooms) {
    room.onMessage(0, () => room === first && echoes.dispatchEvent(new Event("echo")));
    room.onLeave(() => losses++);
  }
  return {
    async act(): Promise<number> {
      const sent = performance.now();
      first.sendBytes(0, ECHOED);
      await once(echoes, "echo");
      return performance.now() - sent;
    },
    losses: () => losses,
    leave(): void {
      for (const room of rooms) room.connection.close();
    },
  };
}
