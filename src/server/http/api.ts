// The routes under /api, which are all that a client asks outside a room.
import type { IncomingMessage } from "node:http";
import { Refused } from "../../online/refused.ts";
import { MATCH_ID, newMatchSchema, quickMatchSchema } from "../../online/requests.ts";
import { usedIcons } from "../../site/icons.ts";
import type { GameFile } from "../../site/site.types.ts";
import { allowanceByKey } from "../allowance.ts";
import { MOST_BYTES } from "../limits.ts";
import type { Asker, Directory } from "../matches/directory.ts";
import { summaryOf } from "../matches/record.ts";
import { parseJson, parseWith } from "../refusals.ts";
import type { Rooms } from "../rooms/rooms.ts";
import { playerOf } from "../secrets.ts";
import type { Services } from "../services.ts";

/** Returns JSON. `path` is what follows `/api/`. */
export type Api = (request: IncomingMessage, path: string, address: string) => Promise<string>;

const MINUTE = 60_000;

async function bodyOf(request: IncomingMessage): Promise<unknown> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    length += chunk.length;
    if (length > MOST_BYTES) throw new Refused("malformed", `the request is over ${MOST_BYTES} bytes`);
    chunks.push(chunk);
  }
  return parseJson(Buffer.concat(chunks).toString());
}

export function createApi(services: Services, directory: Directory, rooms: Rooms): Api {
  const { clock, limits, store, rulebook } = services;
  const mayAsk = allowanceByKey(clock, limits.requestsPerAddressPerMinute, MINUTE);

  async function rulesFile(hash: string): Promise<GameFile> {
    const { sources, rules } = await rulebook.game(/^[0-9a-f]{64}$/.test(hash) ? hash : "");
    return { sources, icons: usedIcons(rules) };
  }

  return async (request, path, address) => {
    if (!mayAsk(address)) throw new Refused("tooFast", "too many requests from your address; wait a moment");
    const [top, id, ...rest] = path.split("/");
    const route = [`${request.method} ${top}`, ...(id === undefined ? [] : [":id"]), ...rest].join("/");
    const asker = (): Asker => ({ player: playerOf(request.headers.authorization), address });
    const match = id !== undefined && MATCH_ID.test(id) ? id : "";
    switch (route) {
      case "GET matches":
        return JSON.stringify(await directory.list(asker().player));
      case "POST matches":
        return JSON.stringify({
          match: await directory.create(asker(), parseWith(newMatchSchema, await bodyOf(request))),
        });
      case "POST quick":
        return JSON.stringify({
          match: await directory.quick(asker(), parseWith(quickMatchSchema, await bodyOf(request))),
        });
      case "GET matches/:id": {
        const reader = asker().player;
        return JSON.stringify(summaryOf((await store.match(match)).record, reader));
      }
      case "POST matches/:id/enter":
        return JSON.stringify(await rooms.enter(match, asker()));
      case "GET matches/:id/replay":
        return directory.replay(match);
      case "GET rules/:id":
        return JSON.stringify(await rulesFile(id ?? ""));
      default:
        throw new Refused("noSuchMatch", "there is no such route");
    }
  };
}
