/** A run of card text. Anything that shows it treats `text` as text, never as markup. */
export type TextPart =
  | { readonly type: "plain"; readonly text: string }
  /** `trend` compares a live number with the printed one. */
  | { readonly type: "number"; readonly text: string; readonly trend?: "up" | "down" }
  /** A keyword, or a stat, tag or definition that has reminder text. */
  | { readonly type: "term"; readonly text: string; readonly reminder: string };

export type NameGroup = "definition" | "kind" | "stat" | "zone" | "scope" | "tag" | "action";
