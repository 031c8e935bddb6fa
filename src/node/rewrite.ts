import { chmodSync, readFileSync, realpathSync, renameSync, statSync, writeFileSync } from "node:fs";
import { decodeText } from "../lang/read/decode.ts";

const BYTE_ORDER_MARK = "\uFEFF";

interface Codec {
  read(bytes: Buffer): string;
  write(text: string): Buffer;
}

const codecOf = (encoding: BufferEncoding): Codec => ({
  read: (bytes) => bytes.toString(encoding),
  write: (text) => Buffer.from(text, encoding),
});

const BIG_ENDIAN: Codec = {
  read: (bytes) => Buffer.from(bytes).swap16().toString("utf16le"),
  write: (text) => Buffer.from(text, "utf16le").swap16(),
};

/** One that gives the same bytes back. Latin-1 does so for any, and keeps the columns of Windows-1252. */
function codecFor(bytes: Buffer): Codec {
  const wide = bytes.length % 2 === 0 && bytes.includes(0);
  if (wide) return bytes[0] === 0xfe || bytes[0] === 0 ? BIG_ENDIAN : codecOf("utf16le");
  return codecOf(Buffer.from(bytes.toString("utf8")).equals(bytes) ? "utf8" : "latin1");
}

/**
 * Changes a file in one step, in the encoding that it has. `edit` may add only ASCII. It throws, and writes nothing,
 * unless the file still reads as `known`.
 */
export function rewriteFile(path: string, known: string, edit: (text: string) => string): void {
  const file = realpathSync(path);
  const bytes = readFileSync(file);
  if (decodeText(bytes) !== known) throw new Error("it has changed since it was read");
  const codec = codecFor(bytes);
  const text = codec.read(bytes);
  const mark = text.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
  const draft = `${file}.${process.pid}.tmp`;
  writeFileSync(draft, codec.write(mark + edit(text.slice(mark.length))), { flag: "wx" });
  chmodSync(draft, statSync(file).mode);
  renameSync(draft, file);
}
