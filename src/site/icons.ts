import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { iconUses, unknownIconsAmong } from "../lang/icons.ts";
import type { Problem } from "../lang/problems.ts";
import type { Rules } from "../lang/rules/rules.ts";
import type { Icons } from "./site.types.ts";

interface IconSet {
  readonly icons: Readonly<Record<string, { readonly body: string }>>;
}

let cachedSet: ReadonlyMap<string, string> | undefined;

/** The set is 6 MB, so it is read on first use. Each of its icons is one path. */
export function iconSet(): ReadonlyMap<string, string> {
  if (cachedSet === undefined) {
    const file = createRequire(import.meta.url).resolve("@iconify-json/game-icons/icons.json");
    const { icons }: IconSet = JSON.parse(readFileSync(file, "utf8"));
    cachedSet = new Map(Object.entries(icons).map(([name, { body }]) => [name, / d="([^"]*)"/.exec(body)?.[1] ?? ""]));
  }
  return cachedSet;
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

export function unknownIcons(rules: Rules): Problem[] {
  return unknownIconsAmong(iconSet(), rules);
}
