import { useEffect, useState } from "react";
import type { Moment, Reel } from "./reel.ts";

export const RATES: readonly number[] = [0.5, 1, 2, 4, 8];

/** Milliseconds in which to read a move, at the usual speed. */
const PAUSE = 1000;
const LEAP = 10;

export interface Transport {
  readonly playing: boolean;
  readonly rate: number;
  setRate(rate: number): void;
  toggle(): void;
  /** Pauses there. */
  goTo(position: number): void;
  /** Does what a key is for. False if it is not one of these. */
  press(key: string): boolean;
}

/** Runs the reel. `animating` is how long the move on the table takes to show. */
export function useTransport(reel: Reel, { position, frame }: Moment, animating: number): Transport {
  const [wantsPlay, setWantsPlay] = useState(false);
  const [rate, setRate] = useState(1);
  const { moves, options } = reel.replay;
  const playing = wantsPlay && position < moves.length;

  useEffect(() => {
    if (!playing) return undefined;
    const timer = setTimeout(() => reel.seek(position + 1), (animating + PAUSE) / rate);
    return () => clearTimeout(timer);
  }, [reel, playing, position, animating, rate]);

  function goTo(wanted: number): void {
    setWantsPlay(false);
    reel.seek(wanted);
  }

  function toggle(): void {
    if (!playing) reel.seek(position === moves.length ? 0 : position + 1);
    setWantsPlay(!playing);
  }

  const shiftRate = (by: number): void => setRate(RATES[RATES.indexOf(rate) + by] ?? rate);
  const keys = new Map([
    [" ", toggle],
    ["K", toggle],
    ["ARROWLEFT", () => goTo(position - 1)],
    ["ARROWRIGHT", () => goTo(position + 1)],
    ["PAGEUP", () => goTo(position - LEAP)],
    ["PAGEDOWN", () => goTo(position + LEAP)],
    ["HOME", () => goTo(0)],
    ["END", () => goTo(moves.length)],
    ["-", () => shiftRate(-1)],
    ["+", () => shiftRate(1)],
    ["=", () => shiftRate(1)],
    ["V", () => reel.viewFrom((frame.view.seat + 1) % options.players)],
  ]);
  function press(key: string): boolean {
    const command = keys.get(key.toUpperCase());
    command?.();
    return command !== undefined;
  }

  return { playing, rate, setRate, toggle, goTo, press };
}
