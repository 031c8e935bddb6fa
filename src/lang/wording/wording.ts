import type { Forecast } from "../events.types.ts";
import type { Rules } from "../rules/rules.ts";
import { wordAbility, wordCard, wordStandings } from "./card.ts";
import { Language } from "./language.ts";
import { byId, Lexicon } from "./lexicon.ts";
import { wordEvent } from "./log.ts";
import { partsOf } from "./parts.ts";
import { withoutMarks } from "./phrase.ts";
import { wordBranch, wordPrompt, wordReason, wordSkip } from "./questions.ts";
import type { NameGroup, Wording } from "./wording.types.ts";

export type { Wording };

/** The `about` of a room, a story or one of its choices is no reminder for a word that happens to be its name. */
function isTale({ about, zones, definitions }: Rules, id: string): boolean {
  const told = zones.filter((zone) => ["map", "story", "choices"].includes(about.table.zones?.[zone.id]?.widget ?? ""));
  return told.some(({ holds }) => holds.includes(byId(definitions, id)?.kind ?? ""));
}

export function createWording(rules: Rules, code: string): Wording {
  const language = new Language(rules.about, code);
  const lexicon = new Lexicon(rules, language);
  const reminder = (group: NameGroup, id: string): string | undefined => {
    const written = language.pick(lexicon.look(group, id)?.about ?? {});
    const standings = group === "stat" ? byId(rules.stats, id)?.standings : undefined;
    return written ?? (standings?.length ? withoutMarks(wordStandings(lexicon, standings)) : undefined);
  };
  const reminders = new Map(
    (["definition", "tag", "stat"] as const).flatMap((group) =>
      lexicon.groups[group].flatMap(({ id }) => {
        const text = group === "definition" && isTale(rules, id) ? undefined : reminder(group, id);
        if (text === undefined) return [];
        const { one, many } = lexicon.noun(group, id);
        return [one, many].map((term): [string, string] => [term.toLowerCase(), text]);
      }),
    ),
  );
  for (const { look } of rules.verbs) {
    const [term, about] = [/^\p{L}+/u.exec(language.pick(look.text) ?? "")?.[0], language.pick(look.about)];
    if (term && about) reminders.set(term.toLowerCase(), about);
  }
  const marked = (id: string, forecast: readonly Forecast[] = []): string => {
    const definition = byId(rules.definitions, id);
    return definition ? wordCard(lexicon, definition, forecast) : "";
  };
  return {
    language: language.code,
    name: (group, id, count = 1) => lexicon.noun(group, id)[count === 1 ? "one" : "many"],
    reminder,
    text: (text) => language.pick(text) ?? "",
    card: (id, forecast) => partsOf(marked(id, forecast), reminders),
    plainCard: (id) => withoutMarks(marked(id)),
    event: (event, seat, names = []) => wordEvent(lexicon, event, { seat, names }),
    reason: (reason) => wordReason(lexicon, reason),
    prompt: (choice, stats = {}) => wordPrompt(lexicon, choice, stats),
    branch: (site, index) => wordBranch(lexicon, site, index),
    skip: (site) => wordSkip(lexicon, site),
    ability(id: string, index: number): string {
      const ability = byId(rules.definitions, id)?.abilities[index];
      return ability ? withoutMarks(wordAbility(lexicon, ability)) : "";
    },
  };
}
