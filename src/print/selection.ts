// Which cards are printed, and how many of each.
import { noteOf } from "../lang/looks/faces.ts";
import { refusalAt } from "../lang/problems.ts";
import { own } from "../lang/read/source-text.ts";
import { listedDefinitions } from "../lang/rules/kinds.ts";
import type { Definition, Rules } from "../lang/rules/rules.ts";

export const MOST_COPIES = 1000;

export interface Selection {
  /** Also the rows that are not cards. */
  readonly all?: boolean | undefined;
  /** Ids of cards, tags and kinds. */
  readonly only?: readonly string[] | undefined;
  /** How many of each card, by id. */
  readonly deck?: Readonly<Record<string, number>> | undefined;
  /** That many of every card, whatever the game says. */
  readonly copies?: number | undefined;
}

export interface Order {
  readonly definition: Definition;
  readonly copies: number;
}

/** The names that it goes by, from the most particular. */
function typesOf({ kinds }: Rules, { id, tags, kind }: Definition): string[] {
  return [id, ...tags, ...(kinds.find((each) => each.id === kind)?.lineage ?? [])];
}

function countIn({ params }: Rules, definition: Definition, column: string): number | undefined {
  const cell = own(definition.stats, column) ?? noteOf(definition, column);
  if (cell === undefined) return undefined;
  const count = typeof cell === "object" ? (params[cell.param] ?? 0) : Number(cell);
  if (Number.isInteger(count) && count >= 0 && count <= MOST_COPIES) return count;
  const message = `"${column}" must be a whole number from 0 to ${MOST_COPIES}, not "${typeof cell === "object" ? count : cell}"`;
  throw refusalAt(definition.at, message);
}

/** A column that serves the rules may be 0 for a card that still turns up in play, so it gives at least one. */
function copiesOf(rules: Rules, definition: Definition, language: string): number {
  const written = countIn(rules, definition, "copies");
  if (written !== undefined) return written;
  const given = typesOf(rules, definition)
    .map((name) => own(rules.about.table.copies ?? {}, name))
    .find((each) => each !== undefined);
  if (given === undefined || typeof given === "number") return given ?? 1;
  const column = typeof given === "string" ? given : (given[language] ?? Object.values(given)[0] ?? "");
  return countIn(rules, definition, column) || 1;
}

/** In the order of the sheets. Throws `GameError` for a count that is no number. */
export function select(rules: Rules, language: string, { all = false, only = [], deck, copies }: Selection): Order[] {
  const usual = new Set(listedDefinitions(rules, all || only.length > 0 || deck !== undefined));
  const counted = Object.keys(rules.about.table.copies ?? {});
  return listedDefinitions(rules, true)
    .filter((definition) => usual.has(definition) || typesOf(rules, definition).some((name) => counted.includes(name)))
    .filter((definition) => deck === undefined || own(deck, definition.id))
    .filter((definition) => only.length === 0 || typesOf(rules, definition).some((name) => only.includes(name)))
    .map((definition) => ({
      definition,
      copies: copies ?? own(deck ?? {}, definition.id) ?? copiesOf(rules, definition, language),
    }))
    .filter((order) => order.copies > 0);
}
