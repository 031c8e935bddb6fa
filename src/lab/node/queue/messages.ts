// What clients and workers send each other through Redis. Whatever is read from there is checked first.
import { createHash } from "node:crypto";
import * as z from "zod/mini";

/** Goes up when a job changes its shape. */
export const JOB_FORMAT = 1;

const whole = z.int().check(z.nonnegative());
const texts = z.record(z.string(), z.string());
/** JSON writes NaN as null. */
const figure = z.pipe(
  z.nullable(z.number()),
  z.transform((value) => value ?? Number.NaN),
);

const version = {
  sources: z.looseObject({ files: texts, library: texts, pictures: z.optional(z.array(z.string())) }),
  setup: z.looseObject({
    seed: z.string(),
    bots: z.array(z.string()),
    players: z.optional(whole),
    params: z.optional(z.record(z.string(), z.union([z.number(), z.boolean(), z.string()]))),
    decks: z.optional(z.array(z.union([z.record(z.string(), whole), z.literal("random"), z.null()]))),
  }),
};

/** The rules and the setup that many jobs share. It is stored once, beside them. */
export const BRIEF = z.discriminatedUnion("type", [
  z.object({ type: z.literal("sim"), ...version }),
  z.looseObject({ type: z.literal("balance"), ...version, cards: z.optional(z.array(z.string())) }),
  z.looseObject({ type: z.literal("compare"), versions: z.array(z.object(version)) }),
]);

export const JOB = z.object({
  format: z.literal(JOB_FORMAT),
  /** The hash of the brief's text. */
  brief: z.string(),
  study: z.optional(z.string()),
  first: whole,
  count: whole,
});
export type JobData = z.infer<typeof JOB>;

export const REPLY = z.object({ job: z.string(), result: z.optional(z.unknown()), error: z.optional(z.string()) });
export type Reply = z.infer<typeof REPLY>;

const incidents = z.record(
  z.string(),
  z.object({
    type: z.enum(["failure", "loop"]),
    runs: whole,
    firstRun: whole,
    fault: z.looseObject({
      message: z.string(),
      file: z.string(),
      line: whole,
      column: whole,
      cards: z.array(z.string()),
    }),
  }),
);

export const PLAYED = z.object({
  tally: z.object({
    runs: whole,
    decisions: whole,
    turns: whole,
    draws: whole,
    wins: z.array(whole),
    digest: z.tuple([z.int(), z.int(), z.int(), z.int()]),
    incidents,
  }),
  startedAt: z.number(),
  endedAt: z.number(),
});

export const ENTRY = z.object({
  ledger: z.object({
    runs: whole,
    matches: whole,
    sums: z.record(z.string(), figure),
    marks: z.record(z.string(), z.object({ value: figure, run: whole, note: z.optional(z.string()) })),
    incidents,
  }),
  milliseconds: z.number(),
});

/** A worker's line in the roster. Every version must be able to read it, so its fields never change. */
export const MEMBER = z.object({ id: z.string(), build: z.string(), threads: whole });
export type Member = z.infer<typeof MEMBER>;

export const hashOf = (text: string): string => createHash("sha256").update(text).digest("hex");

/** Undefined for text that is not JSON. */
export function fromJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function checked<Value>(what: string, schema: z.ZodMiniType<Value>, value: unknown): Value {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const path = result.error.issues[0]?.path.join(".");
  throw new Error(`${what} is malformed${path ? `, at "${path}"` : ""}`);
}
