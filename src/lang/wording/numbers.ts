import type { Expression, ExpressionOf } from "../rules/expressions.ts";
import { wordExpression } from "./expressions.ts";
import { groupOf, spell, wordAll } from "./groups.ts";
import { byId, form } from "./lexicon.ts";
import { type Phrase, phrase } from "./phrase.ts";
import { isLocal, Scene } from "./scene.ts";
import { wordPattern } from "./triggers.ts";

const OPERATIONS = { "+": "plus", "-": "minus", "*": "multiplied", "/": "divided", mod: "remainder" } as const;

export function wordArithmetic(scene: Scene, { operator, left, right }: ExpressionOf<"arithmetic">): Phrase {
  const isSum = (side: Expression): boolean => side.op === "arithmetic" && "+-".includes(side.operator);
  const operand = (side: Expression, bracketed: boolean): Phrase => {
    const words = wordExpression(scene, side);
    return bracketed ? phrase(`(${words.text})`) : words;
  };
  const a = operand(left, isSum(left) && !"+-".includes(operator));
  const b = operand(right, right.op === "arithmetic" && operator !== "+" && (operator !== "-" || isSum(right)));
  const lettered = (side: Phrase): boolean => side.traits.includes("symbol") && side.text.length === 1;
  if (operator === "*" && a.value !== undefined && lettered(b)) return phrase(a.text + b.text, "symbol");
  if (operator === "+" && lettered(a) && b.value !== undefined) return phrase(`${a.text}+${b.text}`, "symbol");
  if (operator === "*" && (a.value === 2 || b.value === 2))
    return phrase(scene.say("number.twice", { of: a.value === 2 ? b : a }));
  if (operator === "/" && b.value === 2) return phrase(scene.say("number.half", { of: a }));
  return phrase(scene.say(`number.${OPERATIONS[operator]}`, { left: a, right: b }));
}

export function wordMath(scene: Scene, { name, args }: ExpressionOf<"math">): Phrase {
  const texts = args.map((arg) => wordExpression(scene, arg).text);
  return phrase(scene.say(`number.${name}`, { of: scene.language.list("list.and", texts) }));
}

export function wordTotal(scene: Scene, { how, list, item, value }: ExpressionOf<"total">): Phrase {
  const all = wordAll(scene, list);
  if (value.op === "stat" && isLocal(value.of, item)) {
    return phrase(scene.say(`number.${how}`, { stat: scene.lexicon.name("stat", value.stat), list: all }));
  }
  scene.bind(item, () => scene.around("ref.each", form(scene.lexicon.typeNoun(item.type), false)));
  return phrase(scene.say(`number.${how}Of`, { value: wordExpression(scene, value), list: all }));
}

export function wordTally(
  scene: Scene,
  { tally: id, by }: ExpressionOf<"tally">,
  key: "number.times" | "per.time",
): Phrase {
  const tally = byId(scene.lexicon.rules.tallies, id);
  if (tally === undefined) return scene.language.number(0);
  // A tally's variables are its own.
  const event = wordPattern(new Scene(scene.lexicon), tally.pattern, by && wordExpression(scene, by));
  const scope = scene.around("ref.this", scene.lexicon.name("scope", tally.scope));
  return phrase(scene.say(tally.slot ? "number.tallied" : key, { event, scope }));
}

/** An amount that reads best as "2 for each card in your hand". */
export function asRate(scene: Scene, written: Expression): { readonly each: Phrase; readonly per: string } | undefined {
  const amount = (written.op === "local" && scene.inlined.get(written.local.id)) || written;
  let [each, unit] = [1, amount];
  if (amount.op === "arithmetic" && amount.operator === "*") {
    if (amount.left.op === "number") [each, unit] = [amount.left.value, amount.right];
    else if (amount.right.op === "number") [each, unit] = [amount.right.value, amount.left];
  }
  const rate = (per: string): { each: Phrase; per: string } => ({ each: scene.language.number(each), per });
  if (unit.op === "count") return rate(scene.say("per.each", { noun: spell(scene, groupOf(scene, unit.list), false) }));
  const counted = unit.op === "value" && scene.lexicon.valueNoun(unit.value);
  if (counted) return rate(scene.say("per.each", { noun: form(counted, false) }));
  if (unit.op === "tally" && !byId(scene.lexicon.rules.tallies, unit.tally)?.slot)
    return rate(wordTally(scene, unit, "per.time").text);
  // A whole amount is rounded down anyway, but a multiple of a fraction is not.
  const share = unit.op === "math" && unit.name === "floor" ? unit.args[0] : each === 1 ? unit : undefined;
  if (share?.op !== "arithmetic" || share.operator !== "/" || share.left.op !== "count" || share.right.op !== "number")
    return undefined;
  const noun = spell(scene, groupOf(scene, share.left.list), true);
  return rate(scene.say("per.every", { count: scene.language.number(share.right.value), noun }));
}
