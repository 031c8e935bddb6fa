import { useLayoutEffect, useMemo } from "react";
import { wordListIn } from "../../engine/words/dictionary.ts";
import { usedMedia } from "../../lang/media.ts";
import { settleParams } from "../../lang/params.ts";
import { gameUrl, mediaUrl } from "../game-files.ts";
import type { KeptMatch } from "../keeping/use-kept-match.ts";
import type { LoadedGame } from "../load-page.ts";
import { useOffline } from "./offline.ts";

/** Makes the page this game's own app: its name and icon when installed, and its files when offline. */
export function useGameApp({ siteId, game }: LoadedGame, { setup, sitting }: KeptMatch): void {
  const [manifest, icon] = [gameUrl(siteId, "manifest.json"), gameUrl(siteId, "icon.svg")];
  useLayoutEffect(() => {
    document.querySelector("link[rel=manifest]")?.setAttribute("href", manifest);
    document.querySelector("link[rel=icon]")?.setAttribute("href", icon);
  }, [manifest, icon]);

  const media = useMemo(() => usedMedia(game.rules).flatMap((path) => mediaUrl(siteId, path) ?? []), [game, siteId]);
  // A word list is megabytes, so only those of the next match and of the one under way.
  const lists = [{ game, options: setup }, sitting?.match].flatMap((match) => {
    const from =
      match && wordListIn(match.game.rules, settleParams(match.game.rules, match.options.params).params)?.from;
    return from && "builtIn" in from ? `words/${from.builtIn}.txt` : [];
  });
  useOffline([gameUrl(siteId, "game.json"), manifest, icon, ...media, ...new Set(lists)]);
}
