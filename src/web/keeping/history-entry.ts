// What is kept in the tab's history entry, which a reload keeps and a link does not.
import * as z from "zod/mini";
import { OCCUPANTS } from "../match/seating.ts";

/** The match that decks are being built for. */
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

const arrivalSchema = z.object({ format: z.literal(1), asked: z.boolean() });

/** The entry of an online page. `asked` says that the player asked for its match, and did not follow a link to it. */
export function onlineEntry(asked: boolean): z.infer<typeof arrivalSchema> {
  return { format: 1, asked };
}

export function wasAskedFor(): boolean {
  return arrivalSchema.safeParse(history.state).data?.asked ?? false;
}
