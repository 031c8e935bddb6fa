// Entities in words: for a screen reader, and for the notes beside an enlarged card.
import type { Argument, Choice, EntityView, View } from "../../../engine/view.types.ts";
import type { Named } from "../../../lang/rules/rules.ts";
import { ownPlayer } from "../../match/entities.ts";
import type { Frame } from "../../match/frame.ts";
import { capitalized } from "../../words/languages.ts";
import type { Kit } from "../kit.ts";
import type { ZoneWidget } from "../layout/layout.ts";
import type { PlacedZone } from "../layout/placement.ts";
import { forecastOf } from "./forecasts.ts";
import { describeHoldings, holdingsOf } from "./holdings.ts";
import { isWorthShowing, printed, type Reading, readingsOf, type Shown } from "./readings.ts";

export interface Note {
  readonly title: string;
  readonly text: string;
}

/** What to draw for an argument. Numbers, and nothing, have no picture. */
export function shownFor(kit: Kit, frame: Frame, argument: Argument): Shown | undefined {
  if (argument === null || typeof argument === "number") return undefined;
  const entity = argument.id === undefined ? undefined : frame.entities.get(argument.id);
  if (entity?.definition !== undefined || argument.definition === undefined) return entity;
  return { ...printed(kit, frame.view.params, argument.definition), id: argument.id };
}

export function nameOf({ words, label }: Kit, view: View, shown: Pick<Shown, "seat" | "definition">): string {
  if (shown.seat !== undefined) return shown.seat === view.seat ? words.you : words.seat(shown.seat + 1);
  return shown.definition === undefined ? words.faceDown : label("definition", shown.definition);
}

export function promptOf({ wording }: Kit, view: View, choice: Choice): string {
  return wording.prompt(choice, { ...view.table.stats, ...ownPlayer(view)?.stats });
}

/** One that is written inside another, as an intent may be, need have no name of its own. */
export function isNamed(kit: Kit, { definition }: Pick<Shown, "definition">): boolean {
  return Object.keys(kit.definition(definition)?.look.name ?? {}).length > 0;
}

/** Its text, with live numbers. */
export function textOf({ wording }: Kit, shown: Shown): string {
  if (shown.definition === undefined) return "";
  return wording
    .card(shown.definition, forecastOf(shown))
    .map(({ text }) => text)
    .join("");
}

/** Those of a definition's tags that have an icon, such as its tribe. */
export function shownTags(kit: Kit, definition: string | undefined): Named[] {
  const tags = kit.definition(definition)?.tags ?? [];
  return kit.rules.tags.filter(({ id, look }) => look.icon !== undefined && tags.includes(id));
}

/** The name of its kind, where the game prints that. */
export function kindLabel(kit: Kit, definition: string | undefined): string | undefined {
  const kind = kit.definition(definition)?.kind;
  return kind !== undefined && kit.rules.about.table.labelled?.includes(kind) ? kit.label("kind", kind) : undefined;
}

export function describeReading(kit: Kit, { stat, value, max, widget, pips }: Reading): string {
  if (pips?.length)
    return `${kit.label("stat", stat)} ${value} (${pips.map((pip) => describeReading(kit, pip)).join(", ")})`;
  if (widget === "mark") return kit.label("stat", stat);
  return `${kit.label("stat", stat)} ${max === undefined ? kit.number(value) : kit.words.outOf(value, max)}`;
}

/** The entities that are drawn on their holder, with the zone of each. */
export function attached(kit: Kit, holder: Shown, widget: ZoneWidget): { zone: string; entity: EntityView }[] {
  return Object.entries(holder.zones)
    .filter(([zone]) => kit.layout.zone(zone).widget === widget)
    .flatMap(([zone, { entities }]) => entities.map((entity) => ({ zone, entity })));
}

function shownReadings(kit: Kit, view: View, shown: Shown): Reading[] {
  return readingsOf(kit, view.params, shown).filter(({ widget, value }) => isWorthShowing(widget, value));
}

function attachedNotes(kit: Kit, view: View, shown: Shown): Note[] {
  return [
    ...attached(kit, shown, "forecast").map(({ zone, entity }) => ({
      title: isNamed(kit, entity)
        ? `${kit.label("zone", zone)} (${nameOf(kit, view, entity)})`
        : kit.label("zone", zone),
      text: textOf(kit, entity),
    })),
    ...attached(kit, shown, "badges").map(({ entity }) => ({
      title: nameOf(kit, view, entity),
      text: textOf(kit, entity),
    })),
  ];
}

export function sentences(parts: readonly (string | undefined)[]): string {
  return parts
    .flatMap((part) => (part ? [/[.!?…:]$/.test(part.trim()) ? part.trim() : `${part.trim()}.`] : []))
    .join(" ");
}

/** All that can be seen of it. */
export function describeWhole(kit: Kit, view: View, shown: Shown): string {
  return sentences([
    nameOf(kit, view, shown),
    kindLabel(kit, shown.definition),
    ...shownTags(kit, shown.definition).map(({ id }) => kit.label("tag", id)),
    ...shownReadings(kit, view, shown).map((reading) => describeReading(kit, reading)),
    textOf(kit, shown),
    describeHoldings(kit, holdingsOf(kit, shown)),
    ...attachedNotes(kit, view, shown).map(({ title, text }) => `${title}: ${text}`),
  ]);
}

/** Reminder text for what it says, has and holds. */
export function notesOf(kit: Kit, view: View, shown: Shown): Note[] {
  const { definition } = shown;
  const parts = definition === undefined ? [] : kit.wording.card(definition, shown.forecast);
  const notes = [
    ...attachedNotes(kit, view, shown),
    { title: nameOf(kit, view, shown), text: (definition && kit.wording.reminder("definition", definition)) ?? "" },
    ...parts.flatMap((part) => (part.type === "term" ? [{ title: capitalized(part.text), text: part.reminder }] : [])),
    ...holdingsOf(kit, shown).map((held) => ({
      title: kit.label("definition", held.definition),
      text: kit.wording.plainCard(held.definition),
    })),
    ...shownReadings(kit, view, shown).map(({ stat }) => ({
      title: kit.label("stat", stat),
      text: kit.wording.reminder("stat", stat) ?? "",
    })),
  ];
  return notes.filter(({ text }, index) => text !== "" && notes.findIndex((note) => note.text === text) === index);
}

export function zoneLabel(kit: Kit, view: View, { id, holder }: PlacedZone): string {
  const foreign = holder.seat !== undefined && holder.seat !== view.seat;
  return foreign ? `${kit.label("zone", id)} (${nameOf(kit, view, holder)})` : kit.label("zone", id);
}
