// Finds, at load, the templates that could not be filled in the middle of a match.
import type { Text } from "../declarations.ts";
import { errorAt, type Place, type Problem, startOf, unknownName, warningAt } from "../problems.ts";
import { GAME_FILE } from "../read/source-text.ts";
import { choicePlaces } from "../rules/choices.ts";
import type { Rules } from "../rules/rules.ts";
import { BUILT_IN_PHRASES, isLanguageCode } from "./language.ts";
import { settleOptions, Template } from "./template.ts";

const START: Place = startOf(GAME_FILE);

/** The kinds whose stats a prompt may read. */
const SEATED = ["table", "player"];

const CAUSES: Readonly<Record<string, string>> = {
  EXPECT_ARGUMENT_CLOSING_BRACE: 'a "{" is never closed',
  EMPTY_ARGUMENT: "a { } has no slot in it",
  MALFORMED_ARGUMENT: "a { } must hold the name of one slot",
  MISSING_OTHER_CLAUSE: 'every plural and select needs an "other" form',
  INVALID_ARGUMENT_TYPE: 'a comma after a slot must be followed by "plural" or "select"',
};

export function checkWording(rules: Rules): Problem[] {
  const { about } = rules;
  const placeOf = (source: string, fallback: Place): Place => {
    const key = source.trim();
    return (Object.hasOwn(about.templatePlaces, key) && about.templatePlaces[key]) || fallback;
  };
  const check = (texts: Text, what: string, slots: readonly string[], at: Place): Problem[] =>
    Object.values(texts).flatMap((source) =>
      faultsOf(source, slots).map((fault) => errorAt(placeOf(source, at), `in ${what}: ${fault}`)),
    );
  const verbs = rules.verbs.flatMap(({ id, look, slots, at }) =>
    (["text", "when", "moment", "log"] as const).flatMap((mood) => {
      const names = [...slots.map(({ name }) => name), "actor", ...(mood === "log" ? ["source"] : [])];
      return check(look[mood], `the ${mood} of "${id}"`, names, at);
    }),
  );
  const values = rules.values.flatMap(({ id, text, inputs, body }) => {
    const names = inputs.slice(1).map(({ name }) => name);
    return check(text, `the text of "${id}"`, names, body.at);
  });
  const numbers = rules.stats.filter(({ kinds, holds }) => !holds && kinds.some((kind) => SEATED.includes(kind)));
  const stats = numbers.map(({ id }) => id);
  const prompts = Object.entries(about.prompts)
    .filter(([key, text]) => !key.startsWith("no ") && check(text, key, stats, START).length > 0)
    .flatMap(([key, text]) => check(text, `the prompt "${key}"`, stats, choicePlaces(rules).get(key)?.[0] ?? START));
  const known = Object.values(BUILT_IN_PHRASES).flatMap((table) => Object.entries(table));
  const params = Object.keys(rules.params).map((id) => `param.${id}`);
  known.push(...rules.kinds.map(({ id }): [string, string] => [`effect.${id}`, "{effect}"]));
  known.push(
    ...params.flatMap((key) => ["raise", "lower"].map((how): [string, string] => [`${key}.${how}`, "{amount}"])),
  );
  const phrases = Object.values(about.phrases).flatMap((table) =>
    Object.entries(table).flatMap(([key, source]) => {
      const models = known.filter(([name]) => name === key);
      if (params.includes(key) || (models.length > 0 && key.startsWith("grammar."))) return [];
      if (models.length === 0)
        return [
          errorAt(placeOf(source, START), unknownName("phrase", key, [...known.map(([name]) => name), ...params])),
        ];
      const slots = models.flatMap(([, model]) => [...new Template(model, "en").slots]);
      return check({ source }, `the phrase "${key}"`, [...new Set(slots)], START);
    }),
  );
  return [
    ...verbs,
    ...values,
    ...prompts,
    ...phrases,
    ...about.languages.flatMap((code) => checkLanguage(rules, code)),
  ];
}

function checkLanguage({ about }: Rules, code: string): Problem[] {
  if (!isLanguageCode(code)) return [errorAt(START, `"${code}" is not a language code`)];
  const base = code.replace(/-.*/, "");
  if (Object.hasOwn(BUILT_IN_PHRASES, base) || [code, base].some((each) => Object.hasOwn(about.phrases, each)))
    return [];
  return [
    warningAt(
      START,
      `card text has no built-in phrases in "${code}", so parts of it fall back; add them under "phrases"`,
    ),
  ];
}

function faultsOf(source: string, slots: readonly string[]): string[] {
  try {
    // An optional part may be dropped, and what remains must hold together too.
    for (const slot of slots) new Template(settleOptions(source, [slot]), "en");
    const unknown = [...new Template(settleOptions(source, []), "en").slots].filter((slot) => !slots.includes(slot));
    return unknown.map(
      (slot) => `${unknownName("slot", slot, slots)} (it has ${slots.map((name) => `{${name}}`).join(", ") || "none"})`,
    );
  } catch (error) {
    const code = error instanceof Error ? error.message : "";
    return [CAUSES[code] ?? `this is not a valid template (${code.toLowerCase().replaceAll("_", " ")})`];
  }
}
