/** One thing. An entity or a definition may also be nothing. */
export type ItemType =
  | { readonly is: "number" }
  | { readonly is: "entity"; readonly kinds: readonly string[] }
  | { readonly is: "definition"; readonly kinds: readonly string[] };

export type Type =
  | ItemType
  | { readonly is: "boolean" }
  | { readonly is: "zone"; readonly zones: readonly string[] }
  | { readonly is: "list"; readonly of: ItemType }
  | { readonly is: "cost" };

/**
 * A variable. `this`, `you`, `source`, `actor` and `it` are variables too.
 * `id` is unique within its routine, and is the name that a save gives it.
 */
export interface Local {
  readonly id: string;
  readonly name: string;
  readonly type: Type;
}

export const NUMBER = { is: "number" } as const;
export const BOOLEAN = { is: "boolean" } as const;

export function entityOf(kinds: readonly string[]): ItemType {
  return { is: "entity", kinds };
}

export function listOf(of: ItemType): Type {
  return { is: "list", of };
}

/** The kinds that a value, or each item of a list, may have. */
export function kindsOf(type: Type): readonly string[] {
  if (type.is === "list") return kindsOf(type.of);
  return type.is === "entity" || type.is === "definition" ? type.kinds : [];
}
