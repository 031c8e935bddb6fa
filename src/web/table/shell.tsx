// What playing a match and watching a replay share: the board, all that it reads, and what lies over it.
import { type ReactNode, type RefObject, use, useMemo, useRef, useState } from "react";
import type { Frame } from "../match/frame.ts";
import type { Host } from "../match/host.types.ts";
import { Board } from "./board.tsx";
import { type Choosing, ChoosingContext } from "./choosing/use-choosing.ts";
import { PileDialog } from "./dialogs/pile-dialog.tsx";
import { FrameContext } from "./frame-context.ts";
import { InspectContext, type Inspected, Inspector } from "./inspector.tsx";
import { useKit } from "./kit.ts";
import { type PlacedZone, piecesOf, placeZones } from "./layout/placement.ts";
import { hasRunBar, screenOf } from "./layout/screen.ts";
import { UnplayedContext } from "./motion/unplayed.ts";
import { type Playback, usePlayback } from "./motion/use-playback.ts";
import { PickerContext, type PickerState, usePickerState } from "./scoring/use-picker.ts";
import { WidgetContext } from "./widget-context.ts";
import { Ties } from "./widgets/ties.tsx";

interface ShellState {
  readonly root: RefObject<HTMLElement | null>;
  readonly frame: Frame;
  readonly zones: readonly PlacedZone[];
  readonly pieces: ReadonlySet<number>;
  /** A map or a scope's screen has the board's place. */
  readonly onScreen: boolean;
  readonly playback: Playback;
  readonly picker: PickerState;
  readonly pile: PlacedZone | undefined;
  readonly inspected: Inspected | undefined;
  /** Undefined closes the one that is open. */
  openPile(pile: PlacedZone | undefined): void;
  inspect(inspected: Inspected | undefined): void;
}

export function useShell(source: Pick<Host, "subscribe" | "foresee" | "actTogether">, frame: Frame): ShellState {
  const kit = useKit();
  const root = useRef<HTMLElement>(null);
  const zones = useMemo(() => placeZones(kit.layout, frame.view), [kit, frame]);
  const pieces = useMemo(() => piecesOf(zones), [zones]);
  const playback = usePlayback(source, frame, root);
  const picker = usePickerState(kit, source, frame, zones);
  const [pile, openPile] = useState<PlacedZone>();
  const [inspected, inspect] = useState<Inspected>();
  const onScreen = screenOf(kit, frame, zones) !== undefined;
  return { root, frame, zones, pieces, onScreen, playback, picker, pile, openPile, inspected, inspect };
}

interface ShellProps {
  readonly state: ShellState;
  readonly choosing: Choosing;
  readonly label: string;
  readonly className?: string;
  readonly header: ReactNode;
  /** Takes the board out of reach while something lies over it. */
  readonly covered?: boolean;
  /** Laid over the board. */
  readonly children: ReactNode;
}

export function Shell({ state, choosing, label, className, header, covered = false, children }: ShellProps): ReactNode {
  const { root, frame, zones, onScreen, playback, picker, pile, openPile, inspected, inspect } = state;
  const { rules } = useKit();
  const { ChapterLook, RunBar, Screens } = use(WidgetContext);
  return (
    <FrameContext value={frame}>
      <ChoosingContext value={choosing}>
        <InspectContext value={inspect}>
          <UnplayedContext value={playback.unplayed}>
            <PickerContext value={picker}>
              <main
                className={className === undefined ? "table" : `table ${className}`}
                ref={root}
                tabIndex={-1}
                aria-label={label}
                data-aiming={choosing.taken.length > 0}
                style={{ "--settle": `${playback.duration}ms` }}
              >
                {ChapterLook && <ChapterLook />}
                {header}
                {RunBar && hasRunBar(rules) && <RunBar zones={zones} onOpen={openPile} />}
                <Board key={frame.view.seat} zones={zones} onOpen={openPile} covered={covered || onScreen} />
                {Screens && <Screens zones={zones} onOpen={openPile} covered={covered} />}
                <Ties after={playback.duration} />
                {children}
                {inspected && playback.unplayed.length === 0 && <Inspector inspected={inspected} />}
                <div className="effects" aria-hidden="true" inert />
              </main>
              {pile && <PileDialog pile={pile} onClose={() => openPile(undefined)} />}
            </PickerContext>
          </UnplayedContext>
        </InspectContext>
      </ChoosingContext>
    </FrameContext>
  );
}
