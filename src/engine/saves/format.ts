// The save format, version 1. It names things as the rules do, and holds no address or index of the engine's.
import * as z from "zod/mini";
import type { Action, GameEvent } from "../view.types.ts";

export const SAVE_FORMAT = 1;

const whole = z.int32().check(z.nonnegative());
const seats = z.array(whole.check(z.lte(7)));
const byName = <Value extends z.ZodMiniType>(value: Value): z.ZodMiniRecord<z.ZodMiniString<string>, Value> =>
  z.record(z.string(), value);

/** An entity's id; or, below 0, its place in `gone`; or 0 for nothing. */
const reference = z.int32();
const item = z.union([z.number(), z.string()]);
const zone = z.strictObject({ holder: reference, zone: z.string() });
const scope = z.strictObject({ actor: reference, ordinal: whole, clock: whole });
/** By its type: a number, a condition as 0 or 1, a reference, a definition's id or "", a zone, a list, an open scope. */
const variable = z.union([item, z.null(), zone, scope, z.array(item)]);
const variables = byName(variable);

const entity = z.strictObject({
  id: reference,
  definition: z.string(),
  /** In the order of their zone. */
  in: z.optional(zone),
  from: z.optional(zone),
  /** `owner`, `controller`, `creator`, `original` and `play`, where there is one. */
  links: byName(reference),
  known: seats,
  seen: seats,
  silenced: z.optional(z.literal(true)),
  brought: z.optional(z.literal(true)),
  /** Those that are not 0. */
  stats: byName(z.number()),
  /** For a play: what it runs (empty if nothing), on what, and the ids that its targets had. */
  runs: z.optional(z.strictObject({ routine: z.string(), inputs: variables, targets: byName(whole) })),
});

const hook = z.strictObject({
  rule: z.string(),
  serial: whole,
  origin: z.enum(["printed", "copied", "bonus", "lasting"]),
  host: reference,
  you: reference,
  began: whole,
  used: whole,
  until: z.optional(z.strictObject({ scope: z.string(), actor: reference, first: whole, last: whole })),
  captures: variables,
});

const frame = z.strictObject({ routine: z.string(), at: z.string(), variables });

const fault = z.strictObject({
  message: z.string(),
  file: z.string(),
  line: whole,
  column: whole,
  cards: z.array(z.string()),
});

const snapshot = z.strictObject({
  clock: whole,
  serials: whole,
  decisions: whole,
  turnActions: whole,
  active: reference,
  winners: seats,
  losers: seats,
  fault: z.optional(fault),
  scopes: byName(whole),
  streams: byName(z.array(z.int32()).check(z.length(4))),
  /** The table first, and each holder before what it holds. Then the removed ones that are still referred to. */
  entities: z.array(entity),
  hooks: z.array(hook),
  /** From the outermost. None once the match has ended. */
  frames: z.array(frame),
});

const place = z.strictObject({ file: z.string(), line: whole, column: whole });
const snippets = z.readonly(z.array(z.strictObject({ text: z.string(), lines: z.readonly(z.tuple([place], place)) })));

/** Rules from outside the game, such as an experiment's, and when its steps were run. */
const outside = z.strictObject({
  scripts: snippets,
  probes: snippets,
  measures: z.optional(snippets),
  interventions: z.array(z.strictObject({ step: whole, seat: whole, script: whole, subject: z.optional(z.string()) })),
});

const someone = z.strictObject({ id: z.optional(whole), definition: z.optional(z.string()), seat: z.optional(whole) });
const argument = z.union([z.number(), z.null(), someone]);
const loggedEvent = z.discriminatedUnion("type", [
  z.strictObject({
    type: z.literal("verb"),
    verb: z.string(),
    actor: argument,
    source: argument,
    args: byName(argument),
  }),
  z.strictObject({ type: z.literal("spell"), actor: argument, word: z.string() }),
  z.strictObject({ type: z.literal("scope"), scope: z.string(), count: whole, actor: argument }),
  z.strictObject({ type: z.literal("loop"), fault }),
  z.strictObject({
    type: z.literal("end"),
    outcome: z.strictObject({ winners: seats, losers: seats, fault: z.optional(fault) }),
  }),
]);

const isObject = (value: unknown): boolean => typeof value === "object" && value !== null;

export const saveSchema = z.strictObject({
  format: z.literal(SAVE_FORMAT),
  game: z.string(),
  options: z.strictObject({
    seed: z.string(),
    params: byName(z.union([z.number(), z.boolean(), z.string()])),
    decks: z.readonly(z.array(z.nullable(z.union([z.literal("random"), byName(whole)])))),
    players: whole,
  }),
  /** Of the snapshot. */
  hash: z.string(),
  /** Of all the rest of the save. */
  checksum: z.string(),
  /** Each is checked against the legal actions when it is replayed. */
  actions: z.array(z.strictObject({ seat: whole, action: z.custom<Action>(isObject) })),
  snapshot,
  /** By seat. */
  logs: z.array(z.array(z.custom<GameEvent>((event) => loggedEvent.safeParse(event).success, { abort: true }))),
  wordList: z.optional(z.strictObject({ name: z.string(), hash: z.string() })),
  outside: z.optional(outside),
  sources: z.strictObject({
    files: byName(z.string()),
    library: byName(z.string()),
    pictures: z.optional(z.readonly(z.array(z.string()))),
  }),
});

export type Save = z.infer<typeof saveSchema>;
export type Snapshot = Save["snapshot"];
export type SavedEntity = z.infer<typeof entity>;
export type SavedHook = z.infer<typeof hook>;
export type SavedVariable = z.infer<typeof variable>;
export type SavedZone = z.infer<typeof zone>;
