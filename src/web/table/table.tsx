import { type ReactNode, useMemo, useRef, useState, useSyncExternalStore } from "react";
import type { Action } from "../../engine/view.types.ts";
import { useSettings } from "../keeping/settings.tsx";
import { messageOf } from "../load-page.ts";
import type { Frame } from "../match/frame.ts";
import type { Host } from "../match/host.types.ts";
import { useNotify } from "../ui/notices.tsx";
import { Announcer } from "./announcer.tsx";
import { Board, ZonesAt } from "./board.tsx";
import { Arrow } from "./choosing/arrow.tsx";
import { stepsOf } from "./choosing/routes.ts";
import { stepLabel } from "./choosing/step-label.ts";
import { isOffering, Tray } from "./choosing/tray.tsx";
import { ChoosingContext, useChoosingState } from "./choosing/use-choosing.ts";
import { type Command, useKeyboard } from "./choosing/use-keyboard.ts";
import type { OpenDialog } from "./dialogs/game-dialog.tsx";
import { PileDialog } from "./dialogs/pile-dialog.tsx";
import { FrameContext } from "./frame-context.ts";
import { Header } from "./header.tsx";
import { InspectContext, type Inspected, Inspector } from "./inspector.tsx";
import { useKit } from "./kit.ts";
import { UnplayedContext } from "./motion/unplayed.ts";
import { usePlayback } from "./motion/use-playback.ts";
import { PassingContext, usePassing } from "./passing/use-passing.ts";
import { type PlacedZone, piecesOf, placeZones } from "./placement.ts";
import { Remarks } from "./remarks.tsx";
import { DraftContext, useDraftState } from "./scoring/use-draft.ts";
import { useSpeaker } from "./sound/use-speaker.ts";
import { useOtherSeats } from "./use-other-seats.ts";
import { Ties } from "./widgets/ties.tsx";

interface TableProps {
  readonly sitting: Host;
  readonly openDialog: OpenDialog;
  /** Shown over the board once the match has ended. */
  readonly children: ReactNode;
}

/** State that lasts only as long as the frame in which it was set. */
function useFrameState<Value>(frame: Frame): [Value | undefined, (value: Value) => void] {
  const [state, setState] = useState<{ frame: Frame; value: Value }>();
  return [state?.frame === frame ? state.value : undefined, (value) => setState({ frame, value })];
}

export function Table({ sitting, openDialog, children }: TableProps): ReactNode {
  const kit = useKit();
  const { words, muted, change } = useSettings();
  const notify = useNotify();
  const speak = useSpeaker();
  const root = useRef<HTMLElement>(null);
  const frame = useSyncExternalStore(sitting.subscribe, () => sitting.frame);
  const { view } = frame;
  const zones = useMemo(() => placeZones(kit.layout, view), [kit, view]);
  const pieces = useMemo(() => piecesOf(zones), [zones]);
  const playback = usePlayback(sitting, frame, root);
  const passing = usePassing(sitting, frame, playback.duration);
  const botFailure = useOtherSeats(sitting, frame, playback.duration, passing);

  const [inspected, setInspected] = useState<Inspected>();
  const [hint, setHint] = useFrameState<Action>(frame);
  const [findingHint = false, setFindingHint] = useFrameState<boolean>(frame);
  const [remark, setRemark] = useFrameState<{ text: string; at: number }>(frame);
  const [peeking = false, setPeeking] = useFrameState<boolean>(frame);
  const [openPile, setOpenPile] = useState<PlacedZone>();
  const say = (text: string): void => setRemark({ text, at: performance.now() });
  const refuse = (reason: string): void => {
    speak("buzz");
    say(reason);
  };
  const choosing = useChoosingState({ frame, pieces, hint, onAct: (action) => sitting.act(action), onRefuse: refuse });
  const draft = useDraftState(kit, sitting, frame, zones);

  async function showHint(): Promise<void> {
    if (view.choice === undefined) return;
    setFindingHint(true);
    const found = (): unknown => sitting.frame === frame && setFindingHint(false);
    if (draft.choice) {
      const plan = await sitting.suggestGesture().finally(found);
      if (plan) say(words.hintIs(draft.follow(plan)));
      return;
    }
    const action = await sitting.suggest().finally(found);
    if (action === undefined) return;
    // What is done with a card goes without saying when it can be pointed at.
    const steps = stepsOf(action, pieces).filter(({ type }, index) => type !== "action" || index === 0);
    choosing.cancel();
    setHint(action);
    const labels =
      action.type === "spell" ? [action.word.toUpperCase()] : steps.map((step) => stepLabel(kit, frame, step));
    say(words.hintIs(labels.join(" → ")));
  }

  function run(command: Command | "menu"): void {
    if (command === "hint") showHint().catch((error: unknown) => notify(words.botFailed(messageOf(error))));
    else if (command === "sound") change({ muted: !muted });
    else if (command !== "undo") openDialog(command);
    else if (view.canUndo && view.outcome === undefined) sitting.undo();
    else refuse(words.cannotUndo);
  }
  useKeyboard(root, choosing, run);

  const ended = view.outcome !== undefined;
  return (
    <FrameContext value={frame}>
      <ChoosingContext value={choosing}>
        <InspectContext value={setInspected}>
          <UnplayedContext value={playback.unplayed}>
            <main
              className="table"
              ref={root}
              tabIndex={-1}
              aria-label={words.table}
              data-aiming={choosing.taken.length > 0}
              style={{ "--settle": `${playback.duration}ms` }}
            >
              <DraftContext value={draft}>
                <Header run={run} namesSeat={sitting.people.length > 1} findingHint={findingHint}>
                  <ZonesAt place="header" zones={zones} onOpen={setOpenPile} />
                </Header>
                <PassingContext value={passing}>
                  <Board zones={zones} onOpen={setOpenPile} covered={ended || (isOffering(choosing) && !peeking)} />
                </PassingContext>
              </DraftContext>
              <Ties after={playback.duration} />
              {!draft.choice && <Tray peeking={peeking} onPeek={setPeeking} />}
              {ended && children}
              {botFailure ? (
                <div className="notice" role="alert">
                  <p>{words.botFailed(botFailure.why)}</p>
                  <button type="button" className="button" onClick={botFailure.retry}>
                    {words.tryAgain}
                  </button>
                </div>
              ) : (
                <Remarks sitting={sitting} remark={remark} findingHint={findingHint} />
              )}
              <Arrow />
              {inspected && playback.unplayed.length === 0 && <Inspector inspected={inspected} />}
              <div className="effects" aria-hidden="true" inert />
              <Announcer sitting={sitting} />
            </main>
            {openPile && <PileDialog pile={openPile} onClose={() => setOpenPile(undefined)} />}
          </UnplayedContext>
        </InspectContext>
      </ChoosingContext>
    </FrameContext>
  );
}
