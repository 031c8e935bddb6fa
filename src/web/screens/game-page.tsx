import { type ReactNode, useLayoutEffect, useMemo, useState } from "react";
import { useSettings } from "../keeping/settings.tsx";
import { useKeptMatch } from "../keeping/use-kept-match.ts";
import type { LoadedGame } from "../load-page.ts";
import { GameDialog, type GameDialogName } from "../table/dialogs/game-dialog.tsx";
import { createKit, KitContext } from "../table/kit.ts";
import { Table } from "../table/table.tsx";
import { Backdrop } from "../ui/backdrop.tsx";
import { IconsContext } from "../ui/icon.tsx";
import { themeVariables } from "../ui/theme.ts";
import { Ending } from "./ending.tsx";
import { Title } from "./title.tsx";

export function GamePage({ loaded }: { readonly loaded: LoadedGame }): ReactNode {
  const { language } = useSettings();
  const kept = useKeptMatch(loaded.game);
  const [dialog, openDialog] = useState<GameDialogName>();
  const sitting = kept.screen === "table" ? kept.sitting : undefined;
  // A match keeps the rules that it began with, even after the game's files change.
  const { rules } = sitting?.match.game ?? loaded.game;
  const kit = useMemo(() => createKit(loaded.siteId, rules, language), [loaded, rules, language]);

  useLayoutEffect(() => {
    document.title = kit.name;
    // On the root, because dialogs are drawn outside this component's own elements.
    for (const [variable, color] of Object.entries(themeVariables(kit.layout.theme))) {
      document.documentElement.style.setProperty(variable, color ?? null);
    }
  }, [kit]);

  return (
    <KitContext value={kit}>
      <IconsContext value={loaded.icons}>
        <Backdrop siteId={loaded.siteId} theme={kit.layout.theme} />
        {kept.screen === "title" && <Title kept={kept} hasGallery={loaded.hasGallery} openDialog={openDialog} />}
        {sitting !== undefined && (
          <Table key={sitting.id} sitting={sitting} openDialog={openDialog}>
            <Ending sitting={sitting} kept={kept} />
          </Table>
        )}
        {dialog !== undefined && <GameDialog name={dialog} kept={kept} openDialog={openDialog} />}
      </IconsContext>
    </KitContext>
  );
}
