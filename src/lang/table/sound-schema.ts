// What a game's `table:` section may play.
import * as z from "zod/mini";
import { described } from "../read/fields.ts";

const CUES = [
  "none",
  "click",
  "buzz",
  "flick",
  "riffle",
  "swish",
  "thud",
  "clang",
  "chime",
  "sparkle",
  "chirp",
  "screech",
  "flutter",
  "gong",
  "fanfare",
  "lament",
] as const;

const file = z.strictObject({
  file: z.string().check(z.regex(/\.(mp3|m4a|og[ag]|opus|wav|flac|webm)$/i, "expected a sound file, such as hit.ogg")),
});

export const sound = z.union([z.enum(CUES), z.array(z.number()).check(z.minLength(1), z.maxLength(21)), file]);

const VOICE = /^\s*(([A-G][#b]?[1-7]|[-.|])(\s+|$))+$/;

const tune = z.strictObject({
  tempo: described(z.number().check(z.minimum(20), z.maximum(600)), "Beats a minute. Default: 90."),
  voices: z
    .array(z.string().check(z.regex(VOICE, 'expected beats such as "A3 - C#4 .": a note, - to hold it, . to rest')))
    .check(z.minLength(1), z.maxLength(8)),
});

export const music = z.union([file, tune]);

export type Cue = (typeof CUES)[number];
export type Sound = z.infer<typeof sound>;
export type Tune = z.infer<typeof tune>;
export type Music = z.infer<typeof music>;
