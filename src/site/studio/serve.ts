// The server of `cardwright dev`: the built studio, and one folder's files for the page that has the token.
import { randomBytes, timingSafeEqual } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { setTimeout as pause } from "node:timers/promises";
import { LIMITS } from "../../lang/limits.ts";
import { describeCause } from "../../node/index.ts";
import { LOOPBACK, type LocalServer, serveOnLoopback } from "../loopback.ts";
import type { FolderListing } from "../site.types.ts";
import { type Content, PAGE_TYPES, staticFile } from "../static-files.ts";
import { GameFolder, hashOf, RefusedPath } from "./folder.ts";
import { STUDIO_POLICY } from "./policy.ts";

interface StudioOptions {
  readonly folder: string;
  /** The built studio. */
  readonly studioRoot: string;
  /** 0 takes any free port. */
  readonly port: number;
}

interface Answer extends Content {
  readonly status: number;
}

const FILES = "/folder/files";
/** Looking works on network drives and in containers too, where watching does not. */
const LOOK_EVERY_MS = 120;
const MOST_LOOKS = 150;

const say = (status: number, body: string): Answer => ({ status, type: "text/plain; charset=utf-8", body });

/** Waits until the files differ from `digest`, and have been the same twice, so that half a save is never shown. */
async function nextListing(folder: GameFolder, digest: string | null, gone: () => boolean): Promise<FolderListing> {
  let listing = folder.list();
  for (let looks = 0; digest !== null && !gone(); looks++) {
    const last = listing.digest;
    await pause(LOOK_EVERY_MS);
    if (gone()) break;
    listing = folder.list();
    if (listing.digest === last && (last !== digest || looks >= MOST_LOOKS)) break;
  }
  return listing;
}

async function bodyOf(request: IncomingMessage): Promise<Uint8Array | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request) {
    size += chunk.length;
    if (size <= LIMITS.fileBytes) chunks.push(chunk);
  }
  return size > LIMITS.fileBytes ? undefined : Buffer.concat(chunks);
}

async function answerForFile(folder: GameFolder, path: string, request: IncomingMessage): Promise<Answer> {
  if (request.method === "GET") {
    const body = folder.read(path);
    return body ? { status: 200, type: "application/octet-stream", body } : say(404, "there is no such file");
  }
  if (request.method !== "PUT" && request.method !== "DELETE") return say(405, "only GET, PUT and DELETE are answered");
  const base = request.headers["if-match"];
  if (base === undefined && request.headers["if-none-match"] !== "*") return say(428, "say which version is replaced");
  const body = await bodyOf(request);
  if (body === undefined) return say(413, `a file may hold at most ${LIMITS.fileBytes / 1e6} MB`);
  const written = folder.write(path, request.method === "PUT" ? body : undefined, base);
  return written ? say(200, "saved") : say(412, "the file has changed");
}

/** Another host name is a site that has pointed its domain at this machine. Another origin is another page. */
function isOwn({ headers: { host, origin }, socket }: IncomingMessage): boolean {
  const hosts = [LOOPBACK, "localhost"].map((name) => new URL(`http://${name}:${socket.localPort}`).host);
  return hosts.includes(host ?? "") && (origin === undefined || origin === `http://${host}`);
}

/** Serves the studio on loopback. Its address holds the token. Rejects if the port is taken. */
export async function serveStudio(options: StudioOptions): Promise<LocalServer> {
  const folder = new GameFolder(options.folder);
  const token = randomBytes(16).toString("hex");
  const hasToken = ({ headers }: IncomingMessage): boolean =>
    timingSafeEqual(Buffer.from(hashOf(headers.authorization ?? "")), Buffer.from(hashOf(`Bearer ${token}`)));

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<Answer> {
    if (!isOwn(request)) return say(403, "This studio answers only its own page.");
    const { pathname, searchParams } = new URL(request.url ?? "/", `http://${LOOPBACK}`);
    const path = decodeURIComponent(pathname);
    if (path !== FILES && !path.startsWith(`${FILES}/`)) {
      if (request.method !== "GET" && request.method !== "HEAD") return say(405, "Only GET and HEAD are answered.");
      const content = await staticFile(options.studioRoot, path === "/" ? "index.html" : path, PAGE_TYPES);
      return content ? { status: 200, ...content } : say(404, "Not found.");
    }
    if (!hasToken(request)) return say(403, "This studio answers only its own page.");
    if (path !== FILES) return answerForFile(folder, path.slice(FILES.length + 1), request);
    const listing = await nextListing(folder, searchParams.get("after"), () => response.destroyed);
    return { status: 200, type: "application/json; charset=utf-8", body: JSON.stringify(listing) };
  }

  const server = await serveOnLoopback(options.port, async (request, response) => {
    const { status, type, body } = await answer(request, response).catch((error: unknown) =>
      say(error instanceof URIError || error instanceof RefusedPath ? 400 : 500, describeCause(error)),
    );
    response.writeHead(status, {
      "content-type": type,
      "cache-control": "no-cache",
      "x-content-type-options": "nosniff",
      "cross-origin-resource-policy": "same-origin",
      "content-security-policy": STUDIO_POLICY,
    });
    response.end(body);
  });
  // A page keeps its token by this name, so one left open never writes into another game served on the same port.
  return { ...server, url: `${server.url}?folder=${hashOf(folder.root).slice(0, 12)}#token=${token}` };
}
