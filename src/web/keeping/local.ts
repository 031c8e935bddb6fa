// Small things, kept in local storage as JSON, under the keys of keys.ts.
import * as z from "zod/mini";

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

/** Changes some fields of an object. The rest stay, those that a later release has added included. */
export function amendLocal(key: string, change: object): boolean {
  return writeLocal(key, { ...readLocal(key, z.record(z.string(), z.unknown())), ...change });
}

export function removeLocal(key: string): void {
  try {
    localStorage.removeItem(key);
  } catch {
    // Where storage fails, nothing was kept.
  }
}

/** Calls back when another tab changes what is stored under a key. Returns the way to stop. */
export function watchLocal(key: string, onChange: () => void): () => void {
  const hear = (event: StorageEvent): unknown => event.key === key && onChange();
  addEventListener("storage", hear);
  return () => removeEventListener("storage", hear);
}
