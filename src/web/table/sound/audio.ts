// The page's audio device. A browser opens it only once the player has touched the page, so this is loaded late.
import { ZZFX } from "zzfx";
import type { Music } from "../../../lang/table/sound-schema.ts";

export { zzfx } from "zzfx";

const context = ZZFX.audioContext;
const FADE_SECONDS = 0.4;

document.addEventListener("visibilitychange", () => (document.hidden ? context.suspend() : context.resume()));

async function decode(url: string): Promise<AudioBuffer> {
  return context.decodeAudioData(await (await fetch(url)).arrayBuffer());
}

/** Cues are short and often heard, so they are kept. A piece of music is tens of megabytes once decoded. */
const cues = new Map<string, Promise<AudioBuffer>>();

function sound(buffer: AudioBuffer, gain: GainNode, loop: boolean): AudioBufferSourceNode {
  const source = new AudioBufferSourceNode(context, { buffer, loop });
  source.connect(gain).connect(context.destination);
  source.start();
  return source;
}

export async function playFile(url: string, volume: number): Promise<void> {
  const buffer = cues.get(url) ?? decode(url);
  cues.set(url, buffer);
  sound(await buffer, new GainNode(context, { gain: volume }), false);
}

export interface Playing {
  setVolume(volume: number): void;
  stop(): void;
}

/** It starts in silence, and loops until it is stopped. */
export async function playMusic(music: Music, urlOf: (file: string) => string): Promise<Playing> {
  const buffer = await ("file" in music ? decode(urlOf(music.file)) : (await import("./tune.ts")).renderTune(music));
  const gain = new GainNode(context, { gain: 0 });
  const source = sound(buffer, gain, true);
  const setVolume = (volume: number): void => void gain.gain.setTargetAtTime(volume, context.currentTime, FADE_SECONDS);
  return {
    setVolume,
    stop(): void {
      setVolume(0);
      source.stop(context.currentTime + 5 * FADE_SECONDS);
    },
  };
}
