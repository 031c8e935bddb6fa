// Which card an option is about, for the lab to count.
import { playedFrom } from "../lang/rules/card-plays.ts";
import type { Offer } from "./api.types.ts";
import { type Picked, readOption } from "./options.ts";
import { openSite } from "./run/choices.ts";
import { definitionOf } from "./state/entities.ts";
import { program } from "./state/program.ts";

function subjectOf(picked: Picked | undefined): string | undefined {
  if (!picked?.value || picked.type === "number") return undefined;
  return (picked.type === "entity" ? definitionOf(picked.value) : program.definitions.at(picked.value)).id;
}

export function offerAt(option: number): Offer {
  const { asks, name = "" } = openSite();
  const raw = asks === "spell" ? undefined : readOption(option);
  if (raw?.type === "pick")
    return { type: raw.pick.type === "definition" ? "new" : "pick", name, subject: subjectOf(raw.pick) };
  if (raw?.type !== "do") return { type: raw?.type === "done" ? "skip" : "other", name, subject: undefined };
  const { action } = program.actions.get(raw.action);
  const { passes, plays } = action;
  const type = passes ? "skip" : plays !== undefined || playedFrom(program.rules, action) ? "play" : "do";
  return { type, name: raw.action, subject: subjectOf(raw.picks[plays ?? 0]) };
}
