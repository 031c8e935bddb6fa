// The shape of a scenario file. docs/scenarios.md describes it.
import * as z from "zod/mini";
import { ENDINGS } from "./scenario.types.ts";

export const SCENARIO_FORMAT = 1;

const words = z.union([z.string(), z.number(), z.boolean()]);
const lines = z.union([words, z.array(words).check(z.minLength(1))]);
const fromOne = z.int().check(z.minimum(1));

const step = z.strictObject({
  given: z.optional(lines),
  do: z.optional(lines),
  choose: z.optional(lines),
  expect: z.optional(lines),
  refuse: z.optional(lines),
  outcome: z.optional(z.enum(ENDINGS)),
  because: z.optional(words),
  seat: z.optional(fromOne),
});

const scenario = z.strictObject({
  name: words,
  seed: z.optional(words),
  params: z.optional(z.record(z.string(), words)),
  players: z.optional(fromOne),
  seat: z.optional(fromOne),
  steps: z.array(step).check(z.minLength(1)),
});

export const scenarioFileSchema = z.strictObject({
  format: z.literal(SCENARIO_FORMAT),
  scenarios: z.array(scenario),
});
