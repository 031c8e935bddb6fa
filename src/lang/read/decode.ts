/** Windows-1252's bytes 0x80 to 0x9F. Some versions of Node decode them as Latin-1, which has control codes there. */
const WINDOWS_PUNCTUATION = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";

/** The text of a file in UTF-8, UTF-16 or Windows-1252, without its byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  const wide = utf16Order(bytes);
  if (wide !== undefined) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    const marked = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
    const units = new Uint16Array(bytes.subarray(marked ? 3 : 0));
    for (let at = 0; at < units.length; at++)
      units[at] = WINDOWS_PUNCTUATION.charCodeAt((units[at] ?? 0) - 0x80) || (units[at] ?? 0);
    return new TextDecoder("utf-16le", { ignoreBOM: true }).decode(units);
  }
}

export function utf16Order(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  const [first, second, third, fourth] = bytes;
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  // With no mark, UTF-16 shows in the zero half of each plain letter.
  if (first && second === 0 && third && fourth === 0) return "utf-16le";
  return first === 0 && second && third === 0 && fourth ? "utf-16be" : undefined;
}
