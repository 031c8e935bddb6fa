import { type RefObject, useEffect, useEffectEvent, useLayoutEffect, useMemo, useRef, useState } from "react";
import type { GameEvent } from "../../../engine/view.types.ts";
import type { Frame } from "../../match/frame.ts";
import type { Host } from "../../match/host.types.ts";
import { type Speed, useSettings } from "../../settings/settings.tsx";
import { useKit } from "../kit.ts";
import { soundOf } from "../sound/cues.ts";
import { useSpeaker } from "../sound/use-speaker.ts";
import { showEvent } from "./effects.ts";
import { launchFlights } from "./flights.ts";
import { EMPTY_SCENE, readScene } from "./scene.ts";
import { Stage } from "./stage.ts";
import { timelineOf } from "./timeline.ts";

const STRETCH: Readonly<Record<Speed, number>> = { slow: 1.7, normal: 1, fast: 0.5, instant: 0 };

/** A frame is played once, however often the player leaves the table and comes back. */
const playedFrames = new WeakSet<Frame>();

export interface Playback {
  readonly unplayed: readonly GameEvent[];
  readonly duration: number;
}

/** Shows and sounds the events of each frame, after the frame itself is on the page. The next frame cuts it short. */
export function usePlayback(
  host: Pick<Host, "subscribe">,
  frame: Frame,
  root: RefObject<HTMLElement | null>,
): Playback {
  const kit = useKit();
  const speak = useSpeaker();
  const { speed, reducedMotion } = useSettings();
  const step = reducedMotion ? 0 : kit.layout.pace * STRETCH[speed];
  // biome-ignore lint/correctness/useExhaustiveDependencies: a change of language or speed must not play a frame again
  const timeline = useMemo(() => timelineOf(kit, playedFrames.has(frame) ? [] : frame.events, step), [frame]);
  const [progress, setProgress] = useState({ timeline, played: 0 });
  const before = useRef(EMPTY_SCENE);

  // Listeners are told before React draws the new frame, which is the last chance to see the old one.
  useEffect(
    () =>
      host.subscribe(() => {
        if (root.current !== null) before.current = readScene(root.current);
      }),
    [host, root],
  );

  const sound = useEffectEvent((event: GameEvent): void => speak(soundOf(kit, frame.view.seat, event)));
  const play = useEffectEvent(({ beats }: typeof timeline): (() => void) | undefined => {
    playedFrames.add(frame);
    const layer = root.current?.querySelector(".effects");
    if (step === 0 || !root.current || !layer) {
      for (const { event } of beats) sound(event);
      return undefined;
    }
    const stage = new Stage(layer, step);
    const change = { kit, frame, before: before.current, after: readScene(root.current) };
    const performance = { ...change, stage, floated: new Map(), ghosts: launchFlights(stage, change, beats) };
    // Hundreds of events may share a moment, as when a map is drawn.
    const timers = [...new Set(beats.map(({ at }) => at))].map((moment) =>
      setTimeout(() => {
        for (const { event } of beats.filter(({ at }) => at === moment)) {
          sound(event);
          showEvent(performance, event);
        }
        setProgress({ timeline, played: beats.findLastIndex(({ at }) => at === moment) + 1 });
      }, moment),
    );
    return () => {
      timers.forEach(clearTimeout);
      stage.hurry();
    };
  });
  useLayoutEffect(() => play(timeline), [timeline]);

  const played = progress.timeline === timeline ? progress.played : 0;
  // The numbers that a match starts with are there from the first moment.
  const lagging = timeline.duration === 0 ? [] : timeline.beats.slice(played).map(({ event }) => event);
  return {
    unplayed: frame.serial === 0 ? lagging.filter(({ type }) => type !== "stat") : lagging,
    duration: timeline.duration,
  };
}
