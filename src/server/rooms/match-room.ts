import { type Client, Room } from "@colyseus/core";
import { Refused } from "../../online/refused.ts";
import { CHANNEL } from "../../online/requests.ts";
import type { Asker, Directory } from "../matches/directory.ts";
import { MatchHost } from "../matches/host.ts";
import { refusalFor } from "../refusals.ts";
import type { Services } from "../services.ts";
import { Connection } from "./connection.ts";

/** A Colyseus room joins sockets to one match's host. It has no shared state, since each seat sees its own. */
export function matchRoom(services: Services, directory: Directory): new () => Room {
  const { metrics, limits } = services;
  const byAddress = new Map<string, number>();
  function count(address: string, change: number): number {
    const total = (byAddress.get(address) ?? 0) + change;
    if (total > 0) byAddress.set(address, total);
    else byAddress.delete(address);
    metrics.connections.inc(change);
    return total;
  }

  return class MatchRoom extends Room {
    override autoDispose = false;
    override patchRate = 0;
    #host: MatchHost | undefined;
    readonly #guests = new Map<Client, Connection>();

    override onCreate({ match }: { readonly match: string }): void {
      this.#host = new MatchHost(services, directory, match, this.roomId, () => void this.disconnect());
      // Each connection reads its own. With no handler, Colyseus would close it.
      this.onMessage(CHANNEL, () => undefined);
      metrics.rooms.inc();
    }

    /** `asker` comes from the reservation, which only the server writes. */
    override onJoin(client: Client, _: unknown, asker: Asker): void {
      const most = limits.connectionsPerAddress;
      const isOneTooMany = count(asker.address, 1) > most;
      const guest: Connection = new Connection(services, client, asker, {
        ready: () =>
          isOneTooMany
            ? guest.dismiss(refusalFor(services, new Refused("tooMany", `your address has ${most} connections open`)))
            : this.#host?.admit(guest),
        command: (id, command) => this.#host?.hear(guest, id, command),
      });
      this.#guests.set(client, guest);
    }

    override onLeave(client: Client): void {
      const guest = this.#guests.get(client);
      if (!guest) return;
      this.#guests.delete(client);
      count(guest.address, -1);
      this.#host?.release(guest);
    }

    /** Called by name, from any process. */
    wake(): void {
      this.#host?.wake();
    }

    override async onDispose(): Promise<void> {
      await this.#host?.close();
      metrics.rooms.dec();
    }
  };
}
