import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { MOST_PIXELS, type Picture, type Press } from "../print/press.ts";
import { bytesInside } from "./read-inside.ts";

async function decode(bytes: Uint8Array): Promise<Picture> {
  const { default: sharp } = await import("sharp");
  const { format, hasAlpha, width, height } = await sharp(bytes).metadata();
  // A drawing has no pixels of its own.
  const density = format === "svg" ? Math.max(1, Math.min(100_000, (72 * MOST_PIXELS) / Math.max(width, height))) : 72;
  const image = sharp(bytes, { density })
    .rotate()
    .resize(MOST_PIXELS, MOST_PIXELS, { fit: "inside", withoutEnlargement: true });
  const isOpaque = !hasAlpha || (await image.clone().stats()).isOpaque;
  return isOpaque
    ? { type: "image/jpeg", bytes: await image.jpeg({ quality: 92, chromaSubsampling: "4:4:4" }).toBuffer() }
    : { type: "image/png", bytes: await image.png().toBuffer() };
}

async function rasterize(svg: string, dpi: number): Promise<Uint8Array> {
  const { default: sharp } = await import("sharp");
  return sharp(Buffer.from(svg), { unlimited: true }).removeAlpha().withDensity(dpi).png().toBuffer();
}

/** Prints the game in this folder. */
export function createPress(folder: string): Press {
  const { resolve } = createRequire(import.meta.url);
  return {
    bundledFont: (name) => readFile(resolve(`@fontsource/${name.split("-")[0]}/files/${name}-normal.woff`)),
    file: async (path) => bytesInside(folder, path),
    decode,
    rasterize,
  };
}
