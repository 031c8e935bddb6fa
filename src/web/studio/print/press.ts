import { MOST_PIXELS, type Picture, type Press } from "../../../print/press.ts";
import type { Files } from "../project/project.types.ts";

const FONT_URLS = import.meta.glob<string>(
  [
    "../../../../node_modules/@fontsource/inter/files/inter-{latin,latin-ext,cyrillic,greek}-{400,600,800}-normal.woff",
    "../../../../node_modules/@fontsource/cinzel/files/cinzel-{latin,latin-ext}-{700,900}-normal.woff",
  ],
  { query: "?url", import: "default", eager: true, exhaustive: true },
);

async function bundledFont(name: string): Promise<Uint8Array> {
  const [, url = name] = Object.entries(FONT_URLS).find(([path]) => path.endsWith(`/${name}-normal.woff`)) ?? [];
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status} ${response.statusText}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** `scale` is given the picture's longer side. */
async function paint(
  blob: Blob,
  scale: (side: number) => number,
  alpha: boolean,
): Promise<OffscreenCanvasRenderingContext2D> {
  const image = new Image();
  image.src = URL.createObjectURL(blob);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const factor = scale(Math.max(image.naturalWidth, image.naturalHeight));
  const [width = 1, height = 1] = [image.naturalWidth, image.naturalHeight].map((side) =>
    Math.max(1, Math.round(side * factor)),
  );
  const context = new OffscreenCanvas(width, height).getContext("2d", { alpha, willReadFrequently: true });
  if (context === null) throw new Error("the browser cannot draw a picture of this size");
  context.drawImage(image, 0, 0, width, height);
  return context;
}

async function encode({ canvas }: OffscreenCanvasRenderingContext2D, type: Picture["type"]): Promise<Uint8Array> {
  return new Uint8Array(await (await canvas.convertToBlob({ type, quality: 0.92 })).arrayBuffer());
}

async function decodeAnew(bytes: Uint8Array, path: string): Promise<Picture> {
  const isDrawing = /\.svg$/i.test(path);
  const blob = new Blob([bytes.slice()], { type: isDrawing ? "image/svg+xml" : "" });
  const context = await paint(blob, (side) => Math.min(isDrawing ? MOST_PIXELS : 1, MOST_PIXELS / side), true);
  const { data } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  let isOpaque = true;
  for (let alpha = 3; alpha < data.length && isOpaque; alpha += 4) isOpaque = data[alpha] === 255;
  const type = isOpaque ? "image/jpeg" : "image/png";
  return { type, bytes: await encode(context, type) };
}

/** An edit to a card leaves the game's pictures as they were. */
const decoded = new WeakMap<Uint8Array, Promise<Picture>>();

export function createPress(files: Files): Press {
  return {
    bundledFont,
    file: async (path) => files.get(path),
    decode(bytes, path): Promise<Picture> {
      const picture = decoded.get(bytes) ?? decodeAnew(bytes, path);
      decoded.set(bytes, picture);
      return picture;
    },
    rasterize: async (svg) =>
      encode(await paint(new Blob([svg], { type: "image/svg+xml" }), () => 1, false), "image/png"),
  };
}
