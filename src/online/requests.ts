// All that a client may send. The server takes nothing that these schemas refuse.
import * as z from "zod/mini";
import { STRENGTHS } from "../bots/strengths.ts";

/** Commands and messages are JSON, in Colyseus's messages of bytes of this type. */
export const CHANNEL = 0;
export const TOKEN = /^[0-9a-f]{64}$/;
export const MATCH_ID = /^[0-9a-f]{24}$/;

export const EMOTES = ["hello", "thanks", "wellPlayed", "wow", "oops", "goodGame"] as const;
export type Emote = (typeof EMOTES)[number];

export const LONGEST_NAME = 24;
export const QUICK_CLOCK = 90;
const SHORTEST_CLOCK = 10;
const LONGEST_CLOCK = 14 * 24 * 3600;
const MOST_SEATS = 8;
const LONGEST_GESTURE = 64;

const whole = z.int().check(z.nonnegative());

/** On one line, and without the marks that would turn the text after it round. */
export function tidyName(name: string): string {
  return name
    .replace(/[\p{Cs}\u200e\u200f\u202a-\u202e\u2066-\u2069]/gu, "")
    .replace(/[\p{Cc}\s]+/gu, " ")
    .trim();
}

const name = z.string().check(z.overwrite(tidyName), z.minLength(1), z.maxLength(LONGEST_NAME));

const argument = z.union([
  z.number(),
  z.null(),
  z.object({ id: z.int(), definition: z.optional(z.string()), seat: z.optional(whole) }),
  z.object({ definition: z.string() }),
]);
const picks = z.readonly(z.array(argument));
const action = z.discriminatedUnion("type", [
  z.object({ step: whole, type: z.literal("do"), action: z.string(), picks, ability: z.optional(whole) }),
  z.object({
    step: whole,
    type: z.literal("spell"),
    word: z.string(),
    picks,
    letters: z.readonly(z.array(z.string())),
  }),
  z.object({ step: whole, type: z.literal("pick"), pick: argument }),
  z.object({ step: whole, type: z.literal("done") }),
  z.object({ step: whole, type: z.literal("branch"), index: whole }),
]);
const actions = z.readonly(z.array(action).check(z.minLength(1), z.maxLength(LONGEST_GESTURE)));

/** `at` is that of the frame which the player saw. */
const command = z.discriminatedUnion("type", [
  z.object({ type: z.literal("sit"), name, deck: z.optional(z.record(z.string(), whole)) }),
  z.object({ type: z.literal("stand") }),
  z.object({ type: z.literal("seatBot"), seat: whole, strength: z.enum(STRENGTHS) }),
  z.object({ type: z.literal("act"), at: whole, actions }),
  z.object({ type: z.literal("undo"), at: whole, steps: whole.check(z.gte(1), z.lte(LONGEST_GESTURE)) }),
  z.object({ type: z.literal("foresee"), at: whole, actions }),
  z.object({ type: z.literal("concede") }),
  z.object({ type: z.literal("rematch") }),
  z.object({ type: z.literal("emote"), emote: z.enum(EMOTES) }),
  z.object({ type: z.literal("ping") }),
]);
export type Command = z.infer<typeof command>;

/** A command that is sent again under the same id is applied once. */
export const idSchema = z.object({ id: z.string().check(z.minLength(1), z.maxLength(40)) });
export const commandSchema = z.object({ ...idSchema.shape, command });

const kind = {
  game: z.string(),
  params: z._default(z.record(z.string(), z.union([z.boolean(), z.string()])), {}),
};

export const newMatchSchema = z.object({
  ...kind,
  /** The first open seat is kept for whoever asks. */
  seats: z.array(z.enum(["open", ...STRENGTHS])).check(z.minLength(2), z.maxLength(MOST_SEATS)),
  /** Seconds a turn. */
  clock: z.optional(z.int().check(z.gte(SHORTEST_CLOCK), z.lte(LONGEST_CLOCK))),
});
export type NewMatch = z.infer<typeof newMatchSchema>;

export const quickMatchSchema = z.object({ ...kind, players: z.int().check(z.gte(2), z.lte(MOST_SEATS)) });
export type QuickMatch = z.infer<typeof quickMatchSchema>;
