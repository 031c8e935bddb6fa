import { createHash, randomBytes } from "node:crypto";
import { Refused } from "../online/refused.ts";
import { TOKEN } from "../online/requests.ts";

export const sha256 = (text: string): string => createHash("sha256").update(text).digest("hex");

export const randomMatchId = (): string => randomBytes(12).toString("hex");
export const randomSeed = (): string => randomBytes(16).toString("hex");

/** A player is the hash of their token, which is itself never stored or logged. It is random, so it needs no salt. */
export function playerOf(authorization: string | undefined): string {
  const token = authorization?.replace(/^Bearer /i, "") ?? "";
  if (!TOKEN.test(token))
    throw new Refused("wrongToken", "the Authorization header needs a bearer token of 64 hex digits");
  return sha256(token);
}
