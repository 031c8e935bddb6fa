// A verb's three templates: as an instruction, as the clause of a trigger, and as a line of the log.
import type { Verb } from "../rules/rules.ts";
import type { Language } from "./language.ts";
import { humanised, type Phrase, type Slots } from "./phrase.ts";
import { textFromPattern } from "./stand-ins.ts";
import { settleOptions } from "./template.ts";

export type Mood = "text" | "when" | "moment" | "log";

/** Where a verb lacks a template, its pattern stands in for `text`, and `text` with a subject for the others. */
export function templateOf(language: Language, verb: Verb, mood: Mood): string {
  const { look } = verb;
  const own = language.pick(look[mood]) ?? (mood === "log" ? language.pick(look.when) : undefined);
  if (own !== undefined) return own;
  const text = language.pick(look.text) ?? textFromPattern(verb.id);
  if (mood === "text") return text;
  const first = /^\p{L}+/u.exec(text)?.[0] ?? "";
  const conjugate = (key: "grammar.you" | "grammar.third"): string =>
    first === "" ? "" : language.inflect(key, first.toLowerCase());
  const you = language.say("verb.you", { verb: conjugate("grammar.you") });
  return `{actor, select, you {${you}} other {{actor} ${conjugate("grammar.third")}}}${text.slice(first.length)}`;
}

/**
 * Fills a template, as a clause. The `omitted` slots go without saying; any of the `needed` ones that the template
 * leaves out is added at the end, so that two different rules never read alike.
 */
export function fillVerb(
  language: Language,
  source: string,
  slots: Readonly<Record<string, Phrase>>,
  omitted: readonly string[],
  needed: readonly string[],
): string {
  const template = language.template(settleOptions(source, omitted));
  const text = asClause(template.format(slots), slots);
  return needed
    .filter((slot) => !template.slots.has(slot))
    .reduce(
      (step, slot) =>
        language.say(slot === "actor" ? "verb.by" : "verb.slot", {
          step,
          slot: humanised(slot),
          value: slots[slot] ?? "",
        }),
      text,
    );
}

/** Authors write templates as sentences. A name that opens one keeps its capital. */
function asClause(sentence: string, slots: Slots): string {
  const text = sentence.trim().replace(/\.$/, "");
  const named = Object.values(slots).some(
    (slot) => typeof slot !== "string" && slot.text !== "" && text.startsWith(slot.text),
  );
  return named ? text : text.replace(/^\p{Lu}(?!\p{Lu})/u, (letter) => letter.toLowerCase());
}
