// The lines of a scripted bot, such as `do buy where pile is gold by highest cost of pile`.
import type { Snippet } from "../declarations.ts";
import type { Place, Problem } from "../problems.ts";
import { attempt, Cursor } from "./cursor.ts";
import { parseExpression } from "./expressions.ts";
import type { Vocabulary } from "./patterns.ts";
import { type Line, readLines, type Token } from "./tokens.ts";
import type { Name, Node } from "./tree.ts";

export interface PreferenceNode {
  readonly at: Place;
  readonly wants:
    | { readonly type: "do" | "choose" | "skip"; readonly name: Name }
    | { readonly type: "yes" | "no" }
    | { readonly type: "branch"; readonly index: number };
  readonly where: Node | undefined;
  readonly by: { readonly lowest: boolean; readonly value: Node } | undefined;
}

function parseWanted(cursor: Cursor): PreferenceNode["wants"] {
  const type = cursor.takeOneOf(["do", "choose", "skip", "yes", "no", "branch"]);
  if (type === undefined) throw cursor.unexpected('"do", "choose", "skip", "yes", "no" or "branch"');
  if (type === "yes" || type === "no") return { type };
  if (type !== "branch")
    return { type, name: cursor.name(type === "do" ? "an action" : "the name that a choice binds") };
  if (!/^[1-9]\d*$/.test(cursor.peek().text)) throw cursor.unexpected("the number of a branch, from 1");
  return { type, index: Number(cursor.next().text) - 1 };
}

function parsePreference(cursor: Cursor): PreferenceNode {
  const { at } = cursor;
  const wants = parseWanted(cursor);
  const where = cursor.take("where") ? parseExpression(cursor) : undefined;
  cursor.take(",");
  const end = cursor.takeOneOf(["by highest", "by lowest"]);
  const by = end && { lowest: end === "by lowest", value: parseExpression(cursor) };
  if (!cursor.ended) throw cursor.unexpected('"where", "by highest", "by lowest" or the end of the line');
  return { at, wants, where, by };
}

/** An indented line continues the one above. */
function joined({ tokens, children }: Line): Token[] {
  return children.reduce((all, child) => [...all.slice(0, -1), ...joined(child)], [...tokens]);
}

export function parsePreferences(snippet: Snippet, vocabulary: Vocabulary, problems: Problem[]): PreferenceNode[] {
  return readLines(snippet, problems).flatMap(
    (line) => attempt(problems, () => parsePreference(new Cursor(joined(line), vocabulary))) ?? [],
  );
}
