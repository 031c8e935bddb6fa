// The online server. It is built as a file of its own, so that no other command loads its libraries.
import { once } from "node:events";
import { createServer, type Server as HttpServer, type ServerResponse } from "node:http";
import { isIPv6 } from "node:net";
import { matchMaker, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { destination, type Logger, pino } from "pino";
import { describeCause, errorCode } from "../node/index.ts";
import { Bots } from "./bots/pool.ts";
import { realClock, within } from "./clock.ts";
import { createApi } from "./http/api.ts";
import { createPages } from "./http/pages.ts";
import { createRoutes } from "./http/routes.ts";
import { MOST_BYTES, USUAL_LIMITS } from "./limits.ts";
import { Directory } from "./matches/directory.ts";
import { Rulebook } from "./matches/rulebook.ts";
import { Metrics } from "./metrics.ts";
import { alone, joinCluster, pulseOf } from "./rooms/cluster.ts";
import { noteStream } from "./rooms/connection.ts";
import { matchRoom } from "./rooms/match-room.ts";
import { ROOM_NAME, Rooms } from "./rooms/rooms.ts";
import { startSweeping } from "./rooms/sweeper.ts";
import { randomSeed } from "./secrets.ts";
import type { RunningServer, ServerOptions } from "./server.types.ts";
import type { Services } from "./services.ts";
import { openPostgres } from "./storage/databases.ts";
import { openSqliteStore } from "./storage/sqlite-store.ts";
import { DatabaseStore } from "./storage/store.ts";
import { watchStrain } from "./strain.ts";

const PING_EVERY = 15_000;
const REQUEST_WITHIN = 20_000;
/** Longer than a proxy's own, or it would send requests down connections that are being closed. */
const KEEP_ALIVE = 125_000;
const STOP_WITHIN = 20_000;
const STANDARD_ERROR = 2;

class RoomServer extends Server {
  /** Colyseus's own routes would let anyone open rooms, with a body of any size. Ours hand out its reservations. */
  protected override attachMatchMakingRoutes(): void {}
}

class RoomTransport extends WebSocketTransport {
  readonly sockets = this.wss;
}

/** Words a failure to start. The CLI knows it by its name. */
async function starting<Result>(what: string, step: () => Promise<Result>): Promise<Result> {
  try {
    return await step();
  } catch (error) {
    const first = error instanceof AggregateError ? error.errors[0] : error;
    const cause = errorCode(first) === "EADDRINUSE" ? "it is in use; choose another with --port" : describeCause(first);
    throw Object.assign(new Error(`cannot ${what}: ${cause}`), { name: "StartError" });
  }
}

async function createServices(options: ServerOptions, log: Logger): Promise<Services> {
  const { databaseUrl, data, clock = realClock, newSeed = randomSeed } = options;
  const store = await (databaseUrl === undefined
    ? starting(`open the database in ${data}`, () => openSqliteStore(data))
    : starting("open the database at DATABASE_URL", async () => new DatabaseStore(await openPostgres(databaseUrl))));
  const metrics = new Metrics();
  const rulebook = new Rulebook(store);
  for (const { id, sources, online } of options.games)
    if (online) await starting(`store the rules of ${id}`, () => rulebook.offer(id, sources));
  const limits = { ...USUAL_LIMITS, ...options.limits };
  const isStrained = watchStrain(clock, metrics);
  return { isStrained, store, rulebook, bots: new Bots(log, metrics), clock, limits, log, metrics, newSeed };
}

/** Returns the host and port. */
async function listen(http: HttpServer, host: string, port: number): Promise<string> {
  await starting(`listen on port ${port} of ${host}`, () =>
    once(http.listen({ host, port, backlog: 4096 }), "listening"),
  );
  const address = http.address();
  return `${isIPv6(host) ? `[${host}]` : host}:${typeof address === "object" && address ? address.port : port}`;
}

/** A process can run one at a time, since Colyseus has one matchmaker. After a failure to start, the process should end. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { redisUrl, webRoot, logLevel: level = "info", proxies = 0 } = options;
  const log = pino({ level, formatters: { level: (name) => ({ level: name }) } }, destination(STANDARD_ERROR));
  const cluster =
    redisUrl === undefined ? alone() : await starting("reach Redis at REDIS_URL", () => joinCluster(redisUrl, log));
  const services = await createServices(options, log);
  const directory = new Directory(services);
  const rooms = new Rooms(services, cluster);

  const http = createServer({
    requestTimeout: REQUEST_WITHIN,
    headersTimeout: REQUEST_WITHIN,
    keepAliveTimeout: KEEP_ALIVE,
  });
  const transport = new RoomTransport({ server: http, maxPayload: MOST_BYTES, pingInterval: PING_EVERY });
  transport.sockets.on("connection", (socket, request) => noteStream(socket, request.socket));
  // The port has to be known before Colyseus can start. Whoever asks meanwhile must ask again.
  const turnAway = (_: unknown, response: ServerResponse): unknown => response.writeHead(503).end();
  http.on("request", turnAway);
  const address = await listen(http, options.host, options.port);
  // What Colyseus calls errors are clients that sent rubbish or went away.
  const note = (...parts: unknown[]): void => log.debug(parts.join(" "));
  const colyseus = new RoomServer({
    ...cluster,
    transport,
    publicAddress: options.publicAddress ?? (redisUrl === undefined ? undefined : address),
    logger: { debug: note, trace: note, info: note, warn: note, error: note },
    gracefullyShutdown: false,
  });
  colyseus.define(ROOM_NAME, matchRoom(services, directory));

  await cluster.presence.subscribe(pulseOf(matchMaker.processId), () => undefined);
  await matchMaker.accept();

  let closing: Promise<void> | undefined;
  const games = options.games.map(({ sources, ...game }) => ({ ...game, load: async () => sources }));
  const [api, pages] = [createApi(services, directory, rooms), createPages({ games, webRoot })];
  http.off("request", turnAway);
  http.on("request", createRoutes(services, { api, pages, cluster, proxies, isClosing: () => closing !== undefined }));
  const stopSweeping = startSweeping(services, rooms);
  log.info({ address, games: options.games.filter(({ online }) => online).map(({ id }) => id) }, "listening");

  async function close(): Promise<void> {
    log.info("stopping");
    stopSweeping();
    await Promise.all(matchMaker.disconnectAll());
    await colyseus.gracefullyShutdown(false);
    http.closeAllConnections();
    await Promise.all([services.bots.close(), services.store.close()]);
    log.info("stopped");
  }

  return {
    url: `http://${address}/`,
    report: (err) => log.error({ err }, "an error that nothing caught"),
    close(): Promise<void> {
      closing ??= within(STOP_WITHIN, close(), () => new Error("the server did not stop in time"));
      return closing;
    },
  };
}
