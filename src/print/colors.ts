import { colord, extend } from "colord";
import names from "colord/plugins/names";
import { COLOR_PATTERN } from "../lang/table/color-schema.ts";

extend([names]);

export const WHITE = "#ffffff";
export const BLACK = "#000000";
export const NIGHT = "#0b0912";
export const INK = "#271c14";

/** As six hex digits. Undefined for what is no colour. */
export function toHex(color: string | undefined): string | undefined {
  const parsed = color !== undefined && COLOR_PATTERN.test(color) ? colord(color) : undefined;
  return parsed?.isValid() && parsed.alpha() === 1 ? parsed.toHex() : undefined;
}

/** As CSS's `color-mix(in srgb, first share, second)`. */
export function mix(first: string, share: number, second: string): string {
  const [one, other] = [colord(first).toRgb(), colord(second).toRgb()];
  const blend = (channel: "r" | "g" | "b"): number => one[channel] * share + other[channel] * (1 - share);
  return colord({ r: blend("r"), g: blend("g"), b: blend("b") }).toHex();
}

export function isLight(color: string): boolean {
  return colord(color).brightness() > 0.55;
}
