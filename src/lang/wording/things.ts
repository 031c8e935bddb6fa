// Particular entities, zones and short lists.
import type { Expression, ExpressionOf } from "../rules/expressions.ts";
import { wordExpression } from "./expressions.ts";
import { counted, type Group, groupOf, qualified, spell, wordAll } from "./groups.ts";
import { byId, form } from "./lexicon.ts";
import { humanised, type Phrase, phrase } from "./phrase.ts";
import type { Scene } from "./scene.ts";
import { settleOptions } from "./template.ts";

/** An owner of more words than this reads badly before an apostrophe. */
const LONGEST_POSSESSOR = 3;

export function wordOwned(scene: Scene, noun: Phrase, owner: Phrase): Phrase {
  const long = owner.text.split(" ").length > LONGEST_POSSESSOR || owner.traits.includes("owned");
  const words = scene.around(long ? "owned.long" : "owned", noun, { owner });
  return isPronoun(owner) ? words : { ...words, traits: [...words.traits, "owned"] };
}

function isPronoun({ traits }: Phrase): boolean {
  return traits.some((trait) => trait === "you" || trait === "their" || trait === "its");
}

/** "the attack and the health of that creature". With no owner they are the table's. */
export function wordAllOwned(scene: Scene, nouns: readonly Phrase[], owner: Phrase | undefined): Phrase {
  if (owner && (nouns.length === 1 || isPronoun(owner))) {
    return wordItems(
      scene,
      nouns.map((noun) => wordOwned(scene, noun, owner)),
    );
  }
  const all = wordItems(
    scene,
    nouns.map((noun) => scene.around("some.the", noun)),
  );
  return owner ? scene.around("group.of", all, { of: owner }) : all;
}

/** "your block", or "the market" for what is the table's. */
export function wordPart(scene: Scene, noun: Phrase, of: Expression): Phrase {
  return of.op === "table" ? scene.around("some.the", noun) : wordOwned(scene, noun, wordExpression(scene, of));
}

export function wordLink(scene: Scene, { link, of }: ExpressionOf<"link">): Phrase {
  const { lexicon } = scene;
  const owner = wordExpression(scene, of);
  // The play of a card is the card, to anyone who reads it.
  if (link === "play") return owner;
  if (link === "next" && of.type.is === "entity" && of.type.kinds.includes("player")) {
    return wordOwned(scene, form(lexicon.ownNoun("opponent"), false), owner);
  }
  if (link === "left" || link === "right" || link === "next") {
    return scene.around(`link.${link}`, lexicon.typeName(of.type), { of: owner });
  }
  return wordOwned(scene, form(lexicon.ownNoun(link), false), owner);
}

export function wordItems(scene: Scene, items: readonly Phrase[]): Phrase {
  const [only, second] = items;
  if (second === undefined) return only ?? phrase(scene.say("ref.nothing"));
  const texts = items.map(({ text }) => text);
  return phrase(scene.language.list("list.and", texts), "mp", "many", "m");
}

/** Splits off the zone, so that "the top 3 cards" can be "of" it and not "in" it. */
function fromEnd(scene: Scene, list: Expression, end: "top" | "bottom", count: Phrase): Phrase {
  const group = groupOf(scene, list);
  const plural = count.value !== 1;
  const [first] = group.limits;
  const zone =
    list.op === "contents" && list.zone.op === "zone" ? byId(scene.lexicon.rules.zones, list.zone.zone) : undefined;
  if (zone?.pile && first) return scene.around(`pile.${end}`, form(group.noun, plural), { count, ...first.slots });
  return scene.around(`row.${end}`, spell(scene, group, plural), { count });
}

export function wordSlice(scene: Scene, { end, count, list }: ExpressionOf<"slice">): Phrase {
  return fromEnd(scene, list, end, wordExpression(scene, count));
}

export function wordRandom(scene: Scene, group: Group, count: Phrase): Phrase {
  return counted(scene, qualified(group, "group.random"), count);
}

export function wordItem(scene: Scene, { index, list }: ExpressionOf<"item">): Phrase {
  if (typeof index !== "string") {
    return scene.around("row.item", spell(scene, groupOf(scene, list), false), { index: wordExpression(scene, index) });
  }
  const drawn = list.op === "random" || (list.op === "arrange" && list.how === "weighted");
  if (drawn && list.count?.op === "number" && list.count.value === 1) return wordExpression(scene, list);
  if (list.op === "arrange" && list.how === "sorted" && list.key.op === "stat") {
    const stat = scene.lexicon.name("stat", list.key.stat);
    return scene.around(
      index === "first" ? "row.lowest" : "row.highest",
      spell(scene, groupOf(scene, list.list), false),
      { stat },
    );
  }
  return fromEnd(scene, list, index === "first" ? "bottom" : "top", scene.language.number(1));
}

/** One of the game's named values: by its own text, or else by its name. */
export function wordValue(scene: Scene, id: string, args: readonly Phrase[]): Phrase {
  const noun = scene.lexicon.valueNoun(id);
  const value = byId(scene.lexicon.rules.values, id);
  const type = value?.body.type;
  if (noun && type?.is === "number") return phrase(scene.say("number.count", { noun: form(noun, true) }));
  if (noun) return scene.around("some.each", form(noun, false));
  const traits =
    type?.is === "entity" || type?.is === "list" ? form(scene.lexicon.typeNoun(type), type.is === "list").traits : [];
  const text = scene.language.pick(value?.text ?? {});
  if (value === undefined || text === undefined) {
    const name = humanised(id);
    return { text: args.length === 0 ? name : scene.say("value.of", { name, of: wordItems(scene, args) }), traits };
  }
  // A value that is called by one letter stands where digits would.
  if (type?.is === "number" && /^\p{Lu}$/u.test(text)) return phrase(text, "symbol");
  const slots = value.inputs.slice(1).map(({ name }, index) => [name, args[index] ?? scene.say("ref.anything")]);
  return { text: scene.language.template(settleOptions(text, [])).format(Object.fromEntries(slots)), traits };
}

export function wordValueUse(scene: Scene, { value, args }: ExpressionOf<"value">): Phrase {
  const words = args.map((arg) => wordAll(scene, arg));
  return wordValue(scene, value, words);
}
