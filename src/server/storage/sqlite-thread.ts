// The store on SQLite, on a thread of its own. Each commit waits for the disk, and would stop every room meanwhile.
import { Piscina } from "piscina";
import { describeCause } from "../../node/file-errors.ts";
import type { Refusal } from "../../online/answers.types.ts";
import { Refused } from "../../online/refused.ts";
import { openSqlite } from "./databases.ts";
import { DatabaseStore, type Store } from "./store.ts";

export interface Call {
  readonly method: keyof Store;
  readonly args: readonly unknown[];
}

/** An error loses its class and its fields between threads. */
export type Answer<Result> = { readonly result: Result } | { readonly refusal: Refusal; readonly cause?: string };

let opened: Promise<Store> | undefined;

export default async function answer({ method, args }: Call): Promise<Answer<unknown>> {
  opened ??= openSqlite(Piscina.workerData).then(
    (database) => new DatabaseStore(database),
    (error: unknown) => Promise.reject(new Error(describeCause(error))),
  );
  const store = await opened;
  try {
    return { result: await Reflect.apply(store[method], store, args) };
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return { refusal: error.toJSON(), ...(error.cause !== undefined && { cause: String(error.cause) }) };
  }
}
