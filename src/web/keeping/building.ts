// The match that decks are being built for. It is kept in the tab's history entry, which a reload keeps and a link does not.
import * as z from "zod/mini";
import { OCCUPANTS } from "../match/seating.ts";

const buildingSchema = z.object({
  format: z.literal(1),
  plan: z.object({
    seed: z.string(),
    seating: z.readonly(z.array(z.enum(OCCUPANTS))),
    params: z.record(z.string(), z.union([z.number(), z.boolean(), z.string()])),
  }),
  /** The decks of the people who have finished. */
  built: z.readonly(z.array(z.record(z.string(), z.number()))),
});

type Building = Omit<z.infer<typeof buildingSchema>, "format">;

export function readBuilding(): Building | undefined {
  return buildingSchema.safeParse(history.state).data;
}

/** `forgetLink` drops it. */
export function writeBuilding(building: Building): void {
  history.replaceState({ format: 1, ...building }, "");
}
