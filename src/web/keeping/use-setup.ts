import { useState } from "react";
import * as z from "zod/mini";
import type { About } from "../../lang/declarations.ts";
import { readAddress } from "../address.ts";
import { OCCUPANTS } from "../match/seating.ts";
import { type Setup, settleSetup, type Wishes } from "../match/setup.ts";
import { readPreference, writePreference } from "./preferences.ts";
import { useSettings } from "./settings.tsx";

/** Only what the player has chosen, so that the rest keeps following the game and the language. */
const chosenSchema = z.partial(
  z.object({
    seating: z.readonly(z.array(z.enum(OCCUPANTS))),
    params: z.record(z.string(), z.union([z.number(), z.boolean(), z.string()])),
  }),
);

function laidOver(under: Wishes, over: Partial<Setup>): Wishes {
  return { ...under, ...over, params: { ...under.params, ...over.params } };
}

/** The set-up of the next match: what was chosen on this visit, then what the link says, then what was chosen before. */
export function useSetup(about: About): [Setup, (change: Partial<Setup>) => void] {
  const { language } = useSettings();
  const key = `cardwright.setup.1.${about.id}`;
  const [earlier] = useState((): Wishes => readPreference(key, chosenSchema) ?? {});
  const [linked] = useState(readAddress);
  const [chosen, setChosen] = useState<Partial<Setup>>({});
  function change({ seating = chosen.seating, params }: Partial<Setup>): void {
    const next = { ...(seating && { seating }), params: { ...chosen.params, ...params } };
    writePreference(key, laidOver(earlier, next));
    setChosen(next);
  }
  return [settleSetup(about, language, [chosen, linked, earlier]), change];
}
