// What printing needs from the machine that it runs on. The command and the studio each have their own.

export interface Picture {
  readonly type: "image/png" | "image/jpeg";
  readonly bytes: Uint8Array;
}

/** A picture is scaled down to this many pixels a side: over 300 dpi on a tarot card. */
export const MOST_PIXELS = 1600;

export interface Press {
  /** One of Fontsource's WOFF files, such as `inter-latin-600`. */
  bundledFont(name: string): Promise<Uint8Array>;
  /** Undefined where the game's folder has no such file. */
  file(path: string): Promise<Uint8Array | undefined>;
  /** Rejects what is no picture. */
  decode(bytes: Uint8Array, path: string): Promise<Picture>;
  /** To a PNG, with as many pixels as the SVG says. */
  rasterize(svg: string, dpi: number): Promise<Uint8Array>;
}
