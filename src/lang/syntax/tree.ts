// Rules as written: the parser's output, with names not yet looked up.
import type { Place } from "../problems.ts";
import type { Arithmetic, Arrangement, Comparison } from "../rules/expressions.ts";
import type { Stage } from "../rules/steps.ts";

export interface Name {
  readonly text: string;
  readonly at: Place;
}

export interface CallNode {
  readonly verb: string;
  readonly args: readonly Node[];
  readonly at: Place;
}

export interface PatternNode {
  readonly verb: string;
  readonly filters: ReadonlyMap<string, Node>;
  readonly by?: Node | undefined;
  readonly where?: Node | undefined;
}

/** An expression. */
export type Node = { readonly at: Place } & (
  | { readonly is: "number"; readonly value: number }
  | { readonly is: "name" | "quoted"; readonly text: string }
  | { readonly is: "of"; readonly name: Name; readonly operand: Node }
  | { readonly is: "apply"; readonly name: Name; readonly args: readonly Node[] }
  | { readonly is: "list"; readonly items: readonly Node[] }
  | { readonly is: "range"; readonly from: Node; readonly to: Node }
  | { readonly is: "arithmetic"; readonly operator: Arithmetic; readonly left: Node; readonly right: Node }
  | { readonly is: "compare"; readonly operator: Comparison; readonly left: Node; readonly right: Node }
  | { readonly is: "and" | "or" | "same" | "within"; readonly left: Node; readonly right: Node }
  | { readonly is: "in" | "where" | "except"; readonly left: Node; readonly right: Node }
  | { readonly is: "has"; readonly left: Node; readonly keyword: Name }
  | { readonly is: "not" | "any" | "full" | "count" | "first" | "last"; readonly operand: Node }
  | { readonly is: "conditional"; readonly test: Node; readonly yes: Node; readonly no: Node }
  | { readonly is: "let"; readonly name: Name; readonly value: Node; readonly body: Node }
  | { readonly is: "top" | "bottom" | "item"; readonly count: Node; readonly list: Node }
  | {
      readonly is: "random";
      readonly count: Node | undefined;
      readonly list: Node;
      readonly weight: Node | undefined;
      readonly stream: Name | undefined;
    }
  | {
      readonly is: "arrange";
      readonly how: Arrangement;
      readonly list: Node;
      readonly key: Node;
      readonly count?: Node;
    }
  | { readonly is: "total"; readonly how: "sum" | "highest" | "lowest"; readonly value: Node; readonly list: Node }
  | { readonly is: "tally"; readonly pattern: PatternNode; readonly slot: Name | undefined; readonly scope: Name }
  | { readonly is: "can" | "cost"; readonly call: CallNode }
  | { readonly is: "canPay"; readonly cost: Node }
);

export type NodeOf<Is extends Node["is"]> = Node & { readonly is: Is };

export interface Destination {
  readonly zone: Node;
  readonly position: "top" | "bottom" | "random" | Node;
}

export interface DurationNode {
  readonly scope?: Name;
  readonly next: boolean;
  readonly of?: Node | undefined;
}

export type Block = readonly Statement[];

/** A step, a standing rule, or a line of a card's heading. */
export type Statement = { readonly at: Place } & (
  | { readonly is: "call" | "costs"; readonly call: CallNode }
  | { readonly is: "let"; readonly name: Name; readonly value: Node }
  | {
      readonly is: "change";
      readonly stage: Stage;
      readonly names: readonly Name[];
      readonly of: Node | undefined;
      readonly amount: Node;
    }
  | { readonly is: "if"; readonly test: Node; readonly body: Block; otherwise?: Block }
  | { readonly is: "may" | "try"; readonly body: Block; otherwise?: Block }
  | { readonly is: "repeat" | "while"; readonly operand: Node; readonly body: Block }
  | { readonly is: "as"; readonly operand: Node; readonly body: Block }
  | { readonly is: "each"; readonly name: Name; readonly list: Node; readonly body: Block }
  | { readonly is: "during"; readonly scope: Name; readonly body: Block }
  | { readonly is: "end"; readonly scope: Name }
  | { readonly is: "stop" | "break" | "settle" | "nothing" | "win" | "lose" | "tie" }
  | { readonly is: "move"; readonly subjects: Node; readonly to: Destination }
  | {
      readonly is: "create" | "copy";
      readonly subjects: Node;
      readonly to: Destination;
      readonly name: Name | undefined;
    }
  | { readonly is: "pull"; readonly from: Node; readonly to: Node; readonly name: Name | undefined }
  | {
      readonly is: "remove" | "silence" | "shuffle" | "resolve" | "declare" | "pay" | "needs" | "copyAbilities";
      readonly operand: Node;
    }
  | { readonly is: "transform"; readonly subjects: Node; readonly into: Node }
  | { readonly is: "reveal"; readonly subjects: Node; readonly to: Node | undefined }
  | {
      readonly is: "choose";
      readonly chooser: Node | undefined;
      readonly min: Node;
      readonly max: Node | "all";
      readonly options: Node;
      readonly ordered: boolean;
      readonly spells: boolean;
      readonly blind: boolean;
      readonly evenIfForced: boolean;
      readonly name: Name;
    }
  | { readonly is: "either"; readonly branches: Block[] }
  | { readonly is: "offer"; readonly actions: readonly Name[]; readonly unlessForced: boolean }
  | { readonly is: "lasting"; readonly duration: DurationNode; readonly body: Block }
  | {
      readonly is: "trigger";
      readonly phase: "before" | "instead" | "after";
      readonly pattern: PatternNode;
      readonly once: { readonly scope?: Name } | undefined;
      readonly body: Block;
    }
  | { readonly is: "always"; readonly body: Block }
  | { readonly is: "ability"; readonly body: Block }
  | { readonly is: "whileIn"; readonly zone: Name; readonly body: Block }
  | { readonly is: "forbid"; readonly action: Name; readonly where: Node | undefined }
  | { readonly is: "keyword"; readonly name: Name; readonly amount: number }
  | {
      readonly is: "pick";
      readonly name: Name;
      readonly options: Node;
      readonly optional: boolean;
      readonly target: boolean;
    }
  /** A line that could not be read, with the names that it seems to bind. */
  | { readonly is: "broken"; readonly names: readonly string[] }
);

export type StatementOf<Is extends Statement["is"]> = Statement & { readonly is: Is };
