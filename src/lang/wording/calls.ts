import { formatPlace, type Place } from "../problems.ts";
import type { Call, Expression } from "../rules/expressions.ts";
import { wordExpression } from "./expressions.ts";
import { counted, isShort } from "./groups.ts";
import { byId } from "./lexicon.ts";
import { asRate } from "./numbers.ts";
import { GAP, type Phrase, phrase } from "./phrase.ts";
import type { Scene } from "./scene.ts";
import { settleOptions } from "./template.ts";
import { fillVerb, templateOf } from "./verbs.ts";

/** How a number reads: what stands in its slot, and what follows the whole instruction. */
interface Amount {
  readonly slot: Phrase;
  readonly finish?: (step: string) => string;
}

/** `site` is the place of the step, by which a forecast gives its live numbers. */
export function wordCall(scene: Scene, call: Call, site?: Place): string {
  const { language } = scene;
  const verb = byId(scene.lexicon.rules.verbs, call.verb);
  if (verb === undefined) return call.verb;
  const live = site && scene.forecast.find((forecast) => forecast.site === formatPlace(site))?.numbers;
  const source = templateOf(language, verb, "text");
  const given = verb.slots.flatMap(({ name }, index) => (call.args[index] ? [{ name, arg: call.args[index] }] : []));
  const omitted = given.filter(({ name, arg }) => isUsual(arg, verb.usual[name])).map(({ name }) => name);
  const shown = language.template(settleOptions(source, omitted));
  const slots: Record<string, Phrase> = { actor: wordExpression(scene, call.you) };
  const endings: ((step: string) => string)[] = [];
  const several = given.filter(({ arg }) => arg.type.is === "number" && arg.op !== "number").length > 1;
  for (const { name, arg } of given) {
    if (arg.type.is !== "number") {
      slots[name] = wordExpression(scene, arg);
      continue;
    }
    const beforeNoun = Object.keys(verb.look.text).length > 0 && new RegExp(`\\{${name}\\} \\p{L}`, "u").test(source);
    const place = several || shown.counted.has(name) ? "counted" : beforeNoun ? "beforeNoun" : "free";
    const { slot, finish } = wordAmount(scene, arg, place, live?.[name], several);
    const more = place === "beforeNoun" && arg.op === "number" && scene.earlier.some((made) => addsTo(made, call));
    slots[name] = more ? { ...slot, text: scene.say("amount.more", { amount: slot }) } : slot;
    if (finish) endings.push(finish);
  }
  const needed = given.map(({ name }) => name).filter((name) => !omitted.includes(name));
  return endings.reduce((step, finish) => finish(step), fillVerb(language, source, slots, omitted, needed));
}

/** "summon 2 Rats", for a repeated call that takes nothing but a definition. */
export function wordCallOnSeveral(scene: Scene, call: Call, count: Phrase): string | undefined {
  const { language, lexicon } = scene;
  const verb = byId(lexicon.rules.verbs, call.verb);
  const [slot, other] = verb?.slots ?? [];
  const [design] = call.args;
  if (!verb || !slot || other || design?.op !== "definition") return undefined;
  const source = templateOf(language, verb, "text");
  // Any word before the slot but the first may be an article, which would not agree.
  if (!new RegExp(`^\\p{L}+ \\{${slot.name}\\}`, "u").test(source)) return undefined;
  const several = counted(scene, { noun: lexicon.noun("definition", design.definition), limits: [] }, count);
  const slots = { actor: wordExpression(scene, call.you), [slot.name]: several };
  return fillVerb(language, source, slots, [], [slot.name]);
}

function wordAmount(
  scene: Scene,
  arg: Expression,
  place: "counted" | "beforeNoun" | "free",
  live: number | undefined,
  several: boolean,
): Amount {
  const { language } = scene;
  const withLive = (step: string): string =>
    live === undefined ? step : scene.say("amount.live", { step, amount: language.number(live) });
  const rate = several ? undefined : asRate(scene, arg);
  if (rate) return { slot: rate.each, finish: (step) => withLive(scene.say("amount.per", { step, per: rate.per })) };
  const amount = wordExpression(scene, arg);
  const { value } = amount;
  if (value !== undefined) {
    return {
      slot: live === undefined || live === value ? amount : language.number(live, live > value ? "up" : "down"),
    };
  }
  if (isShort(amount) || place === "free") return { slot: { ...amount, text: withLive(amount.text) } };
  if (place === "beforeNoun")
    return { slot: phrase(GAP), finish: (step) => withLive(scene.say("amount.equalTo", { step, amount })) };
  const symbol = scene.nextSymbol();
  return { slot: symbol, finish: (step) => withLive(scene.say("amount.where", { step, symbol, amount })) };
}

/** Whether two calls differ only in their numbers. */
function addsTo(earlier: Call, call: Call): boolean {
  return (
    earlier.verb === call.verb &&
    isUsual(call.you, earlier.you) &&
    call.args.every((arg, index) => arg.type.is === "number" || isUsual(arg, earlier.args[index]))
  );
}

/** Whether two expressions say the same, wherever each was written. */
function isUsual(arg: Expression, usual: Expression | undefined): boolean {
  const essence = (expression: Expression): string =>
    JSON.stringify(expression, (key, value: unknown) => {
      const isVariable = typeof value === "object" && value !== null && "name" in value && "id" in value;
      if (isVariable) return value.name === "source" ? "this" : value.name;
      return key === "at" || key === "type" ? undefined : value;
    });
  return usual !== undefined && essence(arg) === essence(usual);
}
