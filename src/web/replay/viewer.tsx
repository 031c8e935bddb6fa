import { type ReactNode, useEffect, useState } from "react";
import type { CompiledGame } from "../../engine/api.types.ts";
import { openReplay } from "../../engine/saves/replay.ts";
import { WordListError } from "../../publish/word-lists.ts";
import type { Icons } from "../../site/site.types.ts";
import { withWordList } from "../match/word-lists.ts";
import { messageOf } from "../message-of.ts";
import { useWords } from "../settings/settings.tsx";
import { GameLook } from "../table/game-look.tsx";
import { Waiting } from "../ui/waiting.tsx";
import { Reel } from "./reel.ts";
import { ReplayTable } from "./replay-table.tsx";
import { useReplayWords } from "./words.ts";
import "./replay.css";

export interface ViewerProps {
  readonly save: string;
  /** The seat whose view is shown first. */
  readonly seat?: number | undefined;
  readonly siteId: string;
  readonly icons: Icons;
  /** The game of the page, where there is one. The icons are its own, so a save of another is refused. */
  readonly game?: CompiledGame;
  /** Absent where there is nothing to go back to. */
  readonly onClose?: (() => void) | undefined;
}

type Opening = { readonly reel: Reel } | { readonly error: unknown } | "replaying" | "fetchingWords";

function Failure({ message, children }: { readonly message: string; readonly children: ReactNode }): ReactNode {
  return (
    <main className="load-error">
      <h1>{useReplayWords().cannotPlay}</h1>
      <pre role="alert">{message}</pre>
      <div className="button-row">{children}</div>
    </main>
  );
}

/** Shows a save move by move. It has a match of its own, and stores nothing. */
export function Viewer({ save, seat = 0, siteId, icons, game, onClose }: ViewerProps): ReactNode {
  const words = useWords();
  const { leave } = useReplayWords();
  const [opening, setOpening] = useState<Opening>("replaying");
  const [attempt, setAttempt] = useState(0);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new attempt opens the same save again
  useEffect(() => {
    setOpening("replaying");
    withWordList(
      () => new Reel(openReplay(save, game), seat),
      () => setOpening("fetchingWords"),
    ).then(
      (reel) => setOpening({ reel }),
      (error: unknown) => setOpening({ error }),
    );
  }, [save, game, seat, attempt]);

  if (typeof opening === "string")
    return <Waiting message={opening === "replaying" ? words.loading : words.loadingWords} />;
  const back = onClose && (
    <button type="button" className="button" onClick={onClose}>
      {leave}
    </button>
  );
  if ("error" in opening) {
    const why = messageOf(opening.error);
    if (!(opening.error instanceof WordListError)) return <Failure message={why}>{back}</Failure>;
    return (
      <Failure message={words.noWordList(why)}>
        <button type="button" className="button primary" onClick={() => setAttempt(attempt + 1)}>
          {words.tryAgain}
        </button>
        {back}
      </Failure>
    );
  }
  const { id, rules } = opening.reel.replay.game;
  if (game !== undefined && id !== game.id) return <Failure message={words.otherGame(id)}>{back}</Failure>;
  return (
    <GameLook siteId={siteId} rules={rules} icons={icons}>
      <ReplayTable reel={opening.reel} onClose={onClose} />
    </GameLook>
  );
}
