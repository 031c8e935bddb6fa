// Checks a tree against a schema, and says what is wrong in the author's terms and at the author's place.
import * as z from "zod/mini";
import { errorAt, nearest, type Problem, unknownName } from "../problems.ts";
import { child, isEmpty, pairAt, type Tree, toPlain } from "./tree.ts";
import { COLON_TRAP } from "./yaml/traps.ts";

type Issue = z.core.$ZodIssue;

const MOST_EXPLAINED = 1000;

const TYPE_NAMES: Readonly<Record<string, string>> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  tuple: "a list",
  object: "keys and values",
  record: "keys and values",
};

export function checkShape(tree: Tree, schema: z.core.$ZodType, name: string): Problem[] {
  const result = z.safeParse(schema, toPlain(tree), { error: listKnownKeys });
  return (result.error?.issues ?? [])
    .slice(0, MOST_EXPLAINED)
    .flatMap((issue) => explain(issue, tree, name))
    .slice(0, MOST_EXPLAINED);
}

/** A finished issue no longer knows its schema, so the keys to suggest travel in its message. */
function listKnownKeys(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code !== "unrecognized_keys" || !(issue.inst instanceof z.core.$ZodObject)) return undefined;
  return Object.keys(issue.inst._zod.def.shape).join(" ");
}

function explain(issue: Issue, root: Tree, rootName: string): Problem[] {
  let [tree, name, at] = [root, rootName, root.at];
  for (const step of issue.path) {
    const next = tree.type === "list" ? tree.items[Number(step)] : child(tree, String(step));
    if (next === undefined)
      return [errorAt(at, `"${name}" needs ${tree.type === "list" ? "more items" : `"${String(step)}"`}`)];
    at = pairAt(tree, String(step))?.key.lines[0] ?? next.at;
    if (typeof step === "string") name = step;
    tree = next;
  }
  const say = (message: string): Problem[] => [errorAt(tree.at, message)];
  switch (issue.code) {
    case "unrecognized_keys":
      return issue.keys
        .flatMap((key) => pairAt(tree, key) ?? [])
        .map(({ key }) => errorAt(key.lines[0], unknownKey(key.text, issue.message.split(" "))));
    case "invalid_key":
      return [errorAt(at, badKey(name, issue.issues[0]?.message))];
    case "invalid_union": {
      // The branches that accept this kind of value at all are the ones that the author meant.
      const [meant] = issue.errors.filter((branch) => wanted(branch).length === 0).sort((a, b) => a.length - b.length);
      return (
        meant?.flatMap((inner) => explain(inner, tree, name)) ??
        say(wrongType(name, issue.errors.flatMap(wanted), tree))
      );
    }
    case "invalid_type":
      return say(wrongType(name, [issue.expected], tree));
    case "invalid_value": {
      const options = issue.values.map(String);
      const guess = tree.type === "scalar" ? nearest(tree.snippet.text, options) : undefined;
      return say(
        `"${name}" must be ${either(options)}, not ${describe(tree)}${guess ? `; did you mean "${guess}"?` : ""}`,
      );
    }
    case "too_small":
      return say(
        `"${name}" must ${tree.type === "list" ? `have at least ${issue.minimum} items` : `be at least ${issue.minimum}`}`,
      );
    case "too_big":
      return say(
        `"${name}" must ${tree.type === "list" ? `have at most ${issue.maximum} items` : `be at most ${issue.maximum}`}`,
      );
    default:
      return say(`${describe(tree)} does not fit "${name}": ${issue.message}`);
  }
}

/** The types that a branch of a union asks for, if it refused the value for its type alone. */
function wanted(branch: readonly Issue[]): string[] {
  const [issue] = branch;
  if (issue === undefined || issue.path.length > 0) return [];
  if (issue.code === "invalid_type") return [issue.expected];
  if (issue.code !== "invalid_union") return [];
  const inner = issue.errors.map(wanted);
  return inner.every((types) => types.length > 0) ? inner.flat() : [];
}

function unknownKey(key: string, known: readonly string[]): string {
  const hint = nearest(key, known) === undefined && known.length <= 16 ? `; the keys here are ${known.join(", ")}` : "";
  return unknownName("key", key, known) + hint;
}

function badKey(key: string, cause: string | undefined): string {
  return `unknown key "${key}": ${cause ?? "it is not allowed here"}; if this is text that holds ": " or "{", put it in quotes`;
}

function wrongType(name: string, types: readonly string[], tree: Tree): string {
  const isText = types.includes("string");
  if (isText && tree.type === "map" && tree.pairs.some(({ key }) => key.text.includes(" "))) return COLON_TRAP;
  const quoted = tree.type === "scalar" && typeof tree.value === "string" && /^-?\d+(\.\d+)?$/.test(tree.value);
  if (quoted && (types.includes("number") || types.includes("int"))) return `"${name}" is a number; remove the quotes`;
  const named = types.filter((type) => !isText || (type !== "number" && type !== "boolean"));
  const hint =
    isText && tree.type === "list"
      ? '; put text that starts with "[" in quotes, and write "|" before several lines'
      : "";
  return `"${name}" must be ${either([...new Set(named.map((type) => TYPE_NAMES[type] ?? type))])}, not ${describe(tree)}${hint}`;
}

function describe(tree: Tree): string {
  if (tree.type !== "scalar") return tree.type === "list" ? "a list" : "keys and values";
  if (isEmpty(tree)) return "empty";
  return typeof tree.value === "string" ? `the text "${tree.value.split("\n", 1)[0]}"` : tree.snippet.text;
}

function either(options: readonly string[]): string {
  return options.length < 2 ? options.join("") : `${options.slice(0, -1).join(", ")} or ${options.at(-1)}`;
}
