// From a `decks:` section to the limits that hold in one match.
import type { Rules } from "../rules/rules.ts";
import type { ReadyDeck } from "./decks.types.ts";
import type { Card, Format, Group, Mistake, Part } from "./format.types.ts";
import { Lookup } from "./lookup.ts";
import type { DeckSection, PartSection } from "./schema.ts";

function cardsOfPart(rules: Rules, lookup: Lookup, id: string, part: PartSection): { zone: string; fit: string[] } {
  const path = ["parts", id];
  const zone = lookup.find("zone", part.zone, rules.zones, [...path, "zone"]);
  if (zone && !zone.kinds.includes("player")) {
    const message = `a deck starts in a zone of its player; give "${zone.id}" the field "of: player"`;
    lookup.mistakes.push({ path: [...path, "zone"], message });
  }
  const takes = part.takes === undefined ? undefined : lookup.groups(part.takes, [...path, "takes"]);
  const never = lookup.groups(part.never ?? [], [...path, "never"]);
  const fit = lookup.listed.filter(
    (card) =>
      !lookup.isLocked(card.id) &&
      zone?.holds.includes(card.kind) &&
      (takes?.some(({ cards }) => cards.has(card.id)) ?? true) &&
      !never.some(({ cards }) => cards.has(card.id)),
  );
  return { zone: zone?.id ?? part.zone, fit: fit.map((card) => card.id) };
}

function settleParts(
  rules: Rules,
  lookup: Lookup,
  section: DeckSection,
  factions: readonly Group[],
): Pick<Format, "parts" | "cards"> {
  const cards = new Map<string, Card>();
  const parts = Object.entries(section.parts ?? {}).map(([id, part], index): Part => {
    const path = ["parts", id];
    const limits = (key: "copiesOf" | "totals"): Part["totals"] =>
      Object.entries(part[key] ?? {}).map(([name, most]) => ({
        ...lookup.group(name, [...path, key, name], true),
        most: lookup.amount(most, [...path, key, name]),
      }));
    const { zone, fit } = cardsOfPart(rules, lookup, id, part);
    const own = fit.filter((card) => !cards.has(card));
    const usual = lookup.amount(part.copies, [...path, "copies"]);
    const exceptions = limits("copiesOf");
    for (const card of own) {
      cards.set(card, {
        id: card,
        part: index,
        copies: exceptions.find((group) => group.cards.has(card))?.most ?? usual,
        factions: factions.reduce((bits, group, bit) => (group.cards.has(card) ? bits | (1 << bit) : bits), 0),
      });
    }
    return {
      id,
      name: lookup.text(part.name, id),
      zone,
      cards: own,
      ...lookup.size(part.size, [...path, "size"]),
      totals: limits("totals"),
      mix: Object.entries(part.mix ?? {}).map(([name, share]) => ({
        ...lookup.group(name, [...path, "mix", name], true),
        share,
      })),
    };
  });
  return { parts, cards };
}

function settleReady(lookup: Lookup, section: DeckSection): ReadyDeck[] {
  return Object.entries(section.ready ?? {}).map(([id, { name, about, cards }]) => {
    const counts = new Map<string, number>();
    for (const [key, count] of Object.entries(cards)) {
      const card = lookup.find("card", key, lookup.listed, ["ready", id, "cards", key], true);
      if (card && count > 0) counts.set(card.id, (counts.get(card.id) ?? 0) + count);
    }
    return { id, name: lookup.text(name, id), about: lookup.text(about), deck: Object.fromEntries(counts) };
  });
}

export function settleFormat(
  rules: Rules,
  section: DeckSection,
  params: Readonly<Record<string, number>>,
): { format: Format; mistakes: Mistake[] } {
  const lookup = new Lookup(rules, params);
  const factions = lookup.groups(section.factions?.tags ?? [], ["factions", "tags"]);
  const mostFactions = Math.min(factions.length, lookup.amount(section.factions?.most, ["factions", "most"]));
  const format = {
    rules,
    ...settleParts(rules, lookup, section, factions),
    factions,
    mostFactions,
    mixedFactions: Math.min(mostFactions, section.factions?.mix ?? Infinity),
    ready: settleReady(lookup, section),
    curve: section.curve === undefined ? undefined : lookup.find("stat", section.curve, rules.stats, ["curve"])?.id,
  };
  return { format, mistakes: lookup.mistakes };
}
