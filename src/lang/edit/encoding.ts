import { decodeText, utf16Order } from "../read/decode.ts";

const MARK = "\uFEFF";

function utf16(text: string, littleEndian: boolean): Uint8Array {
  const view = new DataView(new ArrayBuffer(2 * text.length));
  for (let index = 0; index < text.length; index++) view.setUint16(2 * index, text.charCodeAt(index), littleEndian);
  return new Uint8Array(view.buffer);
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

/** Each letter of Windows-1252 above ASCII, with its byte. The first byte keeps the rest from being read as UTF-8. */
const WINDOWS = new Map(
  Array.from({ length: 128 }, (_, index) => [decodeText(Uint8Array.of(0xe9, 128 + index)).charAt(1), 128 + index]),
);

/** Undefined if the text has a letter that the encoding lacks. */
function windows1252(text: string): Uint8Array | undefined {
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    const byte = code < 128 ? code : WINDOWS.get(text.charAt(index));
    if (byte === undefined) return undefined;
    bytes[index] = byte;
  }
  return decodeText(bytes) === text ? bytes : undefined;
}

/** Text in the encoding of the file that it replaces. Where that cannot hold it, UTF-8 with the mark that Excel needs. */
export function encodeLike(path: string, text: string, old: Uint8Array = new Uint8Array()): Uint8Array {
  const [first, second, third] = old;
  const utf8 = (marked: boolean): Uint8Array => new TextEncoder().encode(marked ? MARK + text : text);
  const wide = utf16Order(old);
  // Without a mark, one of the first two bytes is 0.
  if (wide !== undefined) return utf16(first && second ? MARK + text : text, wide === "utf-16le");
  if (first === 0xef && second === 0xbb && third === 0xbf) return utf8(true);
  if (!isUtf8(old)) return windows1252(text) ?? utf8(true);
  // A plain ASCII sheet has no encoding yet, and Excel would misread its first accent.
  const wasAscii = decodeText(old).length === old.length;
  return utf8(wasAscii && /\.[ct]sv$/i.test(path) && /[^\0-\x7f]/.test(text) && !text.startsWith(MARK));
}
