import { type ReactNode, useLayoutEffect, useMemo, useState, useSyncExternalStore } from "react";
import { useSettings } from "../keeping/settings.tsx";
import { useKeptMatch } from "../keeping/use-kept-match.ts";
import type { LoadedGame } from "../load-page.ts";
import { GameDialog, type GameDialogName } from "../table/dialogs/game-dialog.tsx";
import { createKit, KitContext } from "../table/kit.ts";
import { Table } from "../table/table.tsx";
import { Backdrop } from "../ui/backdrop.tsx";
import { IconsContext } from "../ui/icon.tsx";
import { themeVariables } from "../ui/theme.ts";
import { Waiting } from "../ui/waiting.tsx";
import { DeckStep } from "./deck-step.tsx";
import { Ending } from "./ending.tsx";
import { HandOver } from "./hand-over.tsx";
import { Stranded } from "./stranded.tsx";
import { Title } from "./title.tsx";

const subscribeToNothing = (): (() => void) => () => undefined;

export function GamePage({ loaded }: { readonly loaded: LoadedGame }): ReactNode {
  const { language } = useSettings();
  const kept = useKeptMatch(loaded.game);
  const [dialog, openDialog] = useState<GameDialogName>();
  const sitting = kept.screen === "table" ? kept.sitting : undefined;
  const subscribe = sitting?.subscribe ?? subscribeToNothing;
  const awaited = useSyncExternalStore(subscribe, () => sitting?.awaited);
  const key = useSyncExternalStore(subscribe, () => sitting?.key);
  // What one person left open, such as their log, is not for the next.
  if (awaited !== undefined && dialog !== undefined) openDialog(undefined);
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
        {kept.screen === "decks" && kept.plan && <DeckStep plan={kept.plan} kept={kept} />}
        {kept.screen === "stranded" && <Stranded kept={kept} hasGallery={loaded.hasGallery} />}
        {sitting !== undefined && awaited !== undefined && (
          <HandOver
            seat={awaited}
            missed={sitting.missedBy(awaited)}
            onTake={() => sitting.takeScreen(awaited)}
            onLeave={() => kept.show("title")}
          />
        )}
        {sitting !== undefined && awaited === undefined && (
          <Table key={key} sitting={sitting} openDialog={openDialog}>
            <Ending sitting={sitting} kept={kept} />
          </Table>
        )}
        {dialog !== undefined && <GameDialog name={dialog} kept={kept} openDialog={openDialog} />}
        {kept.fetchingWords && <Waiting message={kit.words.loadingWords} />}
      </IconsContext>
    </KitContext>
  );
}
