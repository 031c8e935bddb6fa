// The JSON files that the table fetches. A static host can serve them as they are.

import type { About } from "../lang/about.types.ts";
import type { Sources } from "../lang/declarations.ts";
import type { Theme } from "../lang/table/schema.ts";

/** SVG path data on a 512 by 512 grid, by icon name. */
export type Icons = Readonly<Record<string, string>>;

/** `games/<id>/game.json`. A game that does not load has `error`: each mistake with its place. */
export type GameFile = { readonly sources: Sources; readonly icons: Icons } | { readonly error: string };

/** One entry of `games/index.json`, or of the studio's `data/templates.json`. A game whose files cannot be read has no `about`. */
export interface Listing {
  readonly id: string;
  readonly about?: Pick<About, "id" | "name" | "tagline" | "help" | "players"> & { readonly theme: Theme };
  /** The site has the studio at `studio/`, which can copy this game. */
  readonly inStudio?: boolean;
  /** The site is `cardwright serve`, and hosts matches of this game. */
  readonly online?: boolean;
  readonly icons: Icons;
}

/** `games/replay.json`, on a site that lists no game and shows one save. */
export interface ReplayFile {
  readonly save: string;
  readonly icons: Icons;
}

/** The studio's `data/icons/index.json`. The icon at `names[i]` is in `data/icons/<floor(i / perFile)>.json`. */
export interface IconIndex {
  readonly perFile: number;
  readonly names: readonly string[];
}

/** What `cardwright dev` answers at `folder/files`. */
export interface FolderListing {
  readonly name: string;
  /** The SHA-256 of each file, by path. */
  readonly files: Readonly<Record<string, string>>;
  /** Changes whenever `files` does. */
  readonly digest: string;
}
