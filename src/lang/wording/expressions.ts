import type { Expression } from "../rules/expressions.ts";
import { wordCall } from "./calls.ts";
import { wordCondition } from "./conditions.ts";
import { groupOf, isOpenEnded, spell, wordArrangement } from "./groups.ts";
import { form } from "./lexicon.ts";
import { wordArithmetic, wordMath, wordTally, wordTotal } from "./numbers.ts";
import { type Phrase, phrase } from "./phrase.ts";
import type { Scene } from "./scene.ts";
import { wordItem, wordItems, wordLink, wordPart, wordRandom, wordSlice, wordValueUse } from "./things.ts";

/** Any expression as the object of a verb. A list that stands for all of its kind reads "each ...". */
export function wordExpression(scene: Scene, expression: Expression): Phrase {
  const { lexicon, language } = scene;
  const word = (inner: Expression): Phrase => wordExpression(scene, inner);
  switch (expression.op) {
    case "number":
      return language.number(expression.value);
    case "param":
      return language.number(lexicon.rules.params[expression.param] ?? 0);
    case "none":
      return phrase(scene.say("ref.nothing"));
    case "local": {
      const inlined = scene.inlined.get(expression.local.id);
      return inlined ? word(inlined) : scene.refer(expression.local);
    }
    case "value":
      return wordValueUse(scene, expression);
    case "let":
      scene.inlined.set(expression.local.id, expression.value);
      return word(expression.body);
    case "table":
      return scene.around("some.the", lexicon.name("kind", "table"));
    case "active":
      return scene.around("ref.active", lexicon.name("kind", "player"));
    case "stat":
      return wordPart(scene, lexicon.name("stat", expression.stat), expression.of);
    case "zone":
      return wordPart(scene, lexicon.name("zone", expression.zone), expression.of);
    case "position":
      return wordPart(scene, form(lexicon.ownNoun("position"), false), expression.of);
    case "zoneOf":
      return wordPart(scene, form(lexicon.ownNoun("zone"), false), expression.of);
    case "weight":
      return wordPart(scene, form(lexicon.ownNoun("weight"), false), expression.of);
    case "upgrade":
      return wordPart(scene, form(lexicon.ownNoun("upgrade"), false), expression.of);
    case "link":
      return wordLink(scene, expression);
    case "definition":
      return lexicon.name("definition", expression.definition);
    case "definitionOf":
      return word(expression.of);
    case "pool":
    case "contents":
    case "gather":
    case "range":
    case "neighbours":
    case "opponents":
    case "filter":
      if (expression.op === "pool" && !isOpenEnded(expression)) {
        const names = expression.definitions.map((id) => lexicon.name("definition", id));
        return wordItems(scene, names);
      }
      return scene.around("some.each", spell(scene, groupOf(scene, expression), false));
    case "list":
      return wordItems(scene, expression.items.map(word));
    case "slice":
      return wordSlice(scene, expression);
    case "item":
      return wordItem(scene, expression);
    case "random":
      return wordRandom(scene, groupOf(scene, expression.list), word(expression.count));
    case "arrange":
      return wordArrangement(scene, expression);
    case "count":
      return phrase(scene.say("number.count", { noun: spell(scene, groupOf(scene, expression.list), true) }));
    case "total":
      return wordTotal(scene, expression);
    case "tally":
      return wordTally(scene, expression, "number.times");
    case "scopeCount":
      return phrase(scene.say("number.scopes", { noun: form(lexicon.noun("scope", expression.scope), true) }));
    case "arithmetic":
      return wordArithmetic(scene, expression);
    case "math":
      return wordMath(scene, expression);
    case "conditional": {
      const [test, yes, no] = [wordCondition(scene, expression.test), word(expression.yes), word(expression.no)];
      return phrase(scene.say("value.conditional", { test, yes, no }));
    }
    case "cost":
      return phrase(scene.say("value.cost", { step: wordCall(scene, expression.call) }));
    case "boolean":
    case "any":
    case "compare":
    case "logic":
    case "not":
    case "matches":
    case "within":
    case "full":
    case "can":
    case "canPay":
      return phrase(wordCondition(scene, expression));
  }
}
