import type { CSSProperties } from "react";
import { COLOR_PATTERN } from "../../lang/table/color-schema.ts";
import type { Theme } from "../../lang/table/schema.ts";

/** A game's colour, if it is one. Anything else would be a way to write CSS. */
export function safeColor(color: string | undefined): string | undefined {
  return color !== undefined && COLOR_PATTERN.test(color) && CSS.supports("color", color) ? color : undefined;
}

/** The theme as CSS variables. Those that it leaves out keep the style sheet's values. */
export function themeVariables(theme: Theme = {}): CSSProperties {
  return {
    "--sky": safeColor(theme.sky),
    "--horizon": safeColor(theme.horizon),
    "--ground": safeColor(theme.ground),
    "--accent": safeColor(theme.accent),
  };
}

/** The theme as the title screen and the gallery show it. */
export function coverOf(theme: Theme): Theme {
  return theme.cover === undefined ? theme : { ...theme, image: theme.cover };
}
