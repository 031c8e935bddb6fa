// Small things, kept in local storage under keys that carry their format's version.
import type * as z from "zod/mini";

/** Undefined if there is none, or if storage fails. */
export function readLocalText(key: string): string | undefined {
  try {
    return localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function readLocal<Value>(key: string, schema: z.ZodMiniType<Value>): Value | undefined {
  try {
    return schema.parse(JSON.parse(readLocalText(key) ?? "null"));
  } catch {
    return undefined;
  }
}

/** Whether it was stored. A choice that was not still holds for this visit. */
export function writeLocal(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** Calls back when another tab changes what is stored under a key. Returns the way to stop. */
export function watchLocal(key: string, onChange: () => void): () => void {
  const hear = (event: StorageEvent): unknown => event.key === key && onChange();
  addEventListener("storage", hear);
  return () => removeEventListener("storage", hear);
}
