// The names and amounts in a `decks:` section. A mistake is noted, and something harmless stands in for it.
import type { Text } from "../declarations.ts";
import { valueNames } from "../params.ts";
import { unknownName } from "../problems.ts";
import { cardLocks } from "../profile/locks.ts";
import type { Path } from "../read/locate.ts";
import type { Definition, Rules } from "../rules/rules.ts";
import { capitalised, humanised } from "../wording/phrase.ts";
import type { Group, Mistake } from "./format.types.ts";
import { type Amount, type Bound, MOST_CARDS, type Size } from "./schema.ts";

const NO_LIMIT = "any";

function same(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}

export class Lookup {
  readonly mistakes: Mistake[] = [];
  readonly listed: readonly Definition[];
  private readonly rules: Rules;
  private readonly locks: ReadonlyMap<string, string>;
  private readonly params: Readonly<Record<string, number>>;

  constructor(rules: Rules, params: Readonly<Record<string, number>>) {
    this.rules = rules;
    this.params = params;
    this.locks = cardLocks(rules.about.profile);
    this.listed = rules.definitions.filter(({ listed }) => listed);
  }

  isLocked(card: string): boolean {
    const param = this.locks.get(card);
    return param !== undefined && this.params[param] === 0;
  }

  find<Known extends { readonly id: string }>(
    what: string,
    name: string,
    known: readonly Known[],
    path: Path,
    inKey = false,
  ): Known | undefined {
    const found = known.find(({ id }) => same(id, name));
    if (found) return found;
    const ids = known.map(({ id }) => id);
    this.mistakes.push({ path, inKey, message: unknownName(what, name, ids) });
    return undefined;
  }

  /** A name that is both a kind and a tag means the cards of either. It means a card only if it is neither. */
  group(name: string, path: Path, inKey = false): Group {
    const { kinds, tags } = this.rules;
    const found = this.find("kind, tag or card", name, [...kinds, ...tags, ...this.listed], path, inKey);
    const isSort = [...kinds, ...tags].some(({ id }) => same(id, name));
    const sortsOf = ({ kind, tags }: Definition): string[] => [
      ...(kinds.find(({ id }) => id === kind)?.lineage ?? []),
      ...tags,
    ];
    const cards = this.listed.filter((card) => (isSort ? sortsOf(card) : [card.id]).some((id) => same(id, name)));
    return { id: found?.id ?? name, name: found?.look.name ?? {}, cards: new Set(cards.map(({ id }) => id)) };
  }

  groups(names: string | readonly string[], path: Path): Group[] {
    return typeof names === "string"
      ? (names.match(/[^\s,;]+/g) ?? []).map((name) => this.group(name, path))
      : names.map((name, index) => this.group(name, [...path, index]));
  }

  text(given: string | Text | undefined, id?: string): Text {
    const [language] = this.rules.about.languages;
    const text = given ?? (id === undefined ? {} : capitalised(humanised(id)));
    const entries = typeof text === "string" ? [[language, text] as const] : Object.entries(text);
    // Terminals obey control characters.
    return Object.fromEntries(entries.map(([code, words]) => [code, words.replace(/\p{Cc}+/gu, " ").trim()]));
  }

  /** Infinity where there is no limit. */
  amount(amount: Amount | undefined, path: Path): number {
    return this.size(amount ?? NO_LIMIT, path).max;
  }

  size(size: Size, path: Path): { min: number; max: number } {
    if (typeof size !== "object") {
      const max = this.bound(size, path);
      return { min: max === Infinity ? 0 : max, max };
    }
    if (!Array.isArray(size)) return this.byOption(size, path);
    return { min: this.bound(size[0], [...path, 0]), max: this.bound(size[1], [...path, 1]) };
  }

  private bound(bound: Bound, path: Path): number {
    if (typeof bound === "number") return bound;
    if (same(bound, NO_LIMIT)) return Infinity;
    const known = [...Object.keys(this.params), NO_LIMIT].map((id) => ({ id }));
    const param = this.find("param", bound, known, path);
    const value = param ? (this.params[param.id] ?? 0) : 0;
    if (Number.isInteger(value) && value >= 0 && value <= MOST_CARDS) return value;
    const message = `the param "${bound}" counts cards, so it must be a whole number from 0 to ${MOST_CARDS}, not ${value}`;
    this.mistakes.push({ path, message });
    return 0;
  }

  private byOption(table: Record<string, Record<string, Size> | Bound>, path: Path): { min: number; max: number } {
    const [[name, sizes] = ["", 0], ...others] = Object.entries(table);
    if (typeof sizes !== "object" || others.length > 0) {
      this.mistakes.push({
        path,
        message: "write a number, [fewest, most] for a size, or { OPTION: { CHOICE: number } } for one option",
      });
      return { min: 0, max: 0 };
    }
    const option = this.find("option", name, this.rules.about.options, [...path, name], true);
    if (!option) return { min: 0, max: 0 };
    const choices = valueNames(option).map((id) => ({ id }));
    const given = new Map(
      Object.entries(sizes).map(([choice, size]) => {
        const at = [...path, name, choice];
        return [this.find("choice", choice, choices, at, true)?.id, this.size(size, at)];
      }),
    );
    for (const { id } of given.has(undefined) ? [] : choices.filter(({ id }) => !given.has(id))) {
      this.mistakes.push({ path: [...path, name], inKey: true, message: `"${name}" needs a number for "${id}" too` });
    }
    return given.get(choices[this.params[option.id] ?? 0]?.id) ?? { min: 0, max: 0 };
  }
}
