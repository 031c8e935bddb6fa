import { type ReactNode, useState, useSyncExternalStore } from "react";
import { useKeptMatch } from "../keeping/use-kept-match.ts";
import type { LoadedGame } from "../load-page.ts";
import { useGameApp } from "../offline/use-game-app.ts";
import { ReplayScreen, WatchContext, type Watched } from "../replay/entrance.tsx";
import { useSettings } from "../settings/settings.tsx";
import { GameLook } from "../table/game-look.tsx";
import { musicFor, useMusic } from "../table/sound/use-music.ts";
import { Table } from "../table/table.tsx";
import { Tutorial } from "../tutorial/tutorial.tsx";
import { onDemand } from "../ui/on-demand.tsx";
import { Waiting } from "../ui/waiting.tsx";
import { GameDialog, type GameDialogName } from "./dialogs/game-dialog.tsx";
import { Elsewhere } from "./elsewhere.tsx";
import { Ending } from "./ending.tsx";
import { HandOver } from "./hand-over.tsx";
import { Stranded } from "./stranded.tsx";
import { Title } from "./title.tsx";

const DeckStep = onDemand(async () => (await import("./deck-step.tsx")).DeckStep);

const subscribeToNothing = (): (() => void) => () => undefined;

export function GamePage({ loaded }: { readonly loaded: LoadedGame }): ReactNode {
  const { words } = useSettings();
  const kept = useKeptMatch(loaded.game);
  const [dialog, openDialog] = useState<GameDialogName>();
  const [watched, setWatched] = useState<Watched>();
  const sitting = kept.screen === "table" ? kept.sitting : undefined;
  const subscribe = sitting?.subscribe ?? subscribeToNothing;
  const awaited = useSyncExternalStore(subscribe, () => sitting?.awaited);
  const key = useSyncExternalStore(subscribe, () => sitting?.key);
  // What one person left open, such as their log, is not for the next.
  if ((awaited !== undefined || kept.screen === "elsewhere") && dialog !== undefined) openDialog(undefined);
  // A match keeps the rules that it began with, even after the game's files change.
  const { rules } = sitting?.match.game ?? loaded.game;
  const { siteId, icons, game } = loaded;
  const music = useSyncExternalStore(subscribe, () => musicFor(rules, sitting?.frame.view));
  useMusic(siteId, watched || kept.screen === "elsewhere" || kept.screen === "loading" ? undefined : music);
  useGameApp(loaded, kept);

  function watch(replay: Watched): void {
    openDialog(undefined);
    setWatched(replay);
  }

  // In place of the table, so that no bot moves in the kept match meanwhile.
  if (watched !== undefined)
    return (
      <ReplayScreen {...watched} siteId={siteId} icons={icons} game={game} onClose={() => setWatched(undefined)} />
    );
  return (
    <GameLook siteId={siteId} rules={rules} icons={icons} atTitle={kept.screen === "title"}>
      <WatchContext value={watch}>
        {kept.screen === "title" && (
          <Title
            game={game}
            kept={kept}
            hasGallery={loaded.hasGallery}
            inStudio={loaded.inStudio}
            online={loaded.online}
            openDialog={openDialog}
          />
        )}
        {kept.screen === "decks" && kept.plan && <DeckStep plan={kept.plan} kept={kept} />}
        {kept.screen === "elsewhere" && <Elsewhere onTake={kept.restore} />}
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
          <Table key={key} host={sitting} openDialog={openDialog}>
            <Ending sitting={sitting} kept={kept} />
          </Table>
        )}
        {sitting !== undefined && awaited === undefined && <Tutorial sitting={sitting} />}
        {dialog !== undefined && <GameDialog name={dialog} kept={kept} openDialog={openDialog} />}
        {kept.fetchingWords && <Waiting message={words.loadingWords} />}
      </WatchContext>
    </GameLook>
  );
}
