import type { IncomingMessage, ServerResponse } from "node:http";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { LRUCache } from "lru-cache";
import { answerWith, findContent, PAGE_POLICY, type Site } from "../../site/serve.ts";
import type { Content } from "../../site/static-files.ts";

const MOST_BYTES_KEPT = 32 * 1024 * 1024;
const COMPRESSIBLE = /^text\/|json|svg/;
/** A match's room may be on another host than the page. */
const POLICY = `${PAGE_POLICY}; connect-src 'self' ws: wss:`;

interface Page {
  readonly plain: Content;
  readonly zipped: Content;
}

/** The table and its games. They do not change while the server runs, so each answer is made and compressed once. */
export function createPages(site: Site): (request: IncomingMessage, response: ServerResponse) => Promise<void> {
  const pages = new LRUCache<string, Page>({
    maxSize: MOST_BYTES_KEPT,
    sizeCalculation: ({ plain, zipped }) => plain.body.length + zipped.body.length + 1,
    ignoreFetchAbort: true,
    async fetchMethod(path: string): Promise<Page | undefined> {
      const plain = await findContent(site, path);
      if (plain === undefined || !COMPRESSIBLE.test(plain.type)) return plain && { plain, zipped: plain };
      return { plain, zipped: { ...plain, body: await promisify(gzip)(plain.body), encoding: "gzip" } };
    },
  });
  return (request, response) => {
    const form = /\bgzip\b/.test(`${request.headers["accept-encoding"]}`) ? "zipped" : "plain";
    response.setHeader("vary", "accept-encoding");
    return answerWith(async (path) => (await pages.fetch(path))?.[form], request, response, POLICY);
  };
}
