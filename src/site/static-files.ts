import { readFile, realpath } from "node:fs/promises";
import { extname, join, sep } from "node:path";

export interface Content {
  readonly type: string;
  readonly body: string | Uint8Array;
}

/** By extension. A file with any other is not served. */
type MediaTypes = Readonly<Record<string, string>>;

export const PICTURE_TYPES: MediaTypes = {
  ".avif": "image/avif",
  ".gif": "image/gif",
  ".jpeg": "image/jpeg",
  ".jpg": "image/jpeg",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webp": "image/webp",
};

export const PAGE_TYPES: MediaTypes = {
  ...PICTURE_TYPES,
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
  ".ttf": "font/ttf",
  ".wasm": "application/wasm",
  ".zip": "application/zip",
  ".woff": "font/woff",
  ".woff2": "font/woff2",
};

/** Undefined unless the file, once links are followed, is inside the folder and of one of the types. */
export async function readInside(folder: string, path: string, types: MediaTypes): Promise<Content | undefined> {
  try {
    const [root, file] = await Promise.all([realpath(folder), realpath(join(folder, path))]);
    const type = types[extname(file).toLowerCase()];
    if (type === undefined || !file.startsWith(root + sep)) return undefined;
    return { type, body: await readFile(file) };
  } catch {
    return undefined;
  }
}
