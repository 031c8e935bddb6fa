// The mistakes in a game's `decks:` section, each at its place.
import type { Sources } from "../declarations.ts";
import { valueNames } from "../params.ts";
import { errorAt, type Problem, unknownName } from "../problems.ts";
import { type Locate, locatorIn, type Path } from "../read/locate.ts";
import { Translations } from "../read/translations.ts";
import type { Rules } from "../rules/rules.ts";
import { settleFormat } from "./format.ts";
import type { Format, Mistake } from "./format.types.ts";
import { checkDeck } from "./legality.ts";
import { RandomDecks } from "./random.ts";
import type { DeckSection } from "./schema.ts";
import { Words } from "./words.ts";

type Params = Readonly<Record<string, number>>;

/** Why no deck can meet the rules, if none can. */
export function impossibilities(format: Format, random: RandomDecks): Mistake[] {
  const mistakes = format.parts.flatMap(({ id, min, max, cards }): Mistake[] => {
    const say = (key: string, message: string): Mistake[] => [{ path: ["parts", id, key], message }];
    const supply = cards.reduce((sum, card) => sum + (format.cards.get(card)?.copies ?? 0), 0);
    if (min === Infinity) return say("size", '"any" can only be the most cards, as in [60, any]');
    if (min > max) return say("size", `"${id}" cannot hold at least ${min} cards and at most ${max}`);
    if (cards.length === 0) {
      const rule = 'a card must suit the zone, "takes" and "never", and goes to the first part that takes it';
      return say("takes", `no card belongs to "${id}": ${rule}`);
    }
    return supply < min ? say("size", `"${id}" needs ${min} cards, but its cards and copies make only ${supply}`) : [];
  });
  if (mistakes.length > 0 || random.possible) return mistakes;
  const byFactions = format.mostFactions < format.factions.length;
  const message = `no deck reaches its size within ${byFactions ? "the limit on factions" : 'the limits in "totals"'}`;
  return [{ path: [byFactions ? "factions" : "parts"], inKey: true, message }];
}

function checkOutline({ parts = {}, ready = {}, standard, ...others }: DeckSection): Mistake[] {
  const mistakes: Mistake[] = [];
  const say = (path: Path, message: string): void => void mistakes.push({ path, inKey: true, message });
  const needsParts = standard || Object.keys({ ...ready, ...others }).some((key) => key !== "secret");
  if (needsParts && Object.keys(parts).length === 0) say([], '"decks" needs "parts": what a deck is made of');
  if (standard === "ready" && Object.keys(ready).length === 0) say(["standard"], 'there is no deck under "ready"');
  for (const id of ["random", "standard"].filter((id) => Object.hasOwn(ready, id))) {
    say(["ready", id], `"${id}" names a game's ${id} deck; give this one another id`);
  }
  for (const [id, { mix = {} }] of Object.entries(parts)) {
    const sum = Object.values(mix).reduce((total, share) => total + share, 0);
    if (sum > 1 + 1e-9) say(["parts", id, "mix"], "these shares add up to more than 1");
  }
  return mistakes;
}

/** The game's own params, then each other choice of each option, one at a time. */
function settingsOf({ params, about }: Rules): { params: Params; when: string }[] {
  const others = about.options.flatMap(({ id, choices }) =>
    valueNames({ choices }).flatMap((choice, index) =>
      index === params[id] ? [] : [{ params: { ...params, [id]: index }, when: ` (when "${id}" is ${choice})` }],
    ),
  );
  return [{ params, when: "" }, ...others];
}

/** A ready deck need only be legal under one setting. */
function checkReady(formats: readonly Format[], words: Words): Mistake[] {
  return (formats[0]?.ready ?? []).flatMap(({ id, deck }) => {
    const verdicts = formats.map((format) => checkDeck(format, words, deck));
    const [reasons = []] = verdicts.some(({ length }) => length === 0) ? [] : verdicts;
    return reasons.map(({ card, message }) => ({
      path: card === undefined ? ["ready", id] : ["ready", id, "cards", card],
      inKey: true,
      message: `the ready deck "${id}" is not legal. ${message}`,
    }));
  });
}

/** Names first, since a wrong name would also make decks impossible and ready decks illegal. */
function findMistakes(rules: Rules, section: DeckSection): Mistake[] {
  const unsound = [...checkOutline(section), ...settleFormat(rules, section, rules.params).mistakes];
  if (unsound.length > 0) return unsound;
  const formats: Format[] = [];
  for (const { params, when } of settingsOf(rules)) {
    const { format } = settleFormat(rules, section, params);
    const mistakes = impossibilities(format, new RandomDecks(format));
    if (mistakes.length > 0) return mistakes.map((mistake) => ({ ...mistake, message: mistake.message + when }));
    formats.push(format);
  }
  return checkReady(formats, new Words(rules, "en"));
}

function checkTexts({ about: { languages } }: Rules, section: DeckSection, locate: Locate): Problem[] {
  const translations = new Translations(languages);
  const strays: Problem[] = [];
  const expect = (group: string, id: string, key: string, given: string | object | undefined): void => {
    const text = typeof given === "string" ? { [languages[0]]: given } : { ...given };

    if (given === undefined || languages.every((language) => language in text)) return;
    const at = locate([group, id, key], false);
    translations.expect(text, at, `the ${key} of "${id}"`);
    const stray = Object.keys(text).find((code) => !/^(?!one$)[a-z]{2,3}(-|$)/.test(code));
    if (stray !== undefined) strays.push(errorAt(at, unknownName("language", stray, languages)));
  };
  for (const [id, { name }] of Object.entries(section.parts ?? {})) expect("parts", id, "name", name);
  for (const [id, { name, about }] of Object.entries(section.ready ?? {})) {
    expect("ready", id, "name", name);
    expect("ready", id, "about", about);
  }
  return [...strays, ...translations.warnings()];
}

export function checkDecks(rules: Rules, sources: Sources): Problem[] {
  const section = rules.about.decks;
  if (!section) return [];
  const locate = locatorIn(sources, "decks");
  return [
    ...findMistakes(rules, section).map(({ path, inKey = false, message }) => errorAt(locate(path, inKey), message)),
    ...checkTexts(rules, section, locate),
  ];
}
