import { createContext } from "react";
import type { Look } from "../../lang/declarations.ts";
import { type Art, artOf, spareColor } from "../../lang/looks/art.ts";
import { numberFormat } from "../../lang/numbers.ts";
import type { Definition, Rules } from "../../lang/rules/rules.ts";
import { createWording } from "../../lang/wording/wording.ts";
import type { NameGroup, Wording } from "../../lang/wording/wording.types.ts";
import { safeColor } from "../ui/theme.ts";
import { useProvided } from "../ui/use-provided.ts";
import type { Words } from "../words/en.ts";
import { capitalized, LANGUAGES, type Language } from "../words/languages.ts";
import { createLayout, type Layout } from "./layout/layout.ts";

/** What it takes to show one game in one language. */
export interface Kit {
  readonly siteId: string;
  readonly name: string;
  readonly rules: Rules;
  readonly layout: Layout;
  readonly wording: Wording;
  readonly words: Words;
  /** The reader has no seat, and looks on from behind `view.seat`. */
  readonly spectating?: boolean;
  definition(id: string | undefined): Definition | undefined;
  art(definition: string): Art;
  /** Empty for a name that the game lacks. */
  look(group: "stat" | "zone" | "verb", id: string | undefined): Partial<Look>;
  number(value: number): string;
  /** A name as it stands alone, with a capital. */
  label(group: NameGroup, id: string): string;
}

export function createKit(siteId: string, rules: Rules, language: Language): Kit {
  const wording = createWording(rules, language);
  const layout = createLayout(rules);
  const definitions = new Map(rules.definitions.map((definition) => [definition.id, definition]));
  return {
    siteId,
    name: wording.text(rules.about.name) || rules.about.id,
    rules,
    layout,
    wording,
    words: LANGUAGES[language].words,
    definition: (id) => (id === undefined ? undefined : definitions.get(id)),
    art(id: string): Art {
      const definition = definitions.get(id);
      return definition
        ? artOf(rules, layout, definition, safeColor)
        : { icon: undefined, color: spareColor(id), frame: "iron" };
    },
    look: (group, id) => rules[`${group}s`].find((each) => each.id === id)?.look ?? {},
    number: numberFormat(language),
    label: (group, id) => capitalized(wording.name(group, id)),
  };
}

export const KitContext = createContext<Kit | undefined>(undefined);

export function useKit(): Kit {
  return useProvided(KitContext);
}
