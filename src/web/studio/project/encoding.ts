import { decodeText } from "../../../lang/read/decode.ts";

const texts = new WeakMap<Uint8Array, string>();

/** With its own line ends, and without a byte order mark. */
export function textOf(bytes: Uint8Array): string {
  const text = texts.get(bytes) ?? decodeText(bytes);
  texts.set(bytes, text);
  return text;
}

export function sameBytes(one: Uint8Array | undefined, other: Uint8Array | undefined): boolean {
  if (one === other) return true;
  if (one === undefined || one.length !== other?.length) return false;
  for (let index = 0; index < one.length; index++) if (one[index] !== other[index]) return false;
  return true;
}
