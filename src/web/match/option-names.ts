import type { MatchOption } from "../../lang/about.types.ts";
import type { Look } from "../../lang/declarations.ts";
import type { Rules } from "../../lang/rules/rules.ts";
import type { Kit } from "../table/kit.ts";
import { capitalized } from "../words/languages.ts";
import { type Params, valuesOf } from "./setup.ts";

/** Empty for something that has no name. */
export function lookName({ wording }: Kit, { look }: { readonly look: Look }): string {
  const names = Object.entries(look.name).map(([language, { one }]) => [language, one]);
  return capitalized(wording.text(Object.fromEntries(names)));
}

export function widgetOf({ about }: Rules, { id, choices }: MatchOption): "switch" | "portraits" | "ladder" {
  const hasArt = choices.some(({ card, icon, image }) => card ?? icon ?? image);
  return about.table.options?.[id]?.widget ?? (hasArt ? "portraits" : "switch");
}

/** Who you are comes before how hard it is, whichever module declared which. */
export function optionsInOrder(rules: Rules): MatchOption[] {
  const rank = (option: MatchOption): number => Number(widgetOf(rules, option) !== "portraits");
  return rules.about.options.toSorted((one, other) => rank(one) - rank(other));
}

export function choiceName({ rules, wording, words }: Kit, option: string, index: number): string {
  const choices = rules.about.options.find(({ id }) => id === option)?.choices ?? [];
  if (choices.length === 0) return index === 0 ? words.off : words.on;
  return capitalized(wording.text(choices[index]?.name ?? {}) || (choices[index]?.id ?? "–"));
}

/** What a match was played with: each option's choice, and each switch that was on. */
export function describeOptions(kit: Kit, params: Params = {}): string {
  const names = optionsInOrder(kit.rules).flatMap((option) => {
    const index = valuesOf(option).indexOf(params[option.id] ?? "");
    if (option.choices.length > 0) return index < 0 ? [] : choiceName(kit, option.id, index);
    return index > 0 ? lookName(kit, option) || option.id : [];
  });
  return names.join(" · ");
}
