import type { Place } from "../problems.ts";
import type { Local, Type } from "./types.ts";

/** A named class of things, as in `goblin in board`. */
export interface Category {
  readonly by: "kind" | "tag" | "keyword" | "definition";
  readonly id: string;
}

export const LINKS = [
  "owner",
  "controller",
  "holder",
  "creator",
  "bringer",
  "original",
  "left",
  "right",
  "next",
  "play",
  "card",
] as const;
export type Link = (typeof LINKS)[number];

export type Arrangement = "sorted" | "distinct" | "grouped" | "largestGroup" | "longestRun" | "weighted";
export type Comparison = "=" | "!=" | "<" | "<=" | ">" | ">=";
export type Arithmetic = "+" | "-" | "*" | "/" | "mod";
export type MathFunction = "min" | "max" | "floor" | "ceil" | "abs";

/** A verb with its arguments, in the order of its slots. A list in a slot means once for each item. */
export interface Call {
  readonly verb: string;
  readonly args: readonly Expression[];
  readonly you: Expression;
  readonly source: Expression;
}

export type Operation =
  | { readonly op: "number"; readonly value: number }
  | { readonly op: "boolean"; readonly value: boolean }
  | { readonly op: "none" }
  | { readonly op: "local"; readonly local: Local }
  | { readonly op: "param"; readonly param: string; readonly you: Expression }
  | { readonly op: "value"; readonly value: string; readonly args: readonly Expression[]; readonly you: Expression }
  | { readonly op: "let"; readonly local: Local; readonly value: Expression; readonly body: Expression }
  | { readonly op: "table" }
  /** The player whose turn it is. */
  | { readonly op: "active" }
  /** Of an entity, or as printed on a definition. */
  | { readonly op: "stat"; readonly stat: string; readonly of: Expression }
  | { readonly op: "link"; readonly link: Link; readonly of: Expression }
  /** From 1, at the bottom or the left. A player's is its seat. */
  | { readonly op: "position"; readonly of: Expression }
  | { readonly op: "definition"; readonly definition: string }
  | { readonly op: "definitionOf"; readonly of: Expression }
  /** A definition's upgraded form, or nothing. */
  | { readonly op: "upgrade"; readonly of: Expression }
  | { readonly op: "zone"; readonly zone: string; readonly of: Expression }
  | { readonly op: "zoneOf"; readonly of: Expression }
  /** The definitions of a category or of a table of weights. */
  | { readonly op: "pool"; readonly definitions: readonly string[]; readonly category?: Category }
  | { readonly op: "weight"; readonly weights: string; readonly of: Expression }
  | { readonly op: "contents"; readonly zone: Expression }
  /** The contents of one zone of each of several holders. */
  | { readonly op: "gather"; readonly zone: string; readonly holders: Expression }
  /** Single things and lists, joined. */
  | { readonly op: "list"; readonly items: readonly Expression[] }
  | { readonly op: "range"; readonly from: Expression; readonly to: Expression }
  | { readonly op: "neighbours"; readonly of: Expression }
  | { readonly op: "opponents"; readonly of: Expression }
  | { readonly op: "filter"; readonly list: Expression; readonly item: Local; readonly test: Expression }
  /** Counted from that end, so `top 3` starts with the topmost. */
  | { readonly op: "slice"; readonly end: "top" | "bottom"; readonly count: Expression; readonly list: Expression }
  | { readonly op: "item"; readonly index: Expression | "first" | "last"; readonly list: Expression }
  | { readonly op: "random"; readonly count: Expression; readonly list: Expression; readonly stream: string }
  /** `count` is the least size of a `grouped`, or how many a `weighted` draws from `stream`. */
  | {
      readonly op: "arrange";
      readonly how: Arrangement;
      readonly list: Expression;
      readonly item: Local;
      readonly key: Expression;
      readonly count?: Expression;
      readonly stream?: string;
    }
  | { readonly op: "count"; readonly list: Expression }
  | { readonly op: "any"; readonly list: Expression }
  | {
      readonly op: "total";
      readonly how: "sum" | "highest" | "lowest";
      readonly list: Expression;
      readonly item: Local;
      readonly value: Expression;
    }
  /** What happened in the current scope: an entry of `Rules.tallies`, for one actor or for all. */
  | { readonly op: "tally"; readonly tally: string; readonly by?: Expression }
  | { readonly op: "scopeCount"; readonly scope: string }
  | { readonly op: "arithmetic"; readonly operator: Arithmetic; readonly left: Expression; readonly right: Expression }
  | { readonly op: "math"; readonly name: MathFunction; readonly args: readonly Expression[] }
  | { readonly op: "compare"; readonly operator: Comparison; readonly left: Expression; readonly right: Expression }
  | { readonly op: "logic"; readonly operator: "and" | "or"; readonly left: Expression; readonly right: Expression }
  | { readonly op: "not"; readonly operand: Expression }
  | { readonly op: "conditional"; readonly test: Expression; readonly yes: Expression; readonly no: Expression }
  | { readonly op: "matches"; readonly subject: Expression; readonly category: Category }
  | { readonly op: "within"; readonly subject: Expression; readonly list: Expression }
  | { readonly op: "full"; readonly zone: Expression }
  /** Whether a verb's needs are met. */
  | { readonly op: "can"; readonly call: Call }
  | { readonly op: "canPay"; readonly cost: Expression; readonly you: Expression }
  /** A verb kept for later, as an argument. `routine` makes the call, from `captures`. */
  | {
      readonly op: "cost";
      readonly call: Call;
      readonly routine: string;
      readonly captures: readonly Local[];
      readonly source: Expression;
    };

export type Expression = Operation & { readonly type: Type; readonly at: Place };
export type ExpressionOf<Op extends Operation["op"]> = Extract<Expression, { readonly op: Op }>;
