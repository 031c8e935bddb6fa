import { type Context, use } from "react";

/** The value of a context that has no default. */
export function useProvided<Value>(context: Context<Value | undefined>): Value {
  const value = use(context);
  if (value === undefined) throw new Error("A component is drawn outside a context that it needs.");
  return value;
}
