// A folder on disk, through the server of `cardwright dev`.
import { bytesToHex } from "@noble/hashes/utils";
import * as z from "zod/mini";
import type { FolderListing } from "../../../site/site.types.ts";
import { KEYS } from "../../keeping/keys.ts";
import { readLocal, writeLocal } from "../../keeping/local.ts";
import { messageOf } from "../../message-of.ts";
import type { Shelf } from "./project.types.ts";

const RETRY_AFTER_MS = 1500;
const AT_ONCE = 50;

/** The browser's own, which works away from the page. Loopback is a secure context, so it is there. */
async function hashOf(bytes: Uint8Array): Promise<string> {
  return bytesToHex(new Uint8Array(await crypto.subtle.digest("SHA-256", bytes.slice())));
}

/** Takes the token out of the address. A page left open gets the next one from the page that a restart opens. */
function tokenKeeper(id: string): () => string {
  const key = KEYS.studioFolder(id);
  let given = "";
  const take = (): void => {
    const token = new URLSearchParams(location.hash.slice(1)).get("token");
    if (token === null) return;
    given = token;
    writeLocal(key, token);
    history.replaceState(null, "", location.search);
  };
  take();
  addEventListener("hashchange", take);
  return () => readLocal(key, z.string()) ?? given;
}

export async function openFolder(id: string): Promise<Shelf> {
  const token = tokenKeeper(id);
  async function ask(address: string, request: RequestInit = {}, expected?: number): Promise<Response> {
    const headers = { ...request.headers, authorization: `Bearer ${token()}` };
    const response = await fetch(`folder/files${address}`, { ...request, headers, cache: "no-store" });
    if (response.ok || response.status === expected) return response;
    throw new Error(await response.text());
  }
  const addressOf = (path: string): string => `/${path.split("/").map(encodeURIComponent).join("/")}`;
  const list = async (query: string, signal: AbortSignal | null = null): Promise<FolderListing> =>
    (await ask(query, { signal })).json();
  async function get(path: string): Promise<Uint8Array | undefined> {
    const response = await ask(addressOf(path), {}, 404);
    return response.ok ? new Uint8Array(await response.arrayBuffer()) : undefined;
  }

  let listing = await list("");
  const files = new Map<string, Uint8Array>();
  for (const paths = Object.keys(listing.files); paths.length > 0; ) {
    const batch = await Promise.all(paths.splice(0, AT_ONCE).map(async (path) => ({ path, bytes: await get(path) })));
    for (const { path, bytes } of batch) if (bytes !== undefined) files.set(path, bytes);
  }

  // Another program may put a file back before the server has seen the studio's version, so each write is looked at again.
  const written = new Set<string>();
  let waiting: AbortController | undefined;

  return {
    id: `folder-${id}`,
    folder: listing.name,
    files,
    get,
    async put(path, bytes, base): Promise<boolean> {
      const headers = { [base ? "if-match" : "if-none-match"]: base ? await hashOf(base) : "*" };
      const request = { method: bytes ? "PUT" : "DELETE", headers, body: bytes?.slice() ?? null };
      const { ok } = await ask(addressOf(path), request, 412);
      if (ok) {
        written.add(path);
        waiting?.abort();
      }
      return ok;
    },
    async watch(onChange, onLink): Promise<void> {
      for (let lost = false; ; ) {
        const [last, own] = [listing.files, [...written]];
        waiting = new AbortController();
        try {
          listing = await list(lost || own.length > 0 ? "" : `?after=${listing.digest}`, waiting.signal);
          for (const path of own) written.delete(path);
          if (lost) onLink(undefined);
          lost = false;
          const paths = Object.keys({ ...last, ...listing.files });
          onChange([...own, ...paths.filter((path) => last[path] !== listing.files[path])]);
        } catch (error) {
          if (waiting.signal.aborted) continue;
          lost = true;
          onLink(messageOf(error));
          await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER_MS));
        }
      }
    },
  };
}
