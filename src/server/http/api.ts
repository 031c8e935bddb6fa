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
const RULES_HASH = /^[0-9a-f]{64}$/;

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

interface Asked {
  readonly services: Services;
  readonly directory: Directory;
  readonly rooms: Rooms;
  /** The route's `:id`, or "" if it has not the shape of one. */
  readonly id: string;
  asker(): Asker;
  body(): Promise<unknown>;
}

/** Each answers with a value, or with JSON that it has ready. */
export const ROUTES: Readonly<Record<string, (asked: Asked) => Promise<object | string>>> = {
  "GET matches": ({ directory, asker }) => directory.list(asker().player),
  "POST matches": async ({ directory, asker, body }) => ({
    match: await directory.create(asker(), parseWith(newMatchSchema, await body())),
  }),
  "POST quick": async ({ directory, asker, body }) => ({
    match: await directory.quick(asker(), parseWith(quickMatchSchema, await body())),
  }),
  "GET matches/:id": async ({ services, id, asker }) => {
    const reader = asker().player;
    return summaryOf((await services.store.match(id)).record, reader);
  },
  "POST matches/:id/enter": ({ rooms, id, asker }) => rooms.enter(id, asker()),
  "GET matches/:id/replay": ({ directory, id }) => directory.replay(id),
  "GET rules/:id": async ({ services, id }): Promise<GameFile> => {
    const { sources, rules } = await services.rulebook.game(id);
    return { sources, icons: usedIcons(rules) };
  },
};

export function createApi(services: Services, directory: Directory, rooms: Rooms): Api {
  const mayAsk = allowanceByKey(services.clock, services.limits.requestsPerAddressPerMinute, MINUTE);
  return async (request, path, address) => {
    if (!mayAsk(address)) throw new Refused("tooFast", "too many requests from your address; wait a moment");
    const [top, id, ...rest] = path.split("/");
    const route = ROUTES[[`${request.method} ${top}`, ...(id === undefined ? [] : [":id"]), ...rest].join("/")];
    if (!route) throw new Refused("noSuchMatch", "there is no such route");
    const answer = await route({
      services,
      directory,
      rooms,
      id: id !== undefined && (top === "rules" ? RULES_HASH : MATCH_ID).test(id) ? id : "",
      asker: () => ({ player: playerOf(request.headers.authorization), address }),
      body: () => bodyOf(request),
    });
    return typeof answer === "string" ? answer : JSON.stringify(answer);
  };
}
