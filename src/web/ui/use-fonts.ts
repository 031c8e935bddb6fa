import { useEffect } from "react";
import type { Theme } from "../../lang/table/schema.ts";
import { mediaUrl } from "../game-files.ts";

/** A game's font joins the family that it replaces, and wins as the later one. Letters that it lacks keep the usual font. */
function useFont(family: string, url: string | undefined): void {
  useEffect(() => {
    if (url === undefined) return undefined;
    // For each weight that the table uses, or the usual font would be the closer match.
    const faces = ["400", "600", "700", "800", "900"].map(
      (weight) => new FontFace(family, `url(${JSON.stringify(url)})`, { weight, display: "swap" }),
    );
    for (const face of faces) document.fonts.add(face);
    return () => {
      for (const face of faces) document.fonts.delete(face);
    };
  }, [family, url]);
}

export function useFonts(siteId: string, { fonts }: Theme): void {
  useFont("Cinzel", mediaUrl(siteId, fonts?.display));
  useFont("Inter", mediaUrl(siteId, fonts?.text));
}
