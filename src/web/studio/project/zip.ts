import { Unzip, UnzipInflate, zipSync } from "fflate";
import { LIMITS } from "../../../lang/limits.ts";
import { isGameFile, isHidden, isMedia } from "../../../lang/read/file-types.ts";
import { insideFolder } from "../../../lang/read/paths.ts";
import { GAME_FILE } from "../../../lang/read/source-text.ts";
import type { Files } from "./project.types.ts";

export type ZipFault = "notZip" | "noGame" | "outside" | "twice" | "fileTooLarge" | "tooLarge" | "tooMany";

export class ZipError extends Error {
  override readonly name = "ZipError";
  readonly fault: ZipFault;
  readonly path: string;

  constructor(fault: ZipFault, path = "") {
    super(`${fault} ${path}`);
    this.fault = fault;
    this.path = path;
  }
}

/** Deflate grows at most about a thousandfold, so this bounds what is unpacked past a limit before it is noticed. */
const CHUNK_BYTES = 8192;

export function packZip(files: Files): Uint8Array {
  return zipSync(
    Object.fromEntries([...files].map(([path, bytes]) => [path, [bytes, { level: isMedia(path) ? 0 : 6 }]])),
  );
}

function joined(chunks: readonly Uint8Array[], size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}

/** Sizes are counted as they are unpacked, since those that a zip declares may be false. */
function unpack(zip: Uint8Array): { files: Map<string, Uint8Array>; skipped: string[] } {
  const files = new Map<string, Uint8Array>();
  const [seen, skipped] = [new Set<string>(), new Set<string>()];
  let total = 0;
  const unzip = new Unzip((entry) => {
    if (/[\\/]$/.test(entry.name)) return;
    const path = insideFolder(entry.name.normalize("NFC"));
    if (path === undefined) throw new ZipError("outside", entry.name);
    const wanted = isGameFile(path);
    if (wanted && seen.has(path)) throw new ZipError("twice", path);
    if (wanted && seen.add(path).size > LIMITS.files) throw new ZipError("tooMany");
    if (!wanted && !isHidden(path)) skipped.add(path);
    if (!wanted) return;
    const chunks: Uint8Array[] = [];
    let size = 0;
    entry.ondata = (error, chunk, final) => {
      if (error) throw error;
      [size, total] = [size + chunk.length, total + chunk.length];
      if (size > LIMITS.fileBytes) throw new ZipError("fileTooLarge", path);
      if (total > LIMITS.zipBytes) throw new ZipError("tooLarge");
      chunks.push(chunk);
      if (final) files.set(path, joined(chunks, size));
    };
    entry.start();
  });
  unzip.register(UnzipInflate);
  for (let offset = 0; offset < zip.length; offset += CHUNK_BYTES)
    unzip.push(zip.subarray(offset, offset + CHUNK_BYTES), offset + CHUNK_BYTES >= zip.length);
  // A download that was cut short between two files lacks the record that ends a zip.
  const ended = zip.some((_, at) => zip[at] === 0x50 && zip[at + 1] === 0x4b && zip[at + 2] === 5 && zip[at + 3] === 6);
  if (!ended || files.size < seen.size) throw new ZipError("notZip");
  return { files, skipped: [...skipped] };
}

/** The game in a zip, at its top or in a folder, and the files that are no part of it. Throws `ZipError`. */
export function unpackGame(zip: Uint8Array): { files: Files; skipped: string[] } {
  try {
    const { files, skipped } = unpack(zip);
    const [top] = [...files.keys()]
      .filter((path) => `/${path}`.endsWith(`/${GAME_FILE}`))
      .map((path) => path.slice(0, -GAME_FILE.length))
      .sort((one, other) => one.length - other.length);
    if (top === undefined) throw new ZipError("noGame");
    const inside = [...files].filter(([path]) => path.startsWith(top));
    return {
      files: new Map(inside.map(([path, bytes]) => [path.slice(top.length), bytes])),
      skipped: [...skipped, ...[...files.keys()].filter((path) => !path.startsWith(top))],
    };
  } catch (error) {
    throw error instanceof ZipError ? error : new ZipError("notZip");
  }
}
