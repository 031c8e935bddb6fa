// What sort of text an editor holds, and which part of it an offset is in.
import { type EditorState, Facet } from "@codemirror/state";
import type { Glossary } from "./glossary.ts";
import type { useCodeWords } from "./words.ts";
import { type Part, yamlParts } from "./yaml-parts.ts";

export type Dialect =
  /** `under` is where the file stands in game.yaml's schema. Without it, the schema says nothing of this file. */
  | { readonly type: "yaml"; readonly under?: readonly string[] }
  /** All of the text is the value of one column. */
  | { readonly type: "cell"; readonly column: string };

export interface Assistance {
  readonly dialect: Dialect;
  readonly glossary: Glossary;
  readonly words: ReturnType<typeof useCodeWords>;
}

export const assistance = Facet.define<Assistance, Assistance | undefined>({ combine: ([first]) => first });

export function partsOfLines({ doc }: EditorState, dialect: Dialect, first: number, last: number): Part[][] {
  if (dialect.type === "yaml") return yamlParts(doc, first, last);
  return Array.from({ length: last - first + 1 }, (_, index) => [
    { from: 0, to: doc.line(first + index).length, type: "value", path: [dialect.column] },
  ]);
}

/** The part at an offset, and its text before that offset. */
export function partAt(
  state: EditorState,
  dialect: Dialect,
  offset: number,
): { part: Part | undefined; before: string } {
  const line = state.doc.lineAt(offset);
  const column = offset - line.from;
  const part = partsOfLines(state, dialect, line.number, line.number)[0]?.find(
    ({ from, to }) => from <= column && column <= to,
  );
  return { part, before: line.text.slice(part?.from, column).replace(/^["']/, "") };
}
