// The fonts of declared faces, in a browser.
import { own } from "../../../lang/read/source-text.ts";
import { once } from "../../../print/once.ts";
import type { Font } from "../../../print/shapes.ts";
import type { Measure } from "../../../print/text.ts";

export interface PageFonts {
  readonly measure: Measure;
  css(font: Font, size: number): string;
}

const USUAL = { display: "Cinzel, Inter, serif", text: "Inter, sans-serif" };
const USUAL_FONTS = ["700 1px Cinzel", "900 1px Cinzel", "400 1px Inter", "600 1px Inter", "800 1px Inter"];
const MEASURED_AT = 100;

let added = 0;

/** Gives the family's name. A file that cannot be read leaves the usual font to stand in. */
const addFont = once(async (url: string): Promise<string> => {
  added += 1;
  const face = new FontFace(`face${added}`, `url(${JSON.stringify(url)})`, { weight: "100 900" });
  await face.load().then(
    (loaded) => document.fonts.add(loaded),
    () => undefined,
  );
  return face.family;
});

/** `key` is the JSON of the address of each of the theme's fonts, by name. Text is measured only once they are here. */
export const loadPageFonts = once(async (key: string): Promise<PageFonts> => {
  const urls: Record<string, string> = JSON.parse(key);
  const names = Object.entries(urls).map(async ([name, url]) => [name, await addFont(url)] as const);
  await Promise.allSettled(USUAL_FONTS.map((font) => document.fonts.load(font)));
  const families = Object.fromEntries(await Promise.all(names));
  const css = ({ family, weight, italic }: Font, size: number): string => {
    const list = [own(families, family) ?? [], own(USUAL, family) ?? USUAL.text].flat().join(", ");
    // Print has Cinzel's black weight only where it is asked for by name.
    return `${italic ? "italic " : ""}${family === "display" && weight < 900 ? 700 : weight} ${size}px ${list}`;
  };
  const context = document.createElement("canvas").getContext("2d");
  const measure: Measure = (text, font) => {
    if (context === null) return text.length / 2;
    context.font = css(font, MEASURED_AT);
    return context.measureText(text).width / MEASURED_AT;
  };
  return { css, measure };
});
