import { type ReactNode, use } from "react";
import { useChoosing } from "../choosing/use-choosing.ts";
import { useGesture } from "../choosing/use-gesture.ts";
import { useFrame } from "../frame-context.ts";
import { InspectContext } from "../inspector.tsx";
import { useKit } from "../kit.ts";
import { describeWhole, sentences } from "../reading/descriptions.ts";
import type { Shown } from "../reading/readings.ts";

interface PieceProps {
  readonly shown: Shown;
  /** Only for a piece in the tray. One on the table is the step of its own entity. */
  readonly stepKey?: string;
  /** In place of its description, for one that has nothing to enlarge. */
  readonly label?: string;
  /** It is dragged to its target, and not aimed there. A tap makes its only move, and a second tap its first. */
  readonly carries?: boolean;
  readonly children: ReactNode;
}

/** Makes a card or a figure something that can be pointed at, read aloud, enlarged, picked and dragged. */
export function Piece({ shown, stepKey, label, carries = false, children }: PieceProps): ReactNode {
  const kit = useKit();
  const { view, keys } = useFrame();
  const choosing = useChoosing();
  const setInspected = use(InspectContext);
  const onTable = stepKey === undefined;
  const key = stepKey ?? `entity:${shown.id}`;
  const state = choosing.stateOf(key);
  const inspect = (element: HTMLElement | undefined): void => setInspected(element && { shown, key, element });
  const verb = choosing.next.find((step) => step.key === key)?.via;
  const via = verb === undefined ? undefined : kit.label("action", verb);
  const gesture = useGesture(key, onTable, inspect, carries);
  const attend = (element: HTMLElement | undefined): void => {
    choosing.point(element && key);
    inspect(element);
  };

  return (
    <button
      type="button"
      className="piece"
      data-key={onTable && shown.id !== undefined ? keys.get(shown.id) : undefined}
      data-step={key}
      data-state={state}
      data-via={via}
      data-hinted={choosing.isHinted(key)}
      data-pointed={choosing.pointed === key}
      aria-label={sentences([label ?? describeWhole(kit, view, shown), via, choosing.whyRefused(key)])}
      aria-disabled={state === "refused"}
      aria-pressed={state === "taken" || undefined}
      onPointerDown={gesture.onPointerDown}
      onPointerEnter={(event) => event.pointerType === "mouse" && event.buttons === 0 && attend(event.currentTarget)}
      onPointerLeave={(event) => event.pointerType === "mouse" && attend(undefined)}
      onFocus={(event) => event.currentTarget.matches(":focus-visible") && attend(event.currentTarget)}
      onBlur={() => attend(undefined)}
      onContextMenu={(event) => event.preventDefault()}
      onClick={(event) => {
        // A click that a key made has no detail, and ends no gesture.
        if (event.detail > 0 && gesture.usedUpClick()) return;
        if (state === "idle" && choosing.after(key) === undefined) inspect(event.currentTarget);
        else if (carries && event.detail > 0) choosing.hasten(key);
        else choosing.take(key);
        // A finger cannot hover, and a card that cannot be played is still worth reading.
        if (state === "refused" && kit.layout.zone("players").widget === "plates") inspect(event.currentTarget);
      }}
    >
      {children}
    </button>
  );
}
