// Answers from the network whenever it can, so that a reload shows edits, and otherwise from the copy that a page asked
// it to keep. It imports nothing, since not every browser runs a service worker as a module.

interface Extendable extends Event {
  waitUntil(work: Promise<unknown>): void;
}

interface Events {
  install: Extendable;
  activate: Extendable;
  fetch: Extendable & { readonly request: Request; respondWith(response: Promise<Response>): void };
  /** The addresses to keep, besides the table's own files. */
  message: Extendable & MessageEvent<readonly string[]>;
}

declare const self: {
  readonly registration: { readonly scope: string };
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof Events>(type: Type, listener: (event: Events[Type]) => void): void;
};

const { scope } = self.registration;
/** Several sites may share an origin. */
const CACHE = `cardwright.1 ${scope}`;
/** Other pages under the same folder, such as the studio, are left alone. */
const OWN = /^(index\.html|(bot-worker\.js|manifest\.json|icon\.png|licences\.txt)$|(assets|games|words)\/)/;
/** The name of each holds a hash of its contents. */
const UNCHANGING = `${scope}assets/`;

async function kept(url: string): Promise<Response | undefined> {
  return (await caches.open(CACHE)).match(url, { ignoreVary: true });
}

async function answer(request: Request, url: string): Promise<Response> {
  const copy = (): Promise<Response | undefined> => kept(url).catch(() => undefined);
  if (url.startsWith(UNCHANGING)) return (await copy()) ?? fetch(request);
  const fresh = await fetch(request).catch(() => Response.error());
  return fresh.type === "error" || fresh.status >= 500 ? ((await copy()) ?? fresh) : fresh;
}

async function download(url: string): Promise<Response> {
  const response = await fetch(url, { cache: "no-cache" });
  // A picture that a game names and lacks is missing online too.
  if (!response.ok && !(response.status === 404 && url.includes("/files/")))
    throw new Error(`${url}: ${response.status}`);
  // A new one, since a page may not be answered with one that was redirected.
  return new Response(await response.blob(), { status: response.status, headers: response.headers });
}

/** Nothing is replaced until everything has arrived, so the copy is never half of one version and half of another. */
async function keep(paths: readonly string[]): Promise<void> {
  const { files }: { files: string[] } = await (await download(`${scope}table.json`)).json();
  const urls = [...new Set([...files, ...paths].map((path) => new URL(path, scope).href))];
  const cache = await caches.open(CACHE);
  const old = (await cache.keys()).map(({ url }) => url).filter((url) => url.startsWith(UNCHANGING));
  const wanted = urls.filter((url) => !old.includes(url));
  const fetched = await Promise.all(wanted.map(async (url) => [url, await download(url)] as const));
  await Promise.all(fetched.map(([url, response]) => cache.put(url, response)));
  await Promise.all(old.filter((url) => !urls.includes(url)).map((url) => cache.delete(url)));
}

self.addEventListener("install", (event) => event.waitUntil(self.skipWaiting()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/, "") || "index.html";
  if (OWN.test(path)) event.respondWith(answer(request, scope + path));
});

self.addEventListener("message", (event) => {
  const reply = (done: boolean): void => event.ports[0]?.postMessage(done);
  const hasAll = async (): Promise<boolean> =>
    (await Promise.all(event.data.map((path) => kept(new URL(path, scope).href)))).every(Boolean);
  // With no network, an earlier copy is as good.
  event.waitUntil(
    keep(event.data)
      .then(() => true, hasAll)
      .then(reply, () => reply(false)),
  );
});

export type {};
