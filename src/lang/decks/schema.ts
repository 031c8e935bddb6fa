// A game's `decks:` section. It is a stored format: saves carry it.
import * as z from "zod/mini";

export const decksSchema = z.strictObject({
  secret: z.optional(z.boolean()).check(z.describe("Seats do not know which cards the others brought.")),
});

export type DeckSection = z.infer<typeof decksSchema>;
