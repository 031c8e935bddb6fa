import type { GameEvent } from "../../../engine/view.types.ts";
import type { Cue, Sound } from "../../../lang/table/sound-schema.ts";
import { resultFor } from "../../match/summary.ts";
import type { Kit } from "../kit.ts";

/** ZzFX's parameters: volume, randomness, pitch, attack, sustain, release, shape, curve, slide, and so on. */
type Voice = readonly number[];

export interface Tone {
  /** Milliseconds into the cue. */
  readonly at: number;
  readonly voice: Voice;
}

function melody(gap: number, release: number, pitches: readonly number[]): Tone[] {
  return pitches.map((pitch, index) => ({ at: index * gap, voice: [0.45, 0, pitch, 0.01, 0.05, release, 1] }));
}

function once(...voices: Voice[]): Tone[] {
  return voices.map((voice) => ({ at: 0, voice }));
}

const PAPER: Voice = [0.18, 0.2, 900, 0.005, 0, 0.04, 4, 1, 0, 0, 0, 0, 0, 6];

const WINGBEAT: Voice = [0.3, 0.15, 160, 0.02, 0, 0.07, 4, 1, -3, 0, 0, 0, 0, 5];

const CUES: Readonly<Record<Cue, readonly Tone[]>> = {
  none: [],
  click: once([0.3, 0.05, 700, 0, 0.005, 0.03, 1]),
  buzz: once([0.25, 0, 110, 0.01, 0.07, 0.06, 2]),
  flick: once(PAPER),
  riffle: [0, 35, 65, 90, 115, 145, 180].map((at) => ({ at, voice: PAPER })),
  swish: once([0.25, 0.1, 500, 0.06, 0.01, 0.1, 4, 1, -8, 0, 0, 0, 0, 4]),
  thud: once([1, 0.1, 120, 0, 0.03, 0.2, 0, 1, -2], [0.4, 0.1, 200, 0, 0.01, 0.12, 4, 1, -4, 0, 0, 0, 0, 2]),
  clang: once([0.3, 0.03, 620, 0, 0.01, 0.28, 1], [0.2, 0.03, 1490, 0, 0, 0.18], [0.12, 0.03, 2310, 0, 0, 0.1]),
  chime: melody(70, 0.25, [784, 1175]),
  sparkle: melody(55, 0.2, [659, 880, 1109, 1319]),
  chirp: [0, 110, 190].map((at) => ({ at, voice: [0.25, 0.05, 2100 + at * 3, 0.005, 0.02, 0.04, 0, 1, 45] })),
  screech: once([0.2, 0.03, 1900, 0.03, 0.12, 0.3, 2, 1, -3, 0, 0, 0, 0, 0.15]),
  flutter: [0, 130, 245, 345, 435, 515].map((at) => ({ at, voice: WINGBEAT })),
  gong: once([0.7, 0, 98, 0.01, 0.1, 1.3], [0.3, 0, 147, 0.01, 0.1, 1], [0.15, 0, 263, 0.01, 0, 0.8]),
  fanfare: melody(130, 0.5, [392, 523, 659, 784, 1047]),
  lament: melody(260, 0.7, [330, 294, 262, 196]),
};

export function tonesOf(sound: Cue | readonly number[]): readonly Tone[] {
  if (typeof sound === "string") return CUES[sound];
  const [volume = 1, ...rest] = sound;
  // A game may not deafen its player, nor ask for minutes of samples: these parameters are lengths in seconds.
  const lengths = [2, 3, 4, 15, 17];
  const limited = rest.map((value, index) => (lengths.includes(index) ? Math.max(0, Math.min(value, 3)) : value));
  return once([Math.min(Math.abs(volume), 2), ...limited]);
}

/** The sound that the game attaches to an event. */
export function soundOf(
  { layout, rules }: Pick<Kit, "layout" | "rules">,
  seat: number,
  event: GameEvent,
): Sound | undefined {
  const { sounds, scopes } = rules.about.table;
  switch (event.type) {
    case "verb":
      return layout.verb(event.verb).sound;
    case "move":
      return layout.zone(event.to.zone).sound ?? (layout.zone(event.from.zone).widget === "fan" ? "flick" : undefined);
    case "create":
      return layout.zone(event.to.zone).sound;
    case "stat":
      return layout.stat(event.stat)[event.to > event.from ? "rise" : "fall"];
    case "scope":
      return scopes?.[event.scope]?.sound;
    case "shuffle":
      return sounds?.shuffle ?? "riffle";
    case "end":
      return resultFor(seat, event.outcome) === "won" ? (sounds?.won ?? "fanfare") : (sounds?.lost ?? "lament");
    case "remove":
    case "spell":
    case "reveal":
    case "loop":
      return undefined;
  }
}
