// One game as a static site. Files go in and files come out, so the command and the studio make the same one.
import { zipSync } from "fflate";
import type { Sources } from "../lang/declarations.ts";
import { usedMedia } from "../lang/media.ts";
import { isMedia } from "../lang/read/file-types.ts";
import { insideFolder } from "../lang/read/paths.ts";
import type { Rules } from "../lang/rules/rules.ts";
import type { GameFile, Icons } from "../site/site.types.ts";
import { appIcon, appManifest, firstText, listingOf } from "./app.ts";

/** By path, with forward slashes. */
export type Files = ReadonlyMap<string, Uint8Array>;

export interface SiteParts {
  readonly game: { readonly sources: Sources; readonly rules: Rules; readonly icons: Icons };
  /** The built table. */
  readonly table: Files;
  /** Those that `wordListsOf` names. */
  readonly wordLists: Files;
  /** One of the game's own files. It is never asked for a path that leaves the game's folder. */
  read(path: string): Uint8Array | undefined;
}

export interface Site {
  readonly files: Files;
  /** The pictures, fonts and sounds that the game names and its folder lacks. */
  readonly missing: readonly string[];
}

/** What itch.io accepts in the zip of a browser game. */
export const ITCH_LIMITS = { files: 1000, bytes: 500_000_000 } as const;

/** A browser runs no module from a file, and would otherwise show an empty page. */
const OPENED_FROM_DISK = `<script>if (location.protocol === "file:") document.getElementById("root").innerHTML = '<p style="padding:2rem;font:18px system-ui">This game needs a web host: upload its folder or its zip.<br><span lang="es">Este juego necesita un servidor web: sube su carpeta o su zip.</span></p>'</script>`;

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** The page names the game before any script runs, for the previews of links. */
function pageFor({ about }: Rules, html: string): string {
  const [name, tagline] = [escaped(firstText(about.name)), escaped(firstText(about.tagline))];
  const head = `<title>${name}</title>
    <meta name="description" content="${tagline}" />
    <meta property="og:title" content="${name}" />
    <meta property="og:description" content="${tagline}" />`;
  return html
    .replace(/(rel="manifest" href=")[^"]*/, `$1./games/${encodeURIComponent(about.id)}/manifest.json`)
    .replace(/(rel="icon" href=")[^"]*/, `$1./games/${encodeURIComponent(about.id)}/icon.svg`)
    .replace("</body>", `  ${OPENED_FROM_DISK}\n  </body>`)
    .replace(/<title>.*<\/title>/, () => head);
}

function creditsFor({ about }: Rules, icons: Icons): string {
  const paragraphs = [
    firstText(about.name),
    ...Object.values(about.credits).map((text) => text.trim()),
    `Icons from https://game-icons.net, by Lorc, Delapouite and contributors, under CC BY 3.0 (https://creativecommons.org/licenses/by/3.0/). They are recoloured. The site names the artist of each:\n${Object.keys(icons).sort().join(", ")}`,
    "Made with Cardwright. The licences of the table, its libraries, its fonts and its word lists are in licences.txt.",
  ];
  return `${paragraphs.join("\n\n")}\n`;
}

export function assembleSite({ game: { sources, rules, icons }, table, wordLists, read }: SiteParts): Site {
  const { id } = rules.about;
  const encode = (text: string): Uint8Array => new TextEncoder().encode(text);
  const json = (value: unknown): Uint8Array => encode(JSON.stringify(value));
  const listing = listingOf(id, rules.about, (names) =>
    Object.fromEntries(Object.entries(icons).filter(([name]) => names.includes(name))),
  );
  const files = new Map([
    ...table,
    ["index.html", encode(pageFor(rules, new TextDecoder().decode(table.get("index.html"))))],
    ["credits.txt", encode(creditsFor(rules, icons))],
    ["games/index.json", json([listing])],
    [`games/${id}/game.json`, json({ sources, icons } satisfies GameFile)],
    [`games/${id}/manifest.json`, json(appManifest(listing))],
    [`games/${id}/icon.svg`, encode(appIcon(listing))],
    ...[...wordLists].map(([name, bytes]) => [`words/${name}.txt`, bytes] as const),
  ]);
  const missing: string[] = [];
  for (const named of usedMedia(rules)) {
    const path = insideFolder(named);
    const bytes = path === undefined ? undefined : read(path);
    if (bytes === undefined) missing.push(named);
    else files.set(`games/${id}/files/${path}`, bytes);
  }
  return { files: new Map([...files].sort(([one], [other]) => (one < other ? -1 : 1))), missing };
}

export function sizeOf(files: Files): number {
  return [...files.values()].reduce((sum, { length }) => sum + length, 0);
}

export function fitsItch(files: Files): boolean {
  return files.size <= ITCH_LIMITS.files && sizeOf(files) <= ITCH_LIMITS.bytes;
}

/** With index.html at its top, as itch.io asks. */
export function zipSite(files: Files): Uint8Array {
  const isPacked = (path: string): boolean => isMedia(path) && !/\.(svg|wav|[ot]tf)$/i.test(path);
  return zipSync(
    Object.fromEntries([...files].map(([path, bytes]) => [path, [bytes, { level: isPacked(path) ? 0 : 6 }]])),
  );
}
