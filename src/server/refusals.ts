import type * as z from "zod/mini";
import { Refused } from "../online/refused.ts";
import type { Services } from "./services.ts";

/** Counts and logs an error, and words it for a client. A fault's own message could hold a secret, so it stays here. */
export function refusalFor({ log, metrics }: Services, error: unknown, match?: string): Refused {
  const refused = error instanceof Refused ? error : new Refused("fault", "the server had a fault", { cause: error });
  metrics.refusals.inc({ code: refused.code });
  if (refused.cause === undefined) log.debug({ match, code: refused.code }, refused.message);
  else log.error({ match, code: refused.code, err: refused.cause }, refused.message);
  return refused;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Refused("malformed", "that is not JSON");
  }
}

export function parseWith<Value>(schema: z.ZodMiniType<Value>, data: unknown): Value {
  const parsed = schema.safeParse(data);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const field = issue?.path.join(".");
  if (!field) throw new Refused("malformed", "that is not a JSON object");
  const why = issue?.code === "too_big" ? "too large" : issue?.code === "too_small" ? "too small" : "missing or wrong";
  throw new Refused("malformed", `"${field}" is ${why}`);
}
