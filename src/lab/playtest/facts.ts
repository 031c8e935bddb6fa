// A position as conditions of the rules language.
import { survey } from "../../engine/compile/survey.ts";
import type { SeenEntity } from "../../engine/inspection/inspection.types.ts";
import type { Rules } from "../../lang/rules/rules.ts";
import { Atlas, type NamedEntity, numeral } from "./atlas.ts";

interface Fact {
  readonly value: number;
  /** What it is taken to have been where it was not a fact yet: none of a card, or a stat as printed. */
  readonly usual: number | undefined;
  /** Worth holding even if it has not changed, since a changed rule might change it. */
  readonly vital: boolean;
}

/** By expression. */
export type Facts = ReadonlyMap<string, Fact>;

function* statFacts(
  rules: Rules,
  written: ReadonlySet<string>,
  atlas: Atlas,
  { entity, zone }: NamedEntity,
): Generator<[string, Fact]> {
  const printed = atlas.printed(entity.definition);
  const isSeat = zone === undefined || entity.seat !== undefined;
  for (const [stat, { value }] of Object.entries(entity.stats)) {
    const usual = printed[stat] ?? 0;
    const isKeyword = rules.stats.some(({ id, standings }) => id === stat && standings !== undefined);
    const vital = written.has(stat) && (isSeat || zone.active) && (value !== 0 || (isSeat && !isKeyword));
    yield [atlas.stat(entity.id, stat), { value, usual: typeof usual === "number" ? usual : undefined, vital }];
  }
}

function* zoneFacts(atlas: Atlas, { entity, zone: home }: NamedEntity): Generator<[string, Fact]> {
  for (const [zone, held] of Object.entries(entity.zones)) {
    if (zone === "players") continue;
    const name = atlas.zone({ holder: entity.id, zone });
    const isEngines = zone === "pending" || zone === "limbo";
    const vital = !isEngines && (home === undefined || home.active || entity.seat !== undefined);
    yield [`count of ${name}`, { value: held.length, usual: 0, vital }];
    const counts = new Map<string, number>();
    for (const definition of held.flatMap((each) => atlas.namesOf(each.definition)))
      counts.set(definition, (counts.get(definition) ?? 0) + 1);
    for (const [definition, value] of counts)
      yield [`count of ${atlas.definition(definition)} in ${name}`, { value, usual: 0, vital: false }];
  }
}

export function factsOf(rules: Rules, table: SeenEntity): Facts {
  const atlas = new Atlas(rules, table);
  const { written } = survey({ ...rules, routines: rules.routines.filter(({ id }) => !rules.scripts.includes(id)) });
  const all = [...atlas.entities.values()].filter(({ entity }) => entity.kind !== "play");
  return new Map(all.flatMap((named) => [...statFacts(rules, written, atlas, named), ...zoneFacts(atlas, named)]));
}

/** What has changed, as conditions. With `vital`, also what matters and has not. */
export function conditionsOf(before: Facts, after: Facts, vital: boolean): string[] {
  return [...after]
    .filter(([name, fact]) => (vital && fact.vital) || fact.value !== (before.get(name)?.value ?? fact.usual))
    .map(([name, { value }]) => `${name} = ${numeral(value)}`);
}
