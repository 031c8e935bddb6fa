import {
  accessSync,
  chmodSync,
  constants,
  lstatSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { encodeLike } from "../lang/edit/encoding.ts";
import { decodeText } from "../lang/read/decode.ts";
import { own } from "../lang/read/source-text.ts";
import { bytesInside } from "./read-inside.ts";

const BACKUPS = ".backups";

/**
 * Writes a game's files, each in one step and in the encoding that it has. It throws, and writes nothing, unless every file
 * still reads as in `known`. With `backUp`, it returns the folder that has copies of those that were there.
 */
export function replaceFiles(
  folder: string,
  texts: Readonly<Record<string, string>>,
  known: Readonly<Record<string, string>>,
  { backUp }: { readonly backUp: boolean },
): string | undefined {
  const files = Object.entries(texts).map(([path, text]) => {
    const exists = lstatSync(join(folder, path), { throwIfNoEntry: false }) !== undefined;
    const old = exists ? bytesInside(folder, path) : undefined;
    if ((exists && !old) || (old && decodeText(old)) !== own(known, path))
      throw new Error(`${path} has changed since it was read`);
    const file = old ? realpathSync(join(folder, path)) : join(folder, path);
    if (old) accessSync(file, constants.W_OK);
    return { path, old, file, draft: `${file}.${process.pid}.tmp`, bytes: encodeLike(path, text, old) };
  });
  const replaced = files.flatMap(({ path, old }) => (old && backUp ? [{ path, old }] : []));
  const backup = join(folder, BACKUPS, new Date().toISOString().replace(/[:.]/g, "-"));
  if (replaced.length > 0 && lstatSync(join(folder, BACKUPS), { throwIfNoEntry: false })?.isSymbolicLink())
    throw new Error(`${BACKUPS} is a link, which may lead outside the game's folder`);
  for (const { path, old } of replaced) {
    mkdirSync(dirname(join(backup, path)), { recursive: true });
    writeFileSync(join(backup, path), old, { flag: "wx", flush: true });
  }
  try {
    // All are written before any is put in place, so that a full disk leaves the game as it was.
    for (const { old, file, draft, bytes } of files) {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(draft, bytes, { flag: "wx", flush: true });
      if (old) chmodSync(draft, statSync(file).mode);
    }
    for (const { draft, file } of files) renameSync(draft, file);
  } finally {
    for (const { draft } of files) rmSync(draft, { force: true });
  }
  return replaced.length > 0 ? backup : undefined;
}
