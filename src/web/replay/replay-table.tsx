import { type ReactNode, useEffect, useMemo, useRef, useState, useSyncExternalStore } from "react";
import { useSettings } from "../keeping/settings.tsx";
import { Board, ZonesAt } from "../table/board.tsx";
import { ChoosingContext, useChoosingState } from "../table/choosing/use-choosing.ts";
import { PileDialog } from "../table/dialogs/pile-dialog.tsx";
import { FrameContext } from "../table/frame-context.ts";
import { Counters } from "../table/header.tsx";
import { InspectContext, type Inspected, Inspector } from "../table/inspector.tsx";
import { useKit } from "../table/kit.ts";
import { UnplayedContext } from "../table/motion/unplayed.ts";
import { usePlayback } from "../table/motion/use-playback.ts";
import { type PlacedZone, piecesOf, placeZones } from "../table/placement.ts";
import { DraftContext, useDraftState } from "../table/scoring/use-draft.ts";
import { Ties } from "../table/widgets/ties.tsx";
import { ToolButton } from "../ui/tool-button.tsx";
import { useKeys } from "../ui/use-keys.ts";
import { Controls } from "./controls.tsx";
import { ReplayDialog, type ReplayDialogName } from "./dialog.tsx";
import type { Reel } from "./reel.ts";
import { useTransport } from "./use-transport.ts";
import { useReplayWords } from "./words.ts";

interface ReplayTableProps {
  readonly reel: Reel;
  readonly onClose: (() => void) | undefined;
}

const DIALOG_KEYS: Readonly<Record<string, ReplayDialogName>> = { L: "log", R: "rules", "?": "menu" };

const ignore = (): undefined => undefined;
const ONLOOKER = { foresee: ignore, actTogether: ignore };

/** A list keeps its arrows, and a button its Space. */
function isForControl({ target, key }: KeyboardEvent): boolean {
  return target instanceof HTMLSelectElement
    ? key.length > 1 || key === " "
    : target instanceof HTMLButtonElement && key === " ";
}

/** The table's own board, with the replay's controls in place of the player's. */
export function ReplayTable({ reel, onClose }: ReplayTableProps): ReactNode {
  const kit = useKit();
  const { words, muted, change } = useSettings();
  const { replay, leave } = useReplayWords();
  const root = useRef<HTMLElement>(null);
  const moment = useSyncExternalStore(reel.subscribe, () => reel.moment);
  const { frame } = moment;
  const zones = useMemo(() => placeZones(kit.layout, frame.view), [kit, frame]);
  const pieces = useMemo(() => piecesOf(zones), [zones]);
  const choosing = useChoosingState({ frame, pieces, hint: undefined, onAct: ignore, onRefuse: ignore });
  const draft = useDraftState(kit, ONLOOKER, frame, zones);
  const playback = usePlayback(reel, frame, root);
  const transport = useTransport(reel, moment, playback.duration);
  const [inspected, setInspected] = useState<Inspected>();
  const [pile, setPile] = useState<PlacedZone>();
  const [dialog, setDialog] = useState<ReplayDialogName>();
  const toggleSound = (): void => change({ muted: !muted });

  function openDialog(name: ReplayDialogName | undefined): void {
    transport.goTo(moment.position);
    setDialog(name);
  }

  function openPile(placed: PlacedZone): void {
    transport.goTo(moment.position);
    setPile(placed);
  }

  useEffect(() => root.current?.focus(), []);
  useEffect(() => reel.subscribe(() => setInspected(undefined)), [reel]);
  useKeys((event) => {
    if (isForControl(event)) return;
    const key = event.key.toUpperCase();
    if (key in DIALOG_KEYS) openDialog(DIALOG_KEYS[key]);
    else if (key === "M") toggleSound();
    else if (!transport.press(key)) return;
    event.preventDefault();
  });

  return (
    <FrameContext value={frame}>
      <ChoosingContext value={choosing}>
        <InspectContext value={setInspected}>
          <UnplayedContext value={playback.unplayed}>
            <main
              className="table replay"
              ref={root}
              tabIndex={-1}
              aria-label={replay}
              style={{ "--settle": `${playback.duration}ms` }}
            >
              <DraftContext value={draft}>
                <div className="header">
                  <h1>{`${kit.name} · ${replay}`}</h1>
                  <Counters namesSeat={false} />
                  <div className="tools">
                    <ZonesAt place="header" zones={zones} onOpen={openPile} />
                    <ToolButton glyph="log" label={words.log} onClick={() => openDialog("log")} />
                    <ToolButton glyph="menu" label={words.menu} onClick={() => openDialog("menu")} />
                    {onClose && <ToolButton glyph="close" label={leave} onClick={onClose} />}
                  </div>
                </div>
                <Board key={frame.view.seat} zones={zones} onOpen={openPile} covered={false} />
              </DraftContext>
              <Ties after={playback.duration} />
              <Controls reel={reel} moment={moment} transport={transport} />
              {inspected && playback.unplayed.length === 0 && <Inspector inspected={inspected} />}
              <div className="effects" aria-hidden="true" inert />
            </main>
            {pile && <PileDialog pile={pile} onClose={() => setPile(undefined)} />}
            {dialog && <ReplayDialog name={dialog} open={openDialog} muted={muted} toggleSound={toggleSound} />}
          </UnplayedContext>
        </InspectContext>
      </ChoosingContext>
    </FrameContext>
  );
}
