// A game's folder as the studio sees it: only a game's kinds of file, and nothing outside it, even by a link.
import { createHash, randomBytes } from "node:crypto";
import * as fs from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { LIMITS } from "../../lang/limits.ts";
import { isGameFile, isHidden } from "../../lang/read/file-types.ts";
import type { FolderListing } from "../site.types.ts";

/** A path that the studio may not touch. */
export class RefusedPath extends Error {
  override readonly name = "RefusedPath";
}

export const hashOf = (content: string | Uint8Array): string => createHash("sha256").update(content).digest("hex");

const exists = (path: string): boolean => fs.lstatSync(path, { throwIfNoEntry: false }) !== undefined;

export class GameFolder {
  readonly root: string;
  /** By path. A file is hashed again only once its size or times have changed. */
  private hashes = new Map<string, { readonly stamp: string; readonly hash: string }>();

  constructor(folder: string) {
    this.root = fs.realpathSync(folder);
  }

  /** Where a path really leads, whether or not there is a file there yet. */
  private locate(path: string): string {
    if (!isGameFile(path)) throw new RefusedPath(`"${path}" is not a file that a game can have`);
    let [known, rest] = [join(this.root, path), ""];
    while (!exists(known)) [known, rest] = [dirname(known), join(basename(known), rest)];
    // A link to nothing has no real path, and writing through it could make a file anywhere.
    const real = fs.existsSync(known) ? join(fs.realpathSync(known), rest) : "";
    const inner = real.startsWith(this.root + sep) ? real.slice(this.root.length + 1).replaceAll(sep, "/") : "";
    if (!isGameFile(inner)) throw new RefusedPath(`"${path}" leads outside the game's files`);
    return real;
  }

  read(path: string): Uint8Array | undefined {
    const file = this.locate(path);
    const stats = fs.statSync(file, { throwIfNoEntry: false });
    if (stats === undefined) return undefined;
    if (!stats.isFile()) throw new RefusedPath(`"${path}" is not a file`);
    if (stats.size > LIMITS.fileBytes) throw new RefusedPath(`"${path}" is over ${LIMITS.fileBytes / 1e6} MB`);
    return fs.readFileSync(file);
  }

  /**
   * Replaces or removes a file in one step, but only if its hash is still `base`, which is undefined for a new file.
   * Returns whether it did.
   */
  write(path: string, bytes: Uint8Array | undefined, base: string | undefined): boolean {
    const file = this.locate(path);
    const isUnchanged = (): boolean => {
      const now = this.read(path);
      return (now && hashOf(now)) === base;
    };
    if (!isUnchanged()) return false;
    if (bytes === undefined) {
      fs.rmSync(join(this.root, path), { force: true });
      return true;
    }
    // Renaming would replace a file that its owner has made read-only.
    if (base !== undefined) fs.accessSync(file, fs.constants.W_OK);
    fs.mkdirSync(dirname(file), { recursive: true });
    const draft = join(dirname(file), `.${randomBytes(6).toString("hex")}.tmp`);
    try {
      fs.writeFileSync(draft, bytes, { flag: "wx", flush: true });
      if (base !== undefined) fs.chmodSync(draft, fs.statSync(file).mode);
      // Flushing takes long enough for another program to have saved meanwhile.
      if (!isUnchanged()) return false;
      fs.renameSync(draft, file);
      return true;
    } finally {
      fs.rmSync(draft, { force: true });
    }
  }

  private *paths(inner: string, above: readonly string[]): Generator<string> {
    const folder = fs.realpathSync(join(this.root, inner));
    if (above.includes(folder) || !(folder + sep).startsWith(this.root + sep)) return;
    for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
      const path = inner + entry.name;
      if (isGameFile(path)) yield path;
      else if (!entry.isFile() && !isHidden(`${path}/`)) {
        try {
          yield* this.paths(`${path}/`, [...above, folder]);
        } catch {
          // It is not a folder that can be read, so it holds nothing for the game.
        }
      }
    }
  }

  list(): FolderListing {
    const hashes: typeof this.hashes = new Map();
    const files: [string, string][] = [];
    for (const path of this.paths("", [])) {
      if (files.length === LIMITS.files) throw new RefusedPath(`the folder has over ${LIMITS.files} files`);
      let known = this.hashes.get(path);
      try {
        const { size, mtimeMs, ctimeMs, ino } = fs.statSync(join(this.root, path));
        const stamp = `${size} ${mtimeMs} ${ctimeMs} ${ino}`;
        if (known?.stamp !== stamp) {
          const bytes = this.read(path);
          known = bytes && { stamp, hash: hashOf(bytes) };
        }
      } catch (error) {
        // A file that another program has locked for a moment keeps its last hash.
        if (error instanceof RefusedPath || !fs.existsSync(join(this.root, path))) known = undefined;
      }
      if (known === undefined) continue;
      hashes.set(path, known);
      files.push([path, known.hash]);
    }
    this.hashes = hashes;
    return {
      name: basename(this.root),
      files: Object.fromEntries(files),
      digest: hashOf(JSON.stringify(files.sort())),
    };
  }
}
