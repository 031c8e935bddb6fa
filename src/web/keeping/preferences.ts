// Small choices, kept in local storage under keys that carry their format's version.
import type * as z from "zod/mini";

export function readPreference<Value>(key: string, schema: z.ZodMiniType<Value>): Value | undefined {
  try {
    return schema.parse(JSON.parse(localStorage.getItem(key) ?? "null"));
  } catch {
    return undefined;
  }
}

export function writePreference(key: string, value: unknown): void {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // The choice still holds for this visit. Saving a match is what tells the player that storage fails.
  }
}
