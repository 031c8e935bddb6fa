// The pictures, fonts and sounds that a game names. They are no part of its rules, so a save does not carry them.
import { facePictures } from "./looks/faces.ts";
import { isMedia } from "./read/file-types.ts";
import type { Rules } from "./rules/rules.ts";

function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

/** Their paths as the game spells them, each once. */
export function usedMedia(rules: Rules): string[] {
  // A face's pictures are patterns, which each card fills in.
  const { faces: _, ...layout } = rules.about.table;
  const pictured = [...rules.definitions, ...rules.about.options.flatMap(({ choices }) => choices)];
  const paths = [...stringsIn(layout), ...pictured.flatMap(({ image }) => image ?? []), ...facePictures(rules)];
  return [...new Set(paths.filter(isMedia))].sort();
}
