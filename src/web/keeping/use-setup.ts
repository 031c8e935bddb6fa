import { useState } from "react";
import * as z from "zod/mini";
import type { About } from "../../lang/about.types.ts";
import type { ParamValue } from "../../lang/params.ts";
import type { Unlock } from "../../lang/profile/profile.types.ts";
import { readAddress } from "../address.ts";
import { OCCUPANTS } from "../match/seating.ts";
import { type Setup, settleSetup, valuesOf, type Wishes } from "../match/setup.ts";
import { lockOn } from "../profile/progress.ts";
import { useSettings } from "../settings/settings.tsx";
import { KEYS } from "./keys.ts";
import { readLocal, writeLocal } from "./local.ts";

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
export function useSetup(about: About, locked: readonly Unlock[]): [Setup, (change: Partial<Setup>) => void] {
  const { language } = useSettings();
  const key = KEYS.setup(about.id);
  const [earlier] = useState((): Wishes => readLocal(key, chosenSchema) ?? {});
  const [linked] = useState(readAddress);
  const [chosen, setChosen] = useState<Partial<Setup>>({});
  function change({ seating = chosen.seating, params }: Partial<Setup>): void {
    const next = { ...(seating && { seating }), params: { ...chosen.params, ...params } };
    writeLocal(key, laidOver(earlier, next));
    setChosen(next);
  }
  function open(wishes: Wishes): Wishes {
    const isOpen = ([id, value]: [string, ParamValue]): boolean => {
      const option = about.options.find((each) => each.id === id);
      return !lockOn(locked, id, option && valuesOf(option).map(String).indexOf(`${value}`));
    };
    return { ...wishes, params: Object.fromEntries(Object.entries(wishes.params ?? {}).filter(isOpen)) };
  }
  // A shared seed is the same match for everyone, so its link may name a choice that is still locked.
  const wishes = [open(chosen), linked.seed === undefined ? open(linked) : linked, open(earlier)];
  return [settleSetup(about, language, wishes), change];
}
