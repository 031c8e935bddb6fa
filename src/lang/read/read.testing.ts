import type { Declarations, Snippet, Sources } from "../declarations.ts";
import { formatPlace } from "../problems.ts";
import { readDeclarations } from "./read.ts";

/** A game that is `yaml` plus the two keys that every game needs. Line 1 of `yaml` is line 1 of the file. */
export function gameWith(yaml: string, files: Sources["files"] = {}, library: Sources["library"] = {}): Sources {
  return { files: { "game.yaml": `${yaml}\nformat: 1\nflow: win\n`, ...files }, library };
}

export function messages(sources: Sources): string[] {
  return readDeclarations(sources).problems.map(
    (problem) => `${formatPlace(problem)} ${problem.severity}: ${problem.message}`,
  );
}

/** Throws if the files have any problem at all. */
export function declarationsOf(sources: Sources): Declarations {
  const { declarations, problems } = readDeclarations(sources);
  if (declarations === undefined || problems.length > 0) throw new Error(messages(sources).join("\n"));
  return declarations;
}

export function startsOf(snippet: Snippet | undefined): string[] {
  return snippet?.lines.map(({ line, column }) => `${line}:${column}`) ?? [];
}
