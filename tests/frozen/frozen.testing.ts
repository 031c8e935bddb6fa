// What `scripts/freeze.ts` notes beside the things that it freezes.
import { readdirSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import type { LeanEntity } from "../../src/engine/lean.ts";
import { packagePath } from "../../src/node/index.ts";
import type { Player } from "../../src/server/player.testing.ts";

export interface FrozenSave {
  readonly id: string;
  readonly hash: string;
  readonly seat: number;
  readonly options: number;
  readonly log: number;
}

export interface FrozenDatabase {
  readonly now: number;
  readonly waiting: string;
  readonly playing: string;
  readonly ended: string;
  readonly seats: readonly { readonly token: string; readonly sees: string }[];
}

export const FROZEN: readonly string[] = readdirSync(packagePath("tests", "frozen")).filter((name) =>
  /^\d+$/.test(name),
);

export function thaw(...path: string[]): Buffer {
  const bytes = readFileSync(packagePath("tests", "frozen", ...path));
  return path.at(-1)?.endsWith(".gz") ? gunzipSync(bytes) : bytes;
}

function outline({ definition = "?", zones = {} }: LeanEntity): string {
  const held = Object.entries(zones).filter(([, { entities }]) => entities.length > 0);
  return definition + held.map(([id, { entities }]) => `[${id}: ${entities.map(outline).join(" ")}]`).join("");
}

/** Leaves out what a later version may add to a view. */
export function seenBy({ frame, actions }: Player): string {
  return `move ${frame?.at}, ${actions.length} options, ${frame && outline(frame.view.table)}`;
}
