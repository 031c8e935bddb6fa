// A playtest outlasts a reload.
import * as z from "zod/mini";
import { KEYS } from "../../keeping/keys.ts";
import { readLocal, writeLocal } from "../../keeping/local.ts";
import type { Shown } from "./session.ts";

const fromZero = z.int().check(z.minimum(0));

const keptSchema = z.object({
  deal: z.object({
    seed: z.string(),
    players: fromZero,
    params: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
  }),
  steps: z.array(z.object({ type: z.enum(["given", "do", "choose"]), text: z.string(), seat: fromZero })),
  position: fromZero,
});

export function readKept(project: string): z.infer<typeof keptSchema> | undefined {
  return readLocal(KEYS.studioPlaytest(project), keptSchema);
}

export function keep(project: string, { deal, scene: { steps, position } }: Shown): void {
  writeLocal(KEYS.studioPlaytest(project), { deal, steps, position });
}
