const urls = new WeakMap<Uint8Array, string>();

function svgUrl(bytes: Uint8Array): string {
  return `data:image/svg+xml;base64,${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))}`;
}

/** An SVG may hold a script. Under a data address it has no origin, so it can do nothing even in a tab of its own. */
export function urlOf(path: string, bytes: Uint8Array): string {
  const blob = (): Blob => new Blob([bytes.slice()], { type: "application/octet-stream" });
  const url = urls.get(bytes) ?? (/\.svg$/i.test(path) ? svgUrl(bytes) : URL.createObjectURL(blob()));
  urls.set(bytes, url);
  return url;
}
