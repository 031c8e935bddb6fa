// Finds the one room of a match, in any process, and opens one here if it has none.
// The database says which room that is, and takes no write from another. So a process that only seemed dead does no harm.
import { type IRoomCache, matchMaker } from "@colyseus/core";
import { Refused } from "../../online/refused.ts";
import { within } from "../clock.ts";
import type { Asker } from "../matches/directory.ts";
import type { Services } from "../services.ts";
import type { Cluster } from "./cluster.ts";

export const ROOM_NAME = "match";
const TRIES = 3;
const FIND_WITHIN = 10_000;

/** What a Colyseus client needs to connect. */
export interface Reservation {
  readonly sessionId: string;
  readonly room: Pick<IRoomCache, "name" | "roomId" | "processId" | "publicAddress">;
}

const notNow = (cause?: unknown): Refused =>
  new Refused("unavailable", "the server cannot reach the match's room; try again in a moment", { cause });

export class Rooms {
  readonly #services: Services;
  readonly #cluster: Cluster;
  /** Rooms still being made, which Colyseus does not count yet. */
  #opening = 0;

  constructor(services: Services, cluster: Cluster) {
    this.#services = services;
    this.#cluster = cluster;
  }

  enter(match: string, asker: Asker): Promise<Reservation> {
    return this.#withRoom(match, async (room) => {
      const { sessionId } = await matchMaker.reserveSeatFor(room, {}, asker);
      const { name, roomId, processId, publicAddress } = room;
      return { sessionId, room: { name, roomId, processId, publicAddress } };
    });
  }

  wake(match: string): Promise<void> {
    return this.#withRoom(match, async ({ roomId }) => void (await matchMaker.remoteRoomCall(roomId, "wake", [])));
  }

  #withRoom<Result>(match: string, use: (room: IRoomCache) => Promise<Result>): Promise<Result> {
    const find = async (): Promise<Result> => {
      let silent: IRoomCache | undefined;
      for (let tries = 0; tries < TRIES; tries++) {
        const { room: id } = await this.#services.store.match(match);
        const listed = id === silent?.roomId ? undefined : await this.#find(id);
        const room = listed ?? (await this.#open(match, id));
        if (!room) continue;
        try {
          return await use(room);
        } catch {
          silent = room;
        }
      }
      throw notNow();
    };
    return within(FIND_WITHIN, find(), notNow);
  }

  async #find(id: string): Promise<IRoomCache | undefined> {
    const room = await matchMaker.getRoomById(id);
    if (!room || room.processId === matchMaker.processId || (await this.#cluster.isAlive(room.processId))) return room;
    // It takes the dead process's rooms off the list.
    matchMaker.healthCheckProcessId(room.processId);
    return undefined;
  }

  /** Undefined if another room has taken the match meanwhile. A room is listed before it claims, so a claim is never empty. */
  async #open(match: string, previous: string): Promise<IRoomCache | undefined> {
    const { store, limits } = this.#services;
    if (matchMaker.stats.local.roomCount + this.#opening >= limits.rooms)
      throw new Refused("busy", `the server has its limit of ${limits.rooms} rooms; try again in a moment`);
    this.#opening++;
    const room = await matchMaker.handleCreateRoom(ROOM_NAME, { match }).finally(() => this.#opening--);
    let claimed = false;
    try {
      claimed = await store.claim(match, previous, room.roomId);
    } finally {
      // Those in the loser connect again, and find the winner.
      const loser = claimed ? previous : room.roomId;
      if (loser !== "") matchMaker.remoteRoomCall(loser, "disconnect", []).catch(() => undefined);
    }
    return claimed ? room : undefined;
  }
}
