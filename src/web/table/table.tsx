import { type ReactNode, useState, useSyncExternalStore } from "react";
import type { Action } from "../../engine/view.types.ts";
import type { Frame } from "../match/frame.ts";
import type { Host } from "../match/host.types.ts";
import { messageOf } from "../message-of.ts";
import { useSettings } from "../settings/settings.tsx";
import { useNotify } from "../ui/notices.tsx";
import { Announcer } from "./announcer.tsx";
import { ZonesAt } from "./board.tsx";
import { Arrow } from "./choosing/arrow.tsx";
import { stepsOf } from "./choosing/routes.ts";
import { stepLabel } from "./choosing/step-label.ts";
import { isOffering, Tray } from "./choosing/tray.tsx";
import { useChoosingState } from "./choosing/use-choosing.ts";
import { type Command, useKeyboard } from "./choosing/use-keyboard.ts";
import { Header } from "./header.tsx";
import { useKit } from "./kit.ts";
import { PassingContext, usePassing } from "./passing/use-passing.ts";
import { Remarks } from "./remarks.tsx";
import { Shell, useShell } from "./shell.tsx";
import { useSpeaker } from "./sound/use-speaker.ts";
import { useOtherSeats } from "./use-other-seats.ts";

/** The dialogs that the table asks for. Each is also the key of its title among the table's words. */
export type TableDialogName = "menu" | "rules" | "log" | "shortcuts";

interface TableProps {
  readonly host: Host;
  openDialog(name: TableDialogName): void;
  /** In the header, in place of the hint. */
  readonly tools?: ReactNode;
  /** Shown over the board once the match has ended. */
  readonly children: ReactNode;
}

/** State that lasts only as long as the frame in which it was set. */
function useFrameState<Value>(frame: Frame): [Value | undefined, (value: Value) => void] {
  const [state, setState] = useState<{ frame: Frame; value: Value }>();
  return [state?.frame === frame ? state.value : undefined, (value) => setState({ frame, value })];
}

export function Table({ host, openDialog, tools, children }: TableProps): ReactNode {
  const kit = useKit();
  const { words, muted, change } = useSettings();
  const notify = useNotify();
  const speak = useSpeaker();
  const frame = useSyncExternalStore(host.subscribe, () => host.frame);
  const { view } = frame;
  const shell = useShell(host, frame);
  const { root, zones, pieces, playback, picker } = shell;
  const passing = usePassing(host, frame, playback.duration);
  const botFailure = useOtherSeats(host, frame, playback.duration, passing);

  const [hint, setHint] = useFrameState<Action>(frame);
  const [findingHint = false, setFindingHint] = useFrameState<boolean>(frame);
  const [remark, setRemark] = useFrameState<{ text: string; at: number }>(frame);
  const [peeking = false, setPeeking] = useFrameState<boolean>(frame);
  const say = (text: string): void => setRemark({ text, at: performance.now() });
  const refuse = (reason: string): void => {
    speak("buzz");
    say(reason);
  };
  const choosing = useChoosingState({ frame, pieces, hint, onAct: (action) => host.act(action), onRefuse: refuse });

  async function showHint(): Promise<void> {
    if (view.choice === undefined || host.remote || kit.rules.about.table.manual) return;
    setFindingHint(true);
    const found = (): unknown => host.frame === frame && setFindingHint(false);
    if (picker.choice) {
      const plan = await host.suggestGesture().finally(found);
      if (plan) say(words.hintIs(picker.follow(plan)));
      return;
    }
    const action = await host.suggest().finally(found);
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
    else if (view.canUndo && view.outcome === undefined) host.undo();
    else refuse(words.cannotUndo);
  }
  useKeyboard(root, choosing, run);

  const ended = view.outcome !== undefined;
  return (
    <PassingContext value={host.spectating ? undefined : passing}>
      <Shell
        state={shell}
        choosing={choosing}
        label={words.table}
        covered={ended || (isOffering(choosing) && !peeking)}
        header={
          <Header run={run} namesSeat={host.people.length > 1} findingHint={findingHint} tools={tools}>
            <ZonesAt place="header" zones={zones} onOpen={shell.openPile} />
          </Header>
        }
      >
        {!picker.choice && <Tray onScreen={shell.onScreen} peeking={peeking} onPeek={setPeeking} />}
        {ended && children}
        {botFailure ? (
          <div className="notice" role="alert">
            <p>{words.botFailed(botFailure.why)}</p>
            <button type="button" className="button" onClick={botFailure.retry}>
              {words.tryAgain}
            </button>
          </div>
        ) : (
          <Remarks host={host} remark={remark} findingHint={findingHint} still={playback.duration === 0} />
        )}
        <Arrow />
        <Announcer host={host} />
      </Shell>
    </PassingContext>
  );
}
