import { type ReactNode, useLayoutEffect } from "react";
import { Backdrop } from "../../ui/backdrop.tsx";
import { themeVariables } from "../../ui/theme.ts";
import { useFrame } from "../frame-context.ts";
import { useKit } from "../kit.ts";
import { chapterOf } from "../layout/chapters.ts";

/** Lays the theme of the chapter under way over the game's own. */
export function ChapterLook(): ReactNode {
  const kit = useKit();
  const theme = chapterOf(kit, useFrame().view)?.theme;
  useLayoutEffect(() => {
    // Not on the root, which holds the game's own colours for when the table has gone.
    const { style } = document.body;
    const variables = Object.entries(themeVariables(theme));
    for (const [variable, color] of variables) style.setProperty(variable, color ?? null);
    return () => {
      for (const [variable] of variables) style.removeProperty(variable);
    };
  }, [theme]);
  return theme && <Backdrop siteId={kit.siteId} theme={{ ...kit.layout.theme, ...theme }} />;
}
