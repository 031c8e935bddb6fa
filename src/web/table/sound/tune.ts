// Music for a game that brings no recording: a few voices of soft, plucked notes.
import type { Tune } from "../../../lang/table/sound-schema.ts";

interface Note {
  readonly hertz: number;
  /** In seconds, as is its length. */
  readonly at: number;
  length: number;
}

const SAMPLE_RATE = 22_050;
const LONGEST_SECONDS = 120;
/** How long the last note and its echoes ring on. */
const TAIL_SECONDS = 4;
const SEMITONES = "C D EF G A B";

function hertzOf(note: string): number {
  const [, letter = "", accidental = "", octave] = /^(.)([#b]?)(\d)$/.exec(note) ?? [];
  const semitone = SEMITONES.indexOf(letter) + Number(accidental === "#") - Number(accidental === "b");
  return 440 * 2 ** (Number(octave) - 4 + (semitone - 9) / 12);
}

/** The loop is as long as the longest voice, and shorter ones repeat. */
export function notesOf({ tempo = 90, voices }: Tune): { notes: Note[]; seconds: number } {
  const beat = 60 / tempo;
  const lines = voices.map((voice) => voice.split(/[\s|]+/).filter(Boolean));
  const beats = Math.min(Math.max(1, ...lines.map(({ length }) => length)), Math.floor(LONGEST_SECONDS / beat));
  const notes: Note[] = [];
  for (const line of lines) {
    let sounding: Note | undefined;
    for (let index = 0; index < beats; index++) {
      const sign = line[index % line.length] ?? ".";
      if (sign === "-" && sounding) sounding.length += beat;
      if (sign === "-") continue;
      sounding = sign === "." ? undefined : { hertz: hertzOf(sign), at: index * beat, length: beat };
      if (sounding) notes.push(sounding);
    }
  }
  return { notes, seconds: beats * beat };
}

export async function renderTune(tune: Tune): Promise<AudioBuffer> {
  const { notes, seconds } = notesOf(tune);
  const length = Math.round(seconds * SAMPLE_RATE);
  const context = new OfflineAudioContext(1, length + TAIL_SECONDS * SAMPLE_RATE, SAMPLE_RATE);
  const mix = new BiquadFilterNode(context, { frequency: 1500 });
  const echo = new DelayNode(context, { delayTime: 0.37 });
  mix.connect(context.destination);
  mix
    .connect(echo)
    .connect(new GainNode(context, { gain: 0.33 }))
    .connect(mix);
  for (const { hertz, at, length: held } of notes) {
    const voice = new OscillatorNode(context, { type: "triangle", frequency: hertz });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, at).linearRampToValueAtTime(0.3 / tune.voices.length, at + 0.02 + held / 25);
    envelope.gain.exponentialRampToValueAtTime(0.001, at + held + 1.5);
    voice.connect(envelope).connect(mix);
    voice.start(at);
    voice.stop(at + held + 1.5);
  }
  const samples = (await context.startRendering()).getChannelData(0);
  // What rings past the end is heard over the start, so that the loop has no seam.
  for (let index = samples.length - 1; index >= length; index--)
    samples[index - length] = (samples[index - length] ?? 0) + (samples[index] ?? 0);
  const loop = new AudioBuffer({ length, sampleRate: SAMPLE_RATE });
  loop.copyToChannel(samples.subarray(0, length), 0);
  return loop;
}
