import type { IncomingMessage, ServerResponse } from "node:http";
import { readWordList } from "../node/word-lists.ts";
import { appIcon, appManifest } from "../publish/app.ts";
import { gameFile, listing, type ServedGame } from "./game-files.ts";
import { LOOPBACK, type LocalServer, serveOnLoopback } from "./loopback.ts";
import type { ReplayFile } from "./site.types.ts";
import { type Content, MEDIA_TYPES, PAGE_TYPES, staticFile } from "./static-files.ts";
import { STUDIO_POLICY } from "./studio/policy.ts";

export interface Served {
  readonly games: readonly ServedGame[];
  /** Shown where there are no games. */
  readonly replay?: ReplayFile;
  /** The built studio, to offer beside the games, which must be bundled ones. */
  readonly studioRoot?: string;
}

export interface Site extends Served {
  /** The built table. */
  readonly webRoot: string;
}

interface ServeOptions extends Site {
  /** 0 takes any free port. */
  readonly port: number;
}

const STUDIO = "/studio/";
/** Any other name is a web page that has pointed its own domain at this machine. */
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

// The engine compiles rules to functions, which needs eval.
export const PAGE_POLICY =
  "default-src 'self'; script-src 'self' 'unsafe-eval'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; frame-ancestors 'none'";
// A game's SVG may hold a script, which must not run if the picture is opened by itself.
const GAME_POLICY = "sandbox; default-src 'none'; style-src 'unsafe-inline'";

function json(value: unknown): Content {
  return { type: "application/json; charset=utf-8", body: JSON.stringify(value) };
}

function wordList(path: string): Content | undefined {
  const body = readWordList(/^\/words\/(\w+)\.txt$/.exec(path)?.[1] ?? "");
  return body === undefined ? undefined : { type: "text/plain; charset=utf-8", body };
}

export async function findContent(
  { games, replay, webRoot, studioRoot }: Site,
  path: string,
): Promise<Content | undefined> {
  if (path === "/games/index.json") {
    const listings = await Promise.all(
      games.map(async (game) => ({ ...(await listing(game)), ...(game.online && { online: true }) })),
    );
    return json(studioRoot === undefined ? listings : listings.map((entry) => ({ ...entry, inStudio: true })));
  }
  if (studioRoot !== undefined && path.startsWith(STUDIO))
    return staticFile(studioRoot, path.slice(STUDIO.length) || "index.html", PAGE_TYPES);
  if (path === "/games/replay.json") return replay && json(replay);
  const [, top, id, part, ...rest] = path.split("/");
  if (top === "words") return wordList(path);
  if (top !== "games") return staticFile(webRoot, path === "/" ? "index.html" : path, PAGE_TYPES);
  const game = games.find((candidate) => candidate.id === id);
  if (game === undefined) return undefined;
  if (part === "game.json" && rest.length === 0) return json(await gameFile(game));
  if (part === "manifest.json" && rest.length === 0) return json(appManifest(await listing(game)));
  if (part === "icon.svg" && rest.length === 0) return { type: "image/svg+xml", body: appIcon(await listing(game)) };
  return part === "files" ? staticFile(game.folder, rest.join("/"), MEDIA_TYPES) : undefined;
}

function pathOf(request: IncomingMessage): string | undefined {
  try {
    return decodeURIComponent(new URL(request.url ?? "/", `http://${LOOPBACK}`).pathname);
  } catch {
    return undefined;
  }
}

function refuse(response: ServerResponse, status: number, why: string): void {
  response.writeHead(status, { "content-type": "text/plain; charset=utf-8" }).end(`${why}\n`);
}

export async function answerWith(
  find: (path: string) => Promise<Content | undefined>,
  request: IncomingMessage,
  response: ServerResponse,
  pagePolicy = PAGE_POLICY,
): Promise<void> {
  if (request.method !== "GET" && request.method !== "HEAD")
    return refuse(response, 405, "Only GET and HEAD are answered.");
  const path = pathOf(request);
  if (path === undefined) return refuse(response, 400, "That address is malformed.");
  if (`${path}/` === STUDIO) return void response.writeHead(302, { location: STUDIO }).end();
  const content = await find(path);
  if (content === undefined) return refuse(response, 404, "Not found.");
  response.writeHead(200, {
    "content-type": content.type,
    ...(content.encoding && { "content-encoding": content.encoding }),
    "cache-control": "no-cache",
    "x-content-type-options": "nosniff",
    "content-security-policy": path.startsWith("/games/")
      ? GAME_POLICY
      : path.startsWith(STUDIO)
        ? STUDIO_POLICY
        : pagePolicy,
  });
  response.end(content.body);
}

/** Serves the table and these games on loopback. Rejects if the port is taken. */
export function serveTable(options: ServeOptions): Promise<LocalServer> {
  return serveOnLoopback(options.port, (request, response) => {
    if (OWN_HOST.test(request.headers.host ?? ""))
      answerWith((path) => findContent(options, path), request, response).catch(() => response.destroy());
    else refuse(response, 403, "This table is served only to this machine.");
  });
}
