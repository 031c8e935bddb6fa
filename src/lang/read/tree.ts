// What a file holds, whatever its format, with the place of every part.
import type { Snippet } from "../declarations.ts";
import type { Place } from "../problems.ts";

export interface Scalar {
  readonly type: "scalar";
  readonly at: Place;
  readonly snippet: Snippet;
  readonly value: string | number | boolean | null;
  /** YAML made one line of it out of several. */
  readonly joined: boolean;
}

export interface List {
  readonly type: "list";
  readonly at: Place;
  readonly items: readonly Tree[];
}

export interface Pair {
  readonly key: Snippet;
  readonly value: Tree;
}

export interface Mapping {
  readonly type: "map";
  readonly at: Place;
  readonly pairs: readonly Pair[];
}

export type Tree = Scalar | List | Mapping;

export function snippetAt(at: Place, text: string): Snippet {
  return { text, lines: [at] };
}

export function scalarOf(snippet: Snippet): Scalar {
  return { type: "scalar", at: snippet.lines[0], snippet, value: snippet.text, joined: false };
}

export function isEmpty(tree: Tree): boolean {
  return tree.type === "scalar" && (tree.value === null || tree.snippet.text.trim() === "");
}

export function pairsOf(tree: Tree | undefined): readonly Pair[] {
  return tree?.type === "map" ? tree.pairs : [];
}

const LONGEST_SEARCHED = 64;
const indexes = new WeakMap<readonly Pair[], ReadonlyMap<string, Pair>>();

export function pairAt(tree: Tree | undefined, key: string): Pair | undefined {
  const pairs = pairsOf(tree);
  if (pairs.length <= LONGEST_SEARCHED) return pairs.find((pair) => pair.key.text === key);
  const index = indexes.get(pairs) ?? new Map(pairs.toReversed().map((pair) => [pair.key.text, pair]));
  indexes.set(pairs, index);
  return index.get(key);
}

export function child(tree: Tree | undefined, key: string): Tree | undefined {
  return pairAt(tree, key)?.value;
}

/** The items of a list. Anything else is a list of one. */
export function itemsOf(tree: Tree | undefined): readonly Tree[] {
  if (tree === undefined) return [];
  return (tree.type === "list" ? tree.items : [tree]).filter((item) => !isEmpty(item));
}

export function snippetOf(tree: Tree | undefined): Snippet | undefined {
  return tree?.type === "scalar" && !isEmpty(tree) ? tree.snippet : undefined;
}

export function stringOf(tree: Tree | undefined): string | undefined {
  return snippetOf(tree)?.text.trim();
}

export function numberOf(tree: Tree | undefined): number | undefined {
  return tree?.type === "scalar" && typeof tree.value === "number" ? tree.value : undefined;
}

/** The names in a list, or in one scalar that separates them by spaces, commas or semicolons. */
export function namesOf(tree: Tree | undefined): Snippet[] {
  return itemsOf(tree).flatMap((item) => {
    const snippet = snippetOf(item);
    if (snippet === undefined) return [];
    return snippet.text.split("\n").flatMap((line, index) => {
      const start = snippet.lines[index] ?? snippet.lines[0];
      return [...line.matchAll(/[^\s,;]+/g)].map((word) =>
        snippetAt({ ...start, column: start.column + word.index }, word[0]),
      );
    });
  });
}

export function toPlain(tree: Tree): unknown {
  switch (tree.type) {
    case "scalar":
      return tree.value;
    case "list":
      return tree.items.map(toPlain);
    case "map":
      return Object.fromEntries(tree.pairs.map(({ key, value }) => [key.text, toPlain(value)]));
  }
}
