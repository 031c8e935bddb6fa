// Passing for a person: when they can do nothing else, when they have asked to skip ahead, and without a hand-over.
import { createContext, useEffect, useState } from "react";
import * as z from "zod/mini";
import { forcedPass, windowPass } from "../../../engine/passing.ts";
import type { Action } from "../../../engine/view.types.ts";
import { KEYS } from "../../keeping/keys.ts";
import { readLocal, writeLocal } from "../../keeping/local.ts";
import type { Frame } from "../../match/frame.ts";
import type { Host } from "../../match/host.types.ts";
import { type Speed, useSettings } from "../../settings/settings.tsx";
import { type Kit, useKit } from "../kit.ts";
import { posing, waitingPlays } from "../reading/poses.ts";
import { seatOnTurn } from "../reading/turns.ts";

const stored = z.object({ alwaysStops: z.boolean() });

/** Milliseconds before a pass. They follow only from what everyone sees, never from a hand. */
const PAUSES: Readonly<Record<Speed, number>> = { slow: 500, normal: 250, fast: 100, instant: 0 };
/** How many times longer, when there is another's spell or attack to read. */
const TO_READ = 5;

/** The seats that are skipping ahead. It outlives the table, which starts afresh at each hand-over. */
const skipping = new WeakMap<Host, Set<number>>();

export interface Passing {
  readonly alwaysStops: boolean;
  setAlwaysStops(stops: boolean): void;
  /** Present while a person has a chance to respond, and the table is not about to pass for them. */
  readonly chance?: {
    readonly seat: number;
    /** The screen shows another's view. */
    readonly offScreen: boolean;
    readonly pass: Action;
  };
  /** Another person is asked, and the screen need not change hands for it. */
  readonly keepsScreen: boolean;
  act(action: Action): void;
  skipAhead(): void;
  handOver(): void;
}

export const PassingContext = createContext<Passing | undefined>(undefined);

/** Whether another seat has the top of the stack, or has cards that have stepped forward. */
function isChallenged(kit: Kit, frame: Frame, seat: number): boolean {
  const threats = [...waitingPlays(kit, frame.view).slice(-1), ...posing(kit, frame, "forward")];
  return threats.some(({ controller = 0 }) => frame.entities.get(controller)?.seat !== seat);
}

/** Undefined for a game that has no `table.passing`. `playing` is how long the last move takes to show. */
export function usePassing(host: Host, frame: Frame, playing: number): Passing | undefined {
  const kit = useKit();
  const { speed } = useSettings();
  const [alwaysStops, setAlwaysStops] = useState(() => readLocal(KEYS.passing, stored)?.alwaysStops ?? false);
  const { passing } = kit.rules.about.table;
  const { view } = frame;
  const seat = view.waitingFor ?? -1;
  const isPerson = passing !== undefined && host.people.includes(seat);
  const offScreen = seat !== view.seat;
  const actions = isPerson ? host.actions(seat) : [];
  const pass = windowPass(passing, actions);
  const challenged = isPerson && isChallenged(kit, frame, seat);
  const skips = pass !== undefined && !challenged && skipping.get(host)?.has(seat) === true;
  // A pass straight after an undo would take the undo back.
  const undone = host.paused || (frame.serial > 0 && frame.events.length === 0);
  // Off the screen, a pass that came by itself would tell the person who holds it that there was no response.
  const automatic = skips ? pass : offScreen || alwaysStops || undone ? undefined : forcedPass(passing, actions);

  // biome-ignore lint/correctness/useExhaustiveDependencies: the rest follows from the frame
  useEffect(() => {
    if (!skips) skipping.get(host)?.delete(seat);
    if (automatic === undefined) return undefined;
    const timer = setTimeout(() => host.act(automatic), playing + PAUSES[speed] * (challenged ? TO_READ : 1));
    return () => clearTimeout(timer);
  }, [frame, alwaysStops]);

  if (passing === undefined) return undefined;
  const keepsScreen = offScreen && pass !== undefined && seatOnTurn(view) !== seat;
  const asked = pass !== undefined && automatic === undefined && (keepsScreen || !offScreen);
  return {
    alwaysStops,
    setAlwaysStops(stops: boolean): void {
      writeLocal(KEYS.passing, { alwaysStops: stops });
      setAlwaysStops(stops);
    },
    ...(asked && { chance: { seat, offScreen, pass } }),
    keepsScreen: keepsScreen || (offScreen && skips),
    act: (action) => host.act(action),
    skipAhead(): void {
      skipping.set(host, new Set(skipping.get(host)).add(seat));
      if (pass !== undefined) host.act(pass);
    },
    handOver: () => host.handOver(),
  };
}
