// Groups of cards, as a designer names them.
import type { CompiledGame, MatchOptions } from "../../engine/api.types.ts";
import { compileGame, OptionError } from "../../engine/index.ts";
import type { Deck } from "../../lang/decks/decks.types.ts";
import { GameError, isError, startOf, unknownName } from "../../lang/problems.ts";
import type { Definition, Rules } from "../../lang/rules/rules.ts";
import type { Lot } from "./odds.types.ts";

const ONE_WORD = /^[\p{L}\p{N}_-]+$/u;

export function lotsOf(deck: Deck, groups: readonly ReadonlySet<string>[]): Lot[] {
  return Object.entries(deck).map(([card, count]) => ({
    count,
    groups: groups.reduce((bits, group, need) => (group.has(card) ? bits | (1 << need) : bits), 0),
  }));
}

/** Each kind, tag, keyword, id and name, in lower case, with its cards. As in the rules, the first meaning wins. */
function namedGroups({ definitions, kinds, tags }: Rules): Map<string, string[]> {
  const meanings: ((definition: Definition) => readonly string[])[] = [
    ({ kind }) => kinds.find(({ id }) => id === kind)?.lineage ?? [],
    ({ tags }) => tags,
    ({ keywords }) => keywords,
    ({ id }) => [id],
    ({ look }) => Object.values(look.name).map(({ one }) => one),
  ];
  const groups = new Map<string, string[]>(tags.map(({ id }) => [id.toLowerCase(), []]));
  for (const namesOf of meanings.reverse()) {
    const found = new Map<string, string[]>();
    for (const definition of definitions) {
      for (const name of namesOf(definition).map((each) => each.toLowerCase())) {
        found.set(name, [...(found.get(name) ?? []), definition.id]);
      }
    }
    for (const [name, cards] of found) groups.set(name, cards);
  }
  return groups;
}

function meeting(game: CompiledGame, condition: string, params: MatchOptions["params"] = {}): string[] {
  const text = `any [subject] where (${condition.replace(/\s+/g, " ")})`;
  try {
    const probes = [{ text, lines: [startOf("selector")] }] as const;
    const simulation = compileGame(game.sources, { scripts: [], probes }).simulate({ seed: "odds", params });
    return game.rules.definitions.map(({ id }) => id).filter((id) => simulation.probe(0, 0, id).holds);
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    const reasons = error.problems.filter(isError).map(({ message }) => message);
    throw new OptionError(`in the selector "${condition}": ${reasons.join("; ")}`);
  }
}

/** A selector is names joined by `or`, or else a condition on the card `it`. Throws `OptionError` for a mistake. */
export function selectCards(game: CompiledGame, selector: string, params?: MatchOptions["params"]): Set<string> {
  if (selector.trim() === "") throw new OptionError("a selector cannot be empty");
  const groups = namedGroups(game.rules);
  const whole = selector.trim().toLowerCase();
  const names = groups.has(whole) ? [whole] : whole.split(/\s+or\s+/);
  if (!names.every((name) => groups.has(name) || ONE_WORD.test(name))) return new Set(meeting(game, selector, params));
  const unknown = names.find((name) => !groups.has(name));
  if (unknown !== undefined) throw new OptionError(unknownName("card, tag or kind", unknown, groups.keys()));
  return new Set(names.flatMap((name) => groups.get(name) ?? []));
}
