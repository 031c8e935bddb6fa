// What the build puts beside the page. Every address is relative, so the studio works from any folder of any host.
import type { IconIndex, Icons, Listing } from "../../../site/site.types.ts";

async function fetchData(path: string): Promise<Response> {
  const response = await fetch(`data/${path}`);
  if (!response.ok) throw new Error(`data/${path}: ${response.status} ${response.statusText}`);
  return response;
}

export async function fetchBytes(path: string): Promise<Uint8Array> {
  return new Uint8Array(await (await fetchData(path)).arrayBuffer());
}

/** Fetches each file once, unless that fails. */
function jsonFiles<Json>(): (path: string) => Promise<Json> {
  const fetched = new Map<string, Promise<Json>>();
  return (path) => {
    const json = fetched.get(path) ?? fetchData(path).then((response): Promise<Json> => response.json());
    fetched.set(path, json);
    json.catch(() => fetched.delete(path));
    return json;
  };
}

const textsIn = jsonFiles<Readonly<Record<string, string>>>();
const iconIndexIn = jsonFiles<IconIndex>();
const listingsIn = jsonFiles<readonly Listing[]>();

export const fetchLibrary = (): Promise<Readonly<Record<string, string>>> => textsIn("library.json");
export const fetchTemplates = (): Promise<readonly Listing[]> => listingsIn("templates.json");
export const fetchIconIndex = (): Promise<IconIndex> => iconIndexIn("icons/index.json");

/** Unknown names are left out. */
export async function fetchIcons(wanted: Iterable<string>): Promise<Icons> {
  const { names, perFile } = await fetchIconIndex();
  const set = new Set(wanted);
  const found = names.flatMap((name, index) => (set.has(name) ? [{ name, file: Math.floor(index / perFile) }] : []));
  const pairs = found.map(async ({ name, file }) => [name, (await textsIn(`icons/${file}.json`))[name] ?? ""] as const);
  return Object.fromEntries(await Promise.all(pairs));
}
