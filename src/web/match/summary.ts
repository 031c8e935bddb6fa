import type { LiveMatch } from "../../engine/api.types.ts";
import type { EntityView, Outcome, View } from "../../engine/view.types.ts";
import type { Text } from "../../lang/declarations.ts";
import type { Rules } from "../../lang/rules/rules.ts";
import type { Words } from "../words/en.ts";
import { inLanguage, type Language } from "../words/languages.ts";
import { ownPlayer, zoneNamed } from "./entities.ts";

export type Result = "won" | "lost" | "drawn";

export interface Figure {
  readonly label: Text | string;
  readonly value: number;
  /** Whose it is, where several people played and it is not the same thing for all. */
  readonly seat?: number;
}

type Source = Readonly<Partial<Record<"zone" | "stat" | "scope", string | undefined>>>;

export interface Summary {
  /** The best that a person at this screen did. */
  readonly result: Result;
  /** Present where several people played. */
  readonly winners?: readonly number[];
  readonly figures: readonly Figure[];
  /** The definitions of what beat the one person who played. */
  readonly cause?: readonly string[];
}

export function resultFor(seat: number, { winners, losers }: Outcome): Result {
  if (winners.includes(seat)) return "won";
  return losers.includes(seat) || winners.length > 0 ? "lost" : "drawn";
}

/** The size of a zone or a stat, of the player or else of the table, or how often a scope has begun. */
export function amountIn(view: View, { zone, stat, scope }: Source): Omit<Figure, "label"> {
  const valueIn = (holder: EntityView | undefined): number | undefined =>
    zone === undefined ? holder?.stats[stat ?? ""] : holder?.zones[zone]?.entities.length;
  const own = valueIn(ownPlayer(view));
  if (own !== undefined) return { value: own, seat: view.seat };
  return { value: valueIn(view.table) ?? view.scopes[scope ?? ""]?.count ?? 0 };
}

/** The figures that a game declares, as far as they are shown after this result. */
export function figuresFor(rules: Rules, view: View, result: Result): Figure[] {
  return (rules.about.table.results ?? [])
    .filter(({ when = result }) => when === result)
    .map((figure) => ({ label: figure.label, ...amountIn(view, figure) }));
}

function causeOfDefeat(rules: Rules, view: View): string[] {
  const held = (rules.about.table.summary?.cause ?? []).map((id) => zoneNamed(view, id)?.zone.entities ?? []);
  return [...new Set(held.find(({ length }) => length > 0)?.flatMap(({ definition }) => definition ?? []))];
}

/** How a match ended for the people at this screen. Undefined until it has. */
export function summarize(match: LiveMatch, people: readonly number[]): Summary | undefined {
  const { outcome, game } = match;
  if (outcome === undefined) return undefined;
  const results = people.map((seat) => resultFor(seat, outcome));
  const result = (["won", "drawn"] as const).find((best) => results.includes(best)) ?? "lost";
  const figures = people.flatMap((seat) => figuresFor(game.rules, match.view(seat), resultFor(seat, outcome)));
  if (people.length === 1) {
    const cause = result === "lost" ? causeOfDefeat(game.rules, match.view(people[0] ?? 0)) : [];
    return {
      result,
      figures: figures.map(({ label, value }) => ({ label, value })),
      ...(cause.length > 0 && { cause }),
    };
  }
  const distinct = new Map(figures.map((figure) => [JSON.stringify(figure), figure]));
  return { result, winners: outcome.winners, figures: [...distinct.values()] };
}

/** Victory or defeat for one person, and the winners by seat for several. */
export function headline(words: Words, { result, winners = [] }: Summary): string {
  return winners.length === 0 ? words.results[result] : words.winners(winners.map((seat) => words.seat(seat + 1)));
}

export function figureName(words: Words, language: Language, { label, seat }: Figure): string {
  const name = inLanguage(label, language);
  return seat === undefined ? name : `${name} (${words.seat(seat + 1)})`;
}
