import type { About, MatchOption } from "../../lang/about.types.ts";
import type { ParamValue } from "../../lang/params.ts";
import { resized, type Seating } from "./seating.ts";

export type Params = Readonly<Record<string, ParamValue>>;

/** What is settled on the title screen, apart from the seed. */
export interface Setup {
  readonly seating: Seating;
  /** The game's options. */
  readonly params: Params;
}

/** Part of a set-up, from a link or an earlier visit. It may no longer fit the game. */
export interface Wishes {
  readonly seating?: Seating | undefined;
  readonly players?: number | undefined;
  readonly params?: Params | undefined;
}

export function valuesOf({ choices }: MatchOption): ParamValue[] {
  return choices.length > 0 ? choices.map(({ id }) => id) : [false, true];
}

/** Each thing comes from the first of the wishes in which it fits, or else from the language, or else from the game. */
export function settleSetup(about: About, language: string, wishes: readonly Wishes[]): Setup {
  const { min, max } = about.players;
  const players = wishes
    .map((wish) => wish.players ?? wish.seating?.length ?? 0)
    .find((count) => Number.isInteger(count) && count >= min && count <= max);
  const params = about.options.map((option): [string, ParamValue] => {
    const values = valuesOf(option);
    const wished = wishes.flatMap(({ params }) => values.filter((value) => `${value}` === `${params?.[option.id]}`));
    const spoken = option.choices.find((choice) => choice.language === language)?.id;
    return [option.id, wished[0] ?? spoken ?? values[option.default] ?? false];
  });
  const seating = wishes.find((wish) => wish.seating !== undefined)?.seating ?? ["person"];
  const seats = resized(seating, players ?? min);
  // No bot can move things by hand.
  return { seating: about.table.manual ? seats.map(() => "person") : seats, params: Object.fromEntries(params) };
}
