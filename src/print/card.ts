// All that a face can show of one card, in one language.
import type { Forecast } from "../lang/events.types.ts";
import { type Art, artOf, STAND_IN, USUAL_THEME } from "../lang/looks/art.ts";
import { hasColumn } from "../lang/looks/faces.ts";
import { createWidgets, type Widgets } from "../lang/looks/widgets.ts";
import { numberFormat } from "../lang/numbers.ts";
import { own } from "../lang/read/source-text.ts";
import type { Definition, Rules } from "../lang/rules/rules.ts";
import { capitalised } from "../lang/wording/phrase.ts";
import type { NameGroup, TextPart, Wording } from "../lang/wording/wording.types.ts";
import { toHex } from "./colors.ts";
import { once } from "./once.ts";
import type { Measure } from "./text.ts";

/** What it takes to draw the cards of one game in one language. */
export interface Easel {
  readonly rules: Rules;
  readonly wording: Wording;
  readonly widgets: Widgets;
  readonly measure: Measure;
  readonly accent: string;
  definition(id: string): Definition | undefined;
  hasColumn(name: string): boolean;
  /** An icon's path. */
  icon(name: string | undefined): string;
  art(definition: Definition): Art;
  label(group: NameGroup, id: string): string;
  number(value: number): string;
}

export interface Card {
  readonly definition: Definition;
  readonly name: string;
  readonly art: Art;
  readonly parts: readonly TextPart[];
  readonly printed: Readonly<Record<string, number>>;
  /** On the table, after all modifiers. */
  readonly stats: Readonly<Record<string, number>>;
}

/** A card in a match. */
interface Live {
  readonly stats: Readonly<Record<string, number>>;
  readonly params: Readonly<Record<string, number>>;
  readonly forecast?: readonly Forecast[] | undefined;
}

export function createEasel(
  rules: Rules,
  wording: Wording,
  icons: Readonly<Record<string, string>>,
  measure: Measure,
): Easel {
  const widgets = createWidgets(rules);
  const definitions = new Map(rules.definitions.map((definition) => [definition.id, definition]));
  return {
    rules,
    wording,
    widgets,
    measure,
    accent: toHex(rules.about.table.theme?.accent) ?? USUAL_THEME.accent,
    definition: (id) => definitions.get(id),
    hasColumn: once((name: string) => hasColumn(rules, name)),
    icon: (name = "") => own(icons, name) ?? STAND_IN,
    art: (definition) => artOf(rules, widgets, definition, toHex),
    label: (group, id) => capitalised(wording.name(group, id)),
    number: numberFormat(wording.language),
  };
}

/** What is written inside a row, such as an enemy's moves, is on no other piece of paper. */
function innerParts({ definition: find, wording }: Easel, { contents }: Definition): TextPart[][] {
  const inner = Object.values(contents).flat();
  return inner
    .filter((id) => find(id)?.listed === false && !find(id)?.base)
    .map((id) => wording.card(id))
    .filter((parts) => parts.length > 0)
    .map((parts) => [{ type: "plain", text: "•\u00a0" }, ...parts]);
}

export function cardOf(easel: Easel, definition: Definition, live?: Live): Card {
  const { params } = live ?? easel.rules;
  const printed = Object.fromEntries(
    Object.entries(definition.stats).map(([id, given]) => [
      id,
      typeof given === "number" ? given : (params[given.param] ?? 0),
    ]),
  );
  const paragraphs = [
    easel.wording.card(definition.id, live?.forecast),
    ...(live ? [] : innerParts(easel, definition)),
  ];
  const parts = paragraphs
    .filter((each) => each.length > 0)
    .flatMap((each, index): TextPart[] => (index === 0 ? each : [{ type: "plain", text: "\n" }, ...each]));
  const name = easel.label("definition", definition.id);
  return { definition, name, art: easel.art(definition), parts, printed, stats: live?.stats ?? printed };
}
