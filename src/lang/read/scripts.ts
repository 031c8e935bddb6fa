// Scripted bots: one file each, in a game's `bots` folder.
import * as z from "zod/mini";
import type { ScriptDeclaration, Sources } from "../declarations.ts";
import { errorAt, type Problem } from "../problems.ts";
import { type Context, Entry } from "./entry.ts";
import { checkFormat } from "./modules.ts";
import { FORMAT } from "./schema.ts";
import { checkShape } from "./shape.ts";
import { snippetAt } from "./tree.ts";
import { readYaml } from "./yaml/yaml.ts";

export const BOTS_FOLDER = "bots";
export const SCRIPT_FILE = /^bots\/([^./][^/]*)\.ya?ml$/i;
const FALLBACKS = ["random", "greedy", "lookahead"] as const;

const scriptSchema = z.strictObject({
  format: z.literal(FORMAT),
  prefer: z.string(),
  otherwise: z.optional(z.enum(FALLBACKS)),
});

function nameFault(id: string, taken: ReadonlySet<string>): string | undefined {
  if (!/^[\p{L}\p{N}_-]+$/u.test(id)) return 'a bot is named after its file, with only letters, digits, "-" and "_"';
  if (id === "search") return 'a script cannot take the place of "search"; name one "playout" to guide it';
  return taken.has(id) ? `there is already a bot named "${id}"` : undefined;
}

export function readScripts({ files }: Sources, context: Context): ScriptDeclaration[] {
  const problems: Problem[] = context.problems;
  const taken = new Set<string>();
  return Object.entries(files).flatMap(([file, text]) => {
    const id = SCRIPT_FILE.exec(file)?.[1];
    const tree = id === undefined ? undefined : checkFormat(file, readYaml(file, text, problems), problems);
    if (id === undefined || tree === undefined) return [];
    const fault = nameFault(id, taken);
    if (fault) problems.push(errorAt(tree.at, fault));
    taken.add(id);
    problems.push(...checkShape(tree, scriptSchema, file).filter(({ message }) => !message.endsWith('needs "format"')));
    const entry = new Entry(id, tree.at, [{ tree, language: "en" }], context);
    const prefer = entry.rule("prefer") ?? snippetAt(tree.at, "");
    return [{ id, at: tree.at, prefer, otherwise: entry.oneOf("otherwise", FALLBACKS) ?? "random" }];
  });
}
