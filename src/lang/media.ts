// The pictures, fonts and sounds that a game names. They are no part of its rules, so a save does not carry them.
import type { Sources } from "./declarations.ts";
import { facePictures } from "./looks/faces.ts";
import { type Problem, warningAt } from "./problems.ts";
import { isMedia } from "./read/file-types.ts";
import { insideFolder } from "./read/paths.ts";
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

/** A warning where each file is named that the folder lacks. A pattern need not find a picture for every card. */
export function missingMedia(rules: Rules, { files }: Sources, exists: (path: string) => boolean): Problem[] {
  const absent = usedMedia(rules).filter((named) => {
    const path = insideFolder(named);
    return path === undefined || !exists(path);
  });
  return absent.flatMap((named) => {
    const [file, text] = Object.entries(files).find(([, each]) => each.includes(named)) ?? [];
    if (file === undefined || text === undefined) return [];
    const before = text.slice(0, text.indexOf(named)).split(/\r\n?|\n/);
    const place = { file, line: before.length, column: (before.at(-1)?.length ?? 0) + 1 };
    return warningAt(place, `"${named}" is not in the game's folder`);
  });
}
