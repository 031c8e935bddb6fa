import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { isIPv6 } from "node:net";
import type { RefusalCode } from "../../online/answers.types.ts";
import { within } from "../clock.ts";
import { refusalFor } from "../refusals.ts";
import type { Cluster } from "../rooms/cluster.ts";
import type { Services } from "../services.ts";
import type { Api } from "./api.ts";

export interface Routes {
  readonly api: Api;
  readonly cluster: Cluster;
  /** How many proxies of the host's own stand in front. */
  readonly proxies: number;
  pages(request: IncomingMessage, response: ServerResponse): Promise<void>;
  isClosing(): boolean;
}

const API = "/api/";
const JSON_TYPE = "application/json; charset=utf-8";
const HEALTHY_WITHIN = 2000;

const STATUS: Readonly<Record<RefusalCode, number>> = {
  malformed: 400,
  wrongToken: 401,
  noSuchMatch: 404,
  notYourTurn: 409,
  stale: 409,
  full: 409,
  illegal: 422,
  badDeck: 422,
  tooFast: 429,
  tooMany: 429,
  fault: 500,
  busy: 503,
  unavailable: 503,
};

/** What limits count by. Each proxy adds one entry to the header, and those before them are the client's own word. */
export function addressOf({ headers, socket }: IncomingMessage, proxies: number): string {
  const forwarded = proxies > 0 ? `${headers["x-forwarded-for"] ?? ""}`.split(",").at(-proxies)?.trim() : undefined;
  const address = (forwarded || socket.remoteAddress || "").replace(/^::ffff:(?=\d+\.)/, "");
  if (!isIPv6(address)) return address;
  // One household has a whole network of 64 bits.
  const [head = [], tail = []] = address.split("::").map((part) => part.split(":").filter(Boolean));
  return [...head, ...new Array(8 - head.length - tail.length).fill("0"), ...tail].slice(0, 4).join(":");
}

export function createRoutes(services: Services, { api, cluster, proxies, pages, isClosing }: Routes): RequestListener {
  const { store, metrics } = services;
  const answers = (check: Promise<unknown>): Promise<boolean> =>
    within(HEALTHY_WITHIN, check, Error).then(
      () => true,
      () => false,
    );

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const send = (status: number, type: string, body: string): void => {
      const headers = { "content-type": type, "cache-control": "no-store", "x-content-type-options": "nosniff" };
      // A body that was not read to its end would be taken for the next request.
      response.writeHead(status, request.complete ? headers : { ...headers, connection: "close" }).end(body);
    };
    const [path = ""] = (request.url ?? "").split("?");
    if (isClosing()) {
      send(503, JSON_TYPE, JSON.stringify({ ok: false, refusal: { code: "busy", message: "the server is stopping" } }));
    } else if (path === "/health") {
      const [database, rooms] = await Promise.all([answers(store.ping()), answers(cluster.presence.exists("health"))]);
      send(database && rooms ? 200 : 503, JSON_TYPE, JSON.stringify({ ok: database && rooms, database, rooms }));
    } else if (path === "/metrics") {
      send(200, metrics.registry.contentType, await metrics.registry.metrics());
    } else if (path.startsWith(API)) {
      try {
        send(200, JSON_TYPE, await api(request, path.slice(API.length), addressOf(request, proxies)));
      } catch (error) {
        if (request.socket.destroyed) return;
        const refusal = refusalFor(services, error);
        send(STATUS[refusal.code], JSON_TYPE, JSON.stringify({ refusal }));
      }
    } else await pages(request, response);
  }

  return (request, response) => {
    route(request, response).catch(() => response.destroy());
  };
}
