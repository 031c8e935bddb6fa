// All that a page's origin has in a browser's storage, as plain JSON, and the way to put it back.
import type { Page } from "@playwright/test";

interface Store {
  readonly keyPath: string | null;
  readonly autoIncrement: boolean;
  /** The key path of each, by name. */
  readonly indexes: Readonly<Record<string, string>>;
  /** A file's bytes are in `base64`, and anything else is in `value`. */
  readonly records: readonly { readonly key: IDBValidKey; readonly value?: unknown; readonly base64?: string }[];
}

export interface Dump {
  readonly localStorage: Readonly<Record<string, string>>;
  readonly indexedDB: Readonly<Record<string, { readonly version: number; readonly stores: Record<string, Store> }>>;
}

export function dumpStorage(page: Page): Promise<Dump> {
  return page.evaluate(async () => {
    const answer = <Result>(request: IDBRequest<Result>): Promise<Result> =>
      new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
      });
    async function dumpStore(store: IDBObjectStore): Promise<Store> {
      const indexes = Object.fromEntries([...store.indexNames].map((name) => [name, store.index(name).keyPath]));
      const [keys, values] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll())]);
      const records = values.map((value, index) => ({
        key: keys[index],
        ...(value instanceof Uint8Array ? { base64: btoa(String.fromCharCode(...value)) } : { value }),
      }));
      return { keyPath: store.keyPath, autoIncrement: store.autoIncrement, indexes, records };
    }
    const databases = {};
    for (const { name, version } of await indexedDB.databases()) {
      const db = await answer(indexedDB.open(name));
      const stores = {};
      for (const store of db.objectStoreNames)
        stores[store] = await dumpStore(db.transaction(store).objectStore(store));
      databases[name] = { version, stores };
      db.close();
    }
    return { localStorage: Object.fromEntries(Object.entries(localStorage).sort()), indexedDB: databases };
  });
}

/** Into a browser that has nothing yet for the site at `url`. None of the site's code runs meanwhile. */
export async function loadStorage(page: Page, url: string, dump: Dump): Promise<void> {
  const blank = `${url}blank`;
  await page.route(blank, (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.goto(blank);
  await page.evaluate(async (dump) => {
    for (const [key, value] of Object.entries(dump.localStorage)) localStorage.setItem(key, value);
    for (const [name, { version, stores }] of Object.entries(dump.indexedDB)) {
      const request = indexedDB.open(name, version);
      request.onupgradeneeded = () => {
        for (const [storeName, { keyPath, autoIncrement, indexes, records }] of Object.entries(stores)) {
          const store = request.result.createObjectStore(storeName, { keyPath, autoIncrement });
          for (const [index, path] of Object.entries(indexes)) store.createIndex(index, path);
          for (const { key, value, base64 } of records) {
            const bytes = base64 === undefined ? undefined : Uint8Array.from(atob(base64), (one) => one.charCodeAt(0));
            store.add(bytes ?? value, keyPath === null ? key : undefined);
          }
        }
      };
      await new Promise((resolve, reject) => Object.assign(request, { onsuccess: resolve, onerror: reject }));
      request.result.close();
    }
  }, dump);
}

/** Puts any text in the place of a game's saved match. */
export function replaceSave(page: Page, game: string, text: string): Promise<void> {
  return page.evaluate(
    async ({ game, text }) => {
      const request = indexedDB.open("cardwright");
      await new Promise((onsuccess) => Object.assign(request, { onsuccess }));
      const transaction = request.result.transaction("saves", "readwrite");
      transaction.objectStore("saves").put(text, game);
      await new Promise((oncomplete) => Object.assign(transaction, { oncomplete }));
      request.result.close();
    },
    { game, text },
  );
}
