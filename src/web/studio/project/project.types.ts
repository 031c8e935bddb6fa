import type { Sources } from "../../../lang/declarations.ts";
import type { Problem } from "../../../lang/problems.ts";
import type { Rules } from "../../../lang/rules/rules.ts";
import type { Icons } from "../../../site/site.types.ts";

/** By path in the game's folder. A file's bytes are never changed, only replaced. */
export type Files = ReadonlyMap<string, Uint8Array>;

/** By path. Text is written in the file's own encoding, and undefined removes the file. */
export type Changes = Readonly<Record<string, string | Uint8Array | undefined>>;

export interface CheckedGame {
  readonly sources: Sources;
  readonly rules: Rules;
  /** Those that the game names. */
  readonly icons: Icons;
}

/** A file that was changed both here and elsewhere. The studio shows its own version, and saves nothing until told. */
export interface Clash {
  readonly path: string;
  /** The version that both started from. */
  readonly base: Uint8Array | undefined;
  readonly theirs: Uint8Array | undefined;
}

export interface SheetOutline {
  readonly file: string;
  /** The game's own mapping of its headings. */
  readonly columns: ReadonlyMap<string, string>;
  /** The text of a workbook's tab, which is not a file of its own. */
  readonly tab?: string;
}

/** What game.yaml says that a game is made of. */
export interface Outline {
  readonly sheets: readonly SheetOutline[];
  readonly languages: readonly [string, ...string[]];
  /** The library modules that it uses. */
  readonly modules: readonly string[];
}

export type Saving = "saved" | "saving" | { readonly failed: string };

export interface ProjectState {
  readonly files: Files;
  /** From the latest files that had no error. */
  readonly game: CheckedGame | undefined;
  /** From the latest game.yaml that could be read. */
  readonly outline: Outline;
  /** Of the latest files to be checked. */
  readonly problems: readonly Problem[];
  /** The files have changed since `problems` was found. */
  readonly checking: boolean;
  readonly saving: Saving;
  readonly clashes: readonly Clash[];
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

/** Where a project's files are kept: a folder on disk, or the browser's storage. */
export interface Shelf {
  /** The same on every visit. */
  readonly id: string;
  /** The folder's name. Absent for a project in the browser. */
  readonly folder?: string;
  readonly files: Files;
  /** Writes only if the file is still `base`, and returns whether it did. Undefined is no file. */
  put(path: string, bytes: Uint8Array | undefined, base: Uint8Array | undefined): Promise<boolean>;
  get(path: string): Promise<Uint8Array | undefined>;
  /** Tells which files may have changed, and when the shelf stops or starts answering. */
  watch(onChange: (paths: readonly string[]) => void, onLink: (failure: string | undefined) => void): void;
  /** Keeps what the list of projects shows. */
  describe?(game: CheckedGame): void;
}
