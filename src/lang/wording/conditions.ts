import type { Comparison, Expression, ExpressionOf } from "../rules/expressions.ts";
import { wordCall } from "./calls.ts";
import { wordExpression } from "./expressions.ts";
import { groupOf, oneOf, spell, wordAll } from "./groups.ts";
import type { PhraseKey } from "./language.ts";
import { byId } from "./lexicon.ts";
import { flag, type Phrase, type Slots } from "./phrase.ts";
import type { Scene } from "./scene.ts";

const BOUNDS = { "=": "exactly", "!=": "not", "<": "below", "<=": "atMost", ">": "above", ">=": "atLeast" } as const;
const OPPOSITES: Readonly<Record<Comparison, Comparison>> = {
  "=": "!=",
  "!=": "=",
  "<": ">=",
  "<=": ">",
  ">": "<=",
  ">=": "<",
};

/** The right side of a comparison of numbers: "at least 3". */
export function wordBound(
  scene: Scene,
  { operator, right }: ExpressionOf<"compare">,
  holds: boolean,
  counting = false,
): Phrase {
  const amount = wordExpression(scene, right);
  return {
    ...amount,
    text: scene.say(`bound.${BOUNDS[holds ? operator : OPPOSITES[operator]]}`, { amount, counting: flag(counting) }),
  };
}

/** A test of something that an actor has more or less of, such as a status: a stat that comes with a reminder. */
export function statusIn(
  scene: Scene,
  test: ExpressionOf<"compare">,
  holds: boolean,
): { of: Expression; has: boolean; amount: string } | undefined {
  const { lexicon } = scene;
  const { left, right, operator } = test;
  if (left.op !== "stat" || right.op !== "number") return undefined;
  const stat = byId(lexicon.rules.stats, left.stat);
  const ofActors = stat?.kinds.every((kind) => byId(lexicon.rules.kinds, kind)?.acts);
  if (!stat || !ofActors || stat.signed || Object.keys(stat.look.about).length === 0) return undefined;
  const name = lexicon.name("stat", stat.id);
  if (right.value === 0 && (operator === ">" || operator === "="))
    return { of: left.of, has: (operator === ">") === holds, amount: name.text };
  const amount = scene.say("amount.ofStat", { amount: wordBound(scene, test, holds, true), stat: name });
  return operator === "=" || operator === "!=" ? undefined : { of: left.of, has: true, amount };
}

/** A statement that the test holds, or that it does not. */
export function wordCondition(scene: Scene, test: Expression, holds = true): string {
  const word = (inner: Expression): Phrase => wordExpression(scene, inner);
  const say = (key: PhraseKey, slots: Slots): string => scene.say(key, { not: flag(!holds), ...slots });
  switch (test.op) {
    case "boolean":
      return scene.say(test.value === holds ? "test.true" : "test.false");
    case "not":
      return wordCondition(scene, test.operand, !holds);
    case "logic": {
      const side = (inner: Expression): string => {
        const text = wordCondition(scene, inner, holds);
        return inner.op === "logic" && inner.operator !== test.operator ? `(${text})` : text;
      };
      return scene.language.list((test.operator === "and") === holds ? "list.and" : "list.or", [
        side(test.left),
        side(test.right),
      ]);
    }
    case "compare": {
      const { left, right, operator } = test;
      if (left.op === "link" && (left.link === "controller" || left.link === "owner")) {
        return say(`test.${left.link}`, {
          not: flag((operator === "=") !== holds),
          subject: word(right),
          what: word(left.of),
        });
      }
      if (left.type.is !== "number")
        return say("test.same", { not: flag((operator === "=") !== holds), subject: word(left), other: word(right) });
      const status = statusIn(scene, test, holds);
      if (status)
        return scene.say("test.holds", { subject: word(status.of), amount: status.amount, not: flag(!status.has) });
      if (left.op !== "count" || right.op !== "number")
        return scene.say("test.compare", { subject: word(left), bound: wordBound(scene, test, holds) });
      return scene.say("test.count", {
        noun: spell(scene, groupOf(scene, left.list), right.value !== 1, true),
        bound: wordBound(scene, test, holds, true),
      });
    }
    case "any": {
      const [only, second] = test.list.op === "list" ? test.list.items : [];
      if (only && !second && scene.hasMet(only)) return say("test.such", { noun: scene.lexicon.typeName(only.type) });
      if (only && !second && only.type.is !== "list") return say("test.exists", { subject: word(only) });
      const group = groupOf(scene, test.list);
      return holds
        ? scene.say("test.any", { noun: scene.around("some.a", spell(scene, group, false, true)) })
        : scene.say("test.none", { noun: spell(scene, group, true, true) });
    }
    case "matches": {
      const [subject, noun] = [word(test.subject), scene.lexicon.categoryNoun(test.category)];
      if (test.category.by === "keyword") return say("test.has", { subject, keyword: noun.one });
      return say("test.same", { subject, other: oneOf(scene, { noun, limits: [] }) });
    }
    case "within":
      if (test.list.op === "contents")
        return say("test.in", { subject: word(test.subject), zone: word(test.list.zone) });
      return say("test.among", { subject: word(test.subject), list: wordAll(scene, test.list) });
    case "full":
      return say("test.full", { zone: word(test.zone) });
    case "can":
      return say("test.can", { subject: word(test.call.you), step: wordCall(scene, test.call) });
    case "canPay":
      return say("test.canPay", { subject: word(test.you), cost: word(test.cost) });
    default:
      return holds ? word(test).text : scene.say("test.not", { test: word(test) });
  }
}
