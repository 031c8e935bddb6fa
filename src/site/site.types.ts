// The JSON files that the table fetches. A static host can serve them as they are.
import type { About, Sources } from "../lang/declarations.ts";
import type { Theme } from "../lang/read/table-schema.ts";

/** SVG path data on a 512 by 512 grid, by icon name. */
export type Icons = Readonly<Record<string, string>>;

/** `games/<id>/game.json`. A game that does not load has `error`: each mistake with its place. */
export type GameFile = { readonly sources: Sources; readonly icons: Icons } | { readonly error: string };

/** One entry of `games/index.json`. A game whose files cannot be read has no `about`. */
export interface Listing {
  readonly id: string;
  readonly about?: Pick<About, "id" | "name" | "tagline" | "help" | "players"> & { readonly theme: Theme };
  readonly icons: Icons;
}

/** `games/replay.json`, on a site that lists no game and shows one save. */
export interface ReplayFile {
  readonly save: string;
  readonly icons: Icons;
}
