// The icons that a game names. The set itself is not the language's to read.
import { faceIcons } from "./looks/faces.ts";
import { type Place, type Problem, startOf, unknownName, warningAt } from "./problems.ts";
import { GAME_FILE } from "./read/source-text.ts";
import type { Rules } from "./rules/rules.ts";

interface IconUse {
  readonly name: string;
  readonly user: string;
  readonly at: Place;
}

export function iconUses(rules: Rules): IconUse[] {
  const { theme, scopes: counted = {} } = rules.about.table;
  const themes = [theme, ...Object.values(counted).flatMap(({ chapters = [] }) => chapters.map((each) => each.theme))];
  const { definitions, verbs, kinds, stats, zones, scopes, tags, actions } = rules;
  const uses = [
    ...[...definitions, ...verbs].map(({ id, look, at }) => ({ name: look.icon, user: `"${id}"`, at })),
    ...[...kinds, ...stats, ...zones, ...scopes, ...tags, ...actions].map(({ id, look }) => ({
      name: look.icon,
      user: `"${id}"`,
      at: startOf(GAME_FILE),
    })),
    ...themes
      .flatMap(({ emblem, scenery = [] } = {}) => [emblem, ...scenery])
      .map((name) => ({ name, user: "the theme", at: startOf(GAME_FILE) })),
    ...rules.about.options.flatMap(({ look, choices, id, at }) =>
      [look, ...choices].map(({ icon }) => ({ name: icon, user: `"${id}"`, at })),
    ),
    ...[...rules.about.profile.records, ...rules.about.profile.unlocks].map(({ id, look }) => ({
      name: look.icon,
      user: `"${id}"`,
      at: startOf(GAME_FILE),
    })),
    ...faceIcons(rules).map((name) => ({ name, user: "a card face", at: startOf(GAME_FILE) })),
  ];
  return uses.flatMap(({ name, user, at }) => (name === undefined ? [] : [{ name, user, at }]));
}

/** A warning, with a suggestion, for each icon that a game names and the set does not have. */
export function unknownIconsAmong(set: ReadonlyMap<string, unknown>, rules: Rules): Problem[] {
  return iconUses(rules)
    .filter(({ name }) => !set.has(name))
    .map(({ name, user, at }) => warningAt(at, `${user} has an ${unknownName("icon", name, set.keys())}`));
}
