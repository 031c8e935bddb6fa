// A save as text, and the hashes that vouch for it.

import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import { figureOf, LIMITS } from "../../lang/limits.ts";
import { SaveError } from "../errors.ts";
import { SAVE_FORMAT, type Save, saveSchema } from "./format.ts";

/** A list of every fault in a long save could be far larger than the save. */
const FIRST_FAULT_ONLY = { jitless: true, abortEarly: true };

/** SHA-256 of JSON with its keys in order, so that neither their order nor spacing matters. */
export function hashOf(value: unknown): string {
  const inOrder = (_: string, part: unknown): unknown =>
    typeof part === "object" && part !== null && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part;
  return bytesToHex(sha256(JSON.stringify(value, inOrder)));
}

export function writeSave(save: Omit<Save, "format" | "checksum" | "hash">): string {
  const { game, options, ...bulk } = save;
  const head = { format: SAVE_FORMAT, game, options, hash: hashOf(save.snapshot) };
  return JSON.stringify({ ...head, checksum: hashOf({ ...head, ...bulk }), ...bulk });
}

function parseJson(text: string): unknown {
  if (text === "") throw new SaveError("the save is empty");
  if (!text.startsWith("{")) throw new SaveError("this is not a Cardwright save: it does not start as JSON does");
  checkSize(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    const reported = /position (\d+)/.exec(String(error))?.[1];
    const cut =
      reported === undefined ? !text.endsWith("}") || /end of/i.test(String(error)) : Number(reported) >= text.length;
    const lines = text.slice(0, cut ? text.length : Number(reported ?? 0)).split("\n");
    const place = `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
    if (cut) throw new SaveError(`the save is cut short: it stops at ${place}`);
    throw new SaveError(`the save has been altered: its JSON is broken${reported === undefined ? "" : ` at ${place}`}`);
  }
}

/** Parsed JSON can take twenty times the memory of its text, so it is weighed first. */
function checkSize(text: string): void {
  if (text.length > LIMITS.saveCharacters)
    throw new SaveError(`the save is too long: it has over ${figureOf("saveCharacters")} characters`);
  let [values, depth, quoted] = [0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const mark = text[at];
    if (mark === '"') quoted = !quoted;
    else if (quoted) at += Number(mark === "\\");
    else if (mark === "]" || mark === "}") depth--;
    else if (mark === ",") values++;
    else if (mark === "[" || mark === "{") {
      values++;
      if (++depth > LIMITS.saveDepth)
        throw new SaveError(`the save has been altered: it nests more than ${figureOf("saveDepth")} deep`);
    }
  }
  if (values > LIMITS.saveValues)
    throw new SaveError(`the save is too long: it has over ${figureOf("saveValues")} values`);
}

export function readSave(text: string): Save {
  const data = parseJson(text.trim());
  const format = typeof data === "object" && data !== null && "format" in data ? data.format : undefined;
  if (typeof format !== "number") throw new SaveError('this is not a Cardwright save: it has no "format"');
  if (format > SAVE_FORMAT)
    throw new SaveError(
      `the save is from a newer format (${format}); this version of Cardwright reads up to ${SAVE_FORMAT}`,
    );
  const parsed = saveSchema.safeParse(data, FIRST_FAULT_ONLY);
  if (!parsed.success)
    throw new SaveError(`the save has been altered: "${parsed.error.issues[0]?.path.join(".")}" is missing or wrong`);
  const { checksum, ...rest } = parsed.data;
  if (hashOf(rest.snapshot) !== rest.hash)
    throw new SaveError('the save has been altered: its "snapshot" does not match its "hash"');
  if (hashOf(rest) !== checksum)
    throw new SaveError('the save has been altered: its rules, options or actions do not match its "checksum"');
  return parsed.data;
}
