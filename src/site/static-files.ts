import { readFile, realpath } from "node:fs/promises";
import { extname, join, sep } from "node:path";

export interface Content {
  readonly type: string;
  readonly body: string | Uint8Array;
  readonly encoding?: "gzip";
}

/** By extension. A file with any other is not served. */
type MediaTypes = Readonly<Record<string, string>>;

const PICTURE_TYPES: MediaTypes = {
  ".avif": "image/avif",
  ".gif": "image/gif",
  ".jpeg": "image/jpeg",
  ".jpg": "image/jpeg",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webp": "image/webp",
};

/** What a game's own files may be. */
export const MEDIA_TYPES: MediaTypes = {
  ...PICTURE_TYPES,
  ".flac": "audio/flac",
  ".m4a": "audio/mp4",
  ".mp3": "audio/mpeg",
  ".oga": "audio/ogg",
  ".ogg": "audio/ogg",
  ".opus": "audio/ogg",
  ".wav": "audio/wav",
  ".webm": "audio/webm",
  ".otf": "font/otf",
  ".ttf": "font/ttf",
  ".woff": "font/woff",
  ".woff2": "font/woff2",
};

export const PAGE_TYPES: MediaTypes = {
  ...MEDIA_TYPES,
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".zip": "application/zip",
};

/** Undefined unless the file, once links are followed, is inside the folder and of one of the types. */
export async function staticFile(folder: string, path: string, types: MediaTypes): Promise<Content | undefined> {
  try {
    const [root, file] = await Promise.all([realpath(folder), realpath(join(folder, path))]);
    const type = types[extname(file).toLowerCase()];
    if (type === undefined || !file.startsWith(root + sep)) return undefined;
    return { type, body: await readFile(file) };
  } catch {
    return undefined;
  }
}
