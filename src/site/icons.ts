import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { type Place, type Problem, unknownName, warningAt } from "../lang/problems.ts";
import type { Rules } from "../lang/rules/rules.ts";
import type { Icons } from "./site.types.ts";

interface IconSet {
  readonly icons: Readonly<Record<string, { readonly body: string }>>;
}

let cachedSet: ReadonlyMap<string, string> | undefined;

/** The set is 6 MB, so it is read on first use. Each of its icons is one path. */
function iconSet(): ReadonlyMap<string, string> {
  if (cachedSet === undefined) {
    const file = createRequire(import.meta.url).resolve("@iconify-json/game-icons/icons.json");
    const { icons }: IconSet = JSON.parse(readFileSync(file, "utf8"));
    cachedSet = new Map(Object.entries(icons).map(([name, { body }]) => [name, / d="([^"]*)"/.exec(body)?.[1] ?? ""]));
  }
  return cachedSet;
}

interface IconUse {
  readonly name: string;
  readonly user: string;
  readonly at: Place;
}

const GAME_FILE: Place = { file: "game.yaml", line: 1, column: 1 };

function iconUses(rules: Rules): IconUse[] {
  const { emblem, scenery = [] } = rules.about.table.theme ?? {};
  const { definitions, verbs, kinds, stats, zones, scopes, tags, actions } = rules;
  const uses = [
    ...[...definitions, ...verbs].map(({ id, look, at }) => ({ name: look.icon, user: `"${id}"`, at })),
    ...[...kinds, ...stats, ...zones, ...scopes, ...tags, ...actions].map(({ id, look }) => ({
      name: look.icon,
      user: `"${id}"`,
      at: GAME_FILE,
    })),
    ...[emblem, ...scenery].map((name) => ({ name, user: "the theme", at: GAME_FILE })),
  ];
  return uses.flatMap(({ name, user, at }) => (name === undefined ? [] : [{ name, user, at }]));
}

/** The icons with these names. Unknown ones are left out, and the table draws a stand-in. */
export function iconsNamed(names: readonly (string | undefined)[]): Icons {
  return Object.fromEntries(
    names.flatMap((name = "") => {
      const path = iconSet().get(name);
      return path === undefined ? [] : [[name, path]];
    }),
  );
}

/** All the icons that a game uses, and no others. */
export function usedIcons(rules: Rules): Icons {
  return iconsNamed([...new Set(iconUses(rules).map(({ name }) => name))]);
}

/** A warning, with a suggestion, for each icon that a game names and the set does not have. */
export function unknownIcons(rules: Rules): Problem[] {
  return iconUses(rules)
    .filter(({ name }) => !iconSet().has(name))
    .map(({ name, user, at }) => warningAt(at, `${user} has an ${unknownName("icon", name, iconSet().keys())}`));
}
