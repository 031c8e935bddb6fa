// Changes to stats and keywords: made once by a step, or kept up by a modifier.
import { formatPlace } from "../problems.ts";
import type { Expression } from "../rules/expressions.ts";
import type { Stage, StandingOf } from "../rules/steps.ts";
import type { Local } from "../rules/types.ts";
import { wordExpression } from "./expressions.ts";
import { isShort, wordAll } from "./groups.ts";
import { form } from "./lexicon.ts";
import { asRate } from "./numbers.ts";
import { flag, humanised, type Phrase, phrase } from "./phrase.ts";
import type { Scene } from "./scene.ts";
import { wordAllOwned, wordItems, wordValue } from "./things.ts";

interface Change {
  readonly subjects: Expression;
  readonly item: Local;
  readonly stage: Stage;
  readonly amount: Expression;
}

/** `raise attack and hp of ...` is checked into one change a stat, and is worded as the one that was written. */
export function writtenTogether(
  a: Pick<Change, "subjects"> | undefined,
  b: Pick<Change, "subjects"> | undefined,
): boolean {
  return a !== undefined && b !== undefined && formatPlace(a.subjects.at) === formatPlace(b.subjects.at);
}

/** `mood` is `change` for an instruction and `modifier` for a statement. `stats` all change alike. */
export function wordChange(
  scene: Scene,
  mood: "change" | "modifier",
  change: Change,
  stats: readonly string[],
): string {
  const { lexicon, language } = scene;
  const { subjects, stage, item } = change;
  const subject = mood === "change" ? wordExpression(scene, subjects) : wordAll(scene, subjects);
  scene.bind(item, () => ({ ...scene.around("ref.that", form(lexicon.typeNoun(item.type), false)), traits: ["its"] }));
  const names = stats.map((stat) => lexicon.name("stat", stat));
  const joined = (word: (name: Phrase) => string): string => language.list("list.and", names.map(word));
  if (
    stage === "set" &&
    change.amount.op === "number" &&
    change.amount.value <= 1 &&
    stats.every((stat) => lexicon.isKeyword(stat))
  ) {
    return scene.say(`${mood}.keyword`, {
      subject,
      keyword: wordItems(scene, names),
      not: flag(change.amount.value === 0),
    });
  }
  const adds = (stage === "raise" || stage === "lower") && subjects.op !== "table";
  const rate = adds ? asRate(scene, change.amount) : undefined;
  const amount = rate?.each ?? wordExpression(scene, change.amount);
  if (!adds || !isShort(amount) || (amount.value ?? 0) < 0) {
    const what = wordAllOwned(scene, names, subjects.op === "table" ? undefined : subject);
    return scene.say(`${mood}.${stage}`, { what, amount });
  }
  const own = mood === "change" && (subject.traits.includes("you") || subject.traits.includes("their"));
  const sign = own ? "" : stage === "raise" ? "+" : "−";
  const amounts = joined((stat) =>
    scene.say("amount.ofStat", { amount: { ...amount, text: sign + amount.text }, stat }),
  );
  const step = own
    ? scene.say(stage === "raise" ? "change.gain" : "change.lose", { amounts })
    : scene.say(`${mood}.add`, { subject, amounts });
  return rate ? scene.say("amount.per", { step, per: rate.per }) : step;
}

export function wordModifier(scene: Scene, modifier: StandingOf<"modifier">, stats: readonly string[]): string {
  const { target, stage, item } = modifier;
  if (target.on === "stat") return wordChange(scene, "modifier", { ...modifier, ...target }, stats);
  const subject = target.subjects && wordAll(scene, target.subjects);
  scene.meet(item);
  const takesSubject =
    target.on === "value" &&
    scene.lexicon.rules.values.some(({ id, inputs }) => id === target.value && inputs.length > 1);
  const own = target.on === "param" ? scene.language.extra(`param.${target.param}.${stage}`) : undefined;
  if (own !== undefined && !subject)
    return scene.language.template(own).format({ amount: wordExpression(scene, modifier.amount) });
  const what =
    target.on === "value"
      ? wordValue(scene, target.value, subject && takesSubject ? [subject] : [])
      : phrase(scene.language.extra(`param.${target.param}`) ?? humanised(target.param));
  const step = scene.say(`modifier.${stage}`, { what, amount: wordExpression(scene, modifier.amount) });
  return subject && !takesSubject ? scene.say("modifier.for", { step, subject }) : step;
}
