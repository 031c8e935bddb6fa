import { SPECTATOR } from "../../engine/index.ts";
import type { Kit } from "../table/kit.ts";

/** Who is at an online table. */
export interface Company {
  /** By seat. */
  readonly names: readonly string[];
  /** The table shows the first seat's side to someone who has no seat. */
  readonly spectating: boolean;
}

/** A kit that calls the seats by their players' names. */
export function withCompany(kit: Kit, company: Company | undefined): Kit {
  if (company === undefined) return kit;
  const { names, spectating } = company;
  const { words, wording } = kit;
  const seat = (number: number): string => names[number - 1] ?? words.seat(number);
  return {
    ...kit,
    spectating,
    words: { ...words, seat, you: spectating ? seat(1) : words.you },
    wording: { ...wording, event: (event, reader) => wording.event(event, spectating ? SPECTATOR : reader, names) },
  };
}
