import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, relative, resolve, sep } from "node:path";
import { figureOf, LIMITS } from "../lang/limits.ts";
import { decodeText } from "../lang/read/decode.ts";
import { describeCause, errorCode, fileError } from "./file-errors.ts";

function isInside(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return !isAbsolute(route) && route.split(sep)[0] !== "..";
}

function readBytes(folder: string, path: string): Uint8Array {
  const root = realpathSync(folder);
  const named = resolve(root, path);
  if (!isInside(root, named) || !isInside(root, realpathSync(named))) {
    throw new Error("it leads outside the game's folder");
  }
  // Reading a pipe or a device could wait forever.
  const stats = statSync(named);
  if (!stats.isFile()) throw new Error("it is not a file");
  if (stats.size > LIMITS.fileBytes) throw new Error(`it is over ${figureOf("fileBytes")}`);
  return readFileSync(named);
}

/**
 * The text of a file in a folder, or undefined if there is none. Saves carry a game's files, so a stranger's game must
 * never reach outside its folder, by path or by link.
 */
export function readInside(folder: string, path: string): string | undefined {
  const bytes = bytesInside(folder, path);
  return bytes && decodeText(bytes);
}

/** The same, for a file that is not text. */
export function bytesInside(folder: string, path: string): Uint8Array | undefined {
  try {
    return readBytes(folder, path);
  } catch (error) {
    const code = errorCode(error);
    if (code === "ENOENT" || code === "ENOTDIR") return undefined;
    throw fileError(path, `cannot read "${path}": ${describeCause(error)}`);
  }
}

/** The names in one of a game's folders. None if it has no such folder. */
export function filesIn(folder: string, inner: string): string[] {
  const path = resolve(folder, inner);
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(path) : [];
}
