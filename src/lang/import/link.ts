// Fetches a published Google Sheet. Nothing calls this unless a person has asked for it.
import { GAME_FILE } from "../read/source-text.ts";
import { child, stringOf } from "../read/tree.ts";
import { readYaml } from "../read/yaml/yaml.ts";

const GOOGLE = "docs.google.com";
/** A stand-in, or a tool on this machine that serves a sheet. */
const LOOPBACK = ["127.0.0.1", "localhost"];
const MOST_MEGABYTES = 20;
const MOST_SECONDS = 60;
const PUBLISH = "in Google Sheets, choose File > Share > Publish to web, and use the link that it gives";

/** Its message is ready for a user. */
export class LinkError extends Error {
  override readonly name = "LinkError";
}

export function isLink(text: string): boolean {
  return /^https?:\/\//i.test(text.trim());
}

export function rememberedLink(game: string): string | undefined {
  return stringOf(child(child(readYaml(GAME_FILE, game, []), "import"), "link"));
}

/** The address of the file behind a sheet's page. A game may be a stranger's, so it cannot name just any host. */
export function downloadAddress(link: string): URL {
  const url = URL.canParse(link.trim()) ? new URL(link.trim()) : undefined;
  const local = url !== undefined && url.protocol === "http:" && LOOPBACK.includes(url.hostname);
  const [, sheet] = /^(\/spreadsheets\/(?:u\/\d+\/)?d\/(?:e\/)?[\w-]+)/.exec(url?.pathname ?? "") ?? [];
  if (!url || url.username || !(local || (url.protocol === "https:" && url.host === GOOGLE && sheet)))
    throw new LinkError(`this is not the link of a Google Sheet; ${PUBLISH}`);
  const format = url.searchParams.get("output") ?? url.searchParams.get("format") ?? "";
  if (sheet === undefined || ["csv", "tsv", "xlsx"].includes(format)) return url;
  if (!sheet.includes("/d/e/")) return new URL(`${sheet}/export?format=xlsx`, url);
  // A link to one tab stays so.
  const tab = url.searchParams.get("single") === "true" ? url.searchParams.get("gid") : null;
  const query = tab === null ? "output=xlsx" : `gid=${encodeURIComponent(tab)}&single=true&output=csv`;
  return new URL(`${sheet}/pub?${query}`, url);
}

async function bodyOf({ body }: Response): Promise<Uint8Array> {
  const reader = body?.getReader();
  const parts: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    size += part.value.length;
    if (size > MOST_MEGABYTES * 2 ** 20) {
      await reader?.cancel();
      throw new LinkError(`the sheet is over ${MOST_MEGABYTES} MB; publish only its tabs of cards`);
    }
    parts.push(part.value);
  }
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}

/** The sheet as a file. Throws `LinkError`. */
export async function fetchSheet(link: string): Promise<{ name: string; bytes: Uint8Array }> {
  const address = downloadAddress(link);
  try {
    const signal = AbortSignal.timeout(1000 * MOST_SECONDS);
    const response = await fetch(address, { signal, credentials: "omit", cache: "no-store" });
    const isPage = response.headers.get("content-type")?.includes("text/html");
    if (!response.ok || isPage) {
      await response.body?.cancel();
      if (response.status === 429 || response.status >= 500)
        throw new LinkError(`${address.host} answered with error ${response.status}; try again later`);
      throw new LinkError(`the sheet is not published, or no longer exists; ${PUBLISH}`);
    }
    const bytes = await bodyOf(response);
    return { name: bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3 ? "sheet.xlsx" : "sheet.csv", bytes };
  } catch (error) {
    if (error instanceof LinkError) throw error;
    // A browser does not say why, and gives the same failure for a sheet that asks for a sign-in.
    throw new LinkError(
      `${address.host} did not send the sheet; check your connection, and that the sheet is published`,
    );
  }
}
