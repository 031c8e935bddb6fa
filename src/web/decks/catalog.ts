// The cards that a deck may hold, worded once for a language so that searching them is quick.
import type { DeckRules } from "../../lang/decks/decks.types.ts";
import { idFromName } from "../../lang/read/ids.ts";
import type { Kit } from "../table/kit.ts";
import { printed, type Shown } from "../table/reading/readings.ts";
import { capitalized } from "../words/languages.ts";

export const FACETS = ["part", "kind", "tag", "keyword"] as const;
export type Facet = (typeof FACETS)[number];

export interface FacetValue {
  readonly id: string;
  readonly name: string;
}

export interface Entry {
  readonly id: string;
  readonly name: string;
  readonly shown: Shown;
  /** Its value of the curve's stat, if its kind has that stat. */
  readonly cost: number | undefined;
  readonly copies: number;
  readonly facets: Readonly<Record<Facet, readonly FacetValue[]>>;
  /** All that a search looks through, folded. */
  readonly searched: string;
}

/** Without case, accents or punctuation. */
export function folded(text: string): string {
  return idFromName(text).replaceAll("_", " ");
}

/** The declared terms by their reminders: a term in a text is inflected, so only its reminder tells which it is. */
function termsOf({ rules, wording, label }: Kit): Map<string | undefined, FacetValue | "tag"> {
  const carried = new Set(rules.definitions.flatMap(({ tags }) => tags));
  return new Map<string | undefined, FacetValue | "tag">([
    ...rules.tags.map(
      ({ id }) => [wording.reminder("tag", id), carried.has(id) ? "tag" : { id, name: label("tag", id) }] as const,
    ),
    ...rules.stats.map(({ id }) => [wording.reminder("stat", id), { id, name: label("stat", id) }] as const),
  ]);
}

/** Its printed keywords, and every other term with reminder text that it mentions. Tags have their own filter. */
function keywordsOf(
  { wording, label, definition }: Kit,
  terms: ReturnType<typeof termsOf>,
  card: string,
): FacetValue[] {
  const own = (definition(card)?.keywords ?? []).map((id) => ({ id, name: label("stat", id) }));
  const mentioned = wording.card(card).flatMap((part) => {
    if (part.type !== "term") return [];
    const term = terms.get(part.reminder) ?? { id: part.reminder, name: capitalized(part.text) };
    return term === "tag" ? [] : term;
  });
  return [...own, ...mentioned];
}

function costOf({ rules }: Kit, { kind, stats }: Shown, curve: string | undefined): number | undefined {
  const lineage = rules.kinds.find(({ id }) => id === kind)?.lineage ?? [];
  const stat = rules.stats.find(({ id }) => id === curve);
  if (stat === undefined) return undefined;
  return stats[stat.id] ?? (stat.kinds.some((owner) => lineage.includes(owner)) ? 0 : undefined);
}

/** Part by part, then by cost and by name. */
export function createCatalog(kit: Kit, rules: DeckRules, params: Readonly<Record<string, number>>): Entry[] {
  const { compare } = new Intl.Collator(kit.wording.language, { numeric: true });
  const terms = termsOf(kit);
  return rules.parts.flatMap((part) => {
    const entries = part.cards.map((id): Entry => {
      const shown = printed(kit, params, id);
      const name = kit.label("definition", id);
      const kind = shown.kind === undefined ? [] : [{ id: shown.kind, name: kit.label("kind", shown.kind) }];
      const tag = (kit.definition(id)?.tags ?? []).map((id) => ({ id, name: kit.label("tag", id) }));
      return {
        id,
        name,
        shown,
        cost: costOf(kit, shown, rules.curve),
        copies: rules.copies(id),
        facets: {
          part: [{ id: part.id, name: kit.wording.text(part.name) }],
          kind,
          tag,
          keyword: keywordsOf(kit, terms, id),
        },
        searched: folded([name, kit.wording.plainCard(id), ...[...kind, ...tag].map(({ name }) => name)].join(" ")),
      };
    });
    return entries.sort((one, other) => (one.cost ?? 0) - (other.cost ?? 0) || compare(one.name, other.name));
  });
}
