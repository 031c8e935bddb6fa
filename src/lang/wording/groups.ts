// A list as a noun and what narrows it: "creatures in your hand whose cost is at most 2".
import type { Category, Expression, ExpressionOf } from "../rules/expressions.ts";
import type { Local } from "../rules/types.ts";
import { statusIn, wordBound, wordCondition } from "./conditions.ts";
import { wordExpression } from "./expressions.ts";
import type { PhraseKey } from "./language.ts";
import { form, type Noun } from "./lexicon.ts";
import { flag, type Phrase, type Slots } from "./phrase.ts";
import { isLocal, mentions, type Scene } from "./scene.ts";
import { wordOwned } from "./things.ts";

export interface Group {
  readonly noun: Noun;
  /** Each wraps the words so far, which it knows as `noun`. */
  readonly limits: readonly { readonly key: PhraseKey; readonly slots: Slots }[];
}

function limited(group: Group, key: PhraseKey, slots: Slots = {}): Group {
  return { ...group, limits: [...group.limits, { key, slots }] };
}

/** A narrowing that sits right against the noun, as an adjective does. */
export function qualified(group: Group, key: PhraseKey, slots: Slots = {}): Group {
  return { ...group, limits: [{ key, slots }, ...group.limits] };
}

/** `counting` is for things that are counted where they lie, not picked out: some languages use another preposition. */
export function spell(scene: Scene, { noun, limits }: Group, plural: boolean, counting = false): Phrase {
  return limits.reduce(
    (words, { key, slots }) => scene.around(key, words, { ...slots, counting: flag(counting) }),
    form(noun, plural),
  );
}

export function oneOf(scene: Scene, group: Group): Phrase {
  return scene.around("some.a", spell(scene, group, false));
}

/** "a card", "3 cards", or "as many cards as your energy". */
export function counted(scene: Scene, group: Group, count: Phrase): Phrase {
  if (count.value === 1) return oneOf(scene, group);
  return scene.around(isShort(count) ? "some.count" : "some.asMany", spell(scene, group, true), { count });
}

/** A number that fits where digits would. */
export function isShort({ value, traits }: Phrase): boolean {
  return value !== undefined || traits.includes("symbol");
}

function inCategory(scene: Scene, group: Group, category: Category): Group {
  const { lexicon } = scene;
  if (category.by === "keyword") return qualified(group, "group.with", { keyword: lexicon.name("stat", category.id) });
  return { ...group, noun: lexicon.categoryNoun(category) };
}

/** Whether a list is all there is of some description, and not a few particular things. */
export function isOpenEnded(list: Expression): boolean {
  return (
    ["filter", "contents", "gather", "neighbours", "opponents", "range"].includes(list.op) ||
    (list.op === "pool" && list.category !== undefined)
  );
}

export function groupOf(scene: Scene, list: Expression): Group {
  const { lexicon } = scene;
  const plain: Group = { noun: lexicon.typeNoun(list.type), limits: [] };
  const word = (inner: Expression): Phrase => wordExpression(scene, inner);
  switch (list.op) {
    case "contents": {
      const { zone } = list;
      // A shared zone that is named for what it holds adds nothing: "enemies in the enemies".
      const selfNamed =
        zone.op === "zone" && zone.of.op === "table" && lexicon.noun("zone", zone.zone).one === plain.noun.many;
      return selfNamed ? plain : limited(plain, "group.in", { zone: word(zone) });
    }
    case "gather": {
      const { holders } = list;
      const noun = lexicon.name("zone", list.zone);
      const any = isOpenEnded(holders)
        ? scene.around("some.any", spell(scene, groupOf(scene, holders), false))
        : word(holders);
      return limited(plain, "group.in", { zone: wordOwned(scene, noun, any) });
    }
    case "neighbours": {
      const alike = { noun: lexicon.typeNoun(list.of.type), limits: [] };
      if (list.of.op === "local" && list.of.local.name === "this") return limited(alike, "group.neighbouring");
      return limited(alike, "group.beside", { of: word(list.of) });
    }
    case "opponents": {
      const [of, group] = [word(list.of), { noun: lexicon.ownNoun("opponent"), limits: [] }];
      return of.traits.includes("you") ? group : limited(group, "group.of", { of });
    }
    case "range":
      return limited(plain, "group.range", { from: word(list.from), to: word(list.to) });
    case "pool":
      return list.category
        ? inCategory(scene, plain, list.category)
        : limited(plain, "group.among", { list: word(list) });
    case "value": {
      const noun = lexicon.valueNoun(list.value);
      if (noun) return { noun, limits: [] };
      const name = word(list);
      return [plain.noun.many, scene.around("some.all", form(plain.noun, true)).text].includes(name.text)
        ? plain
        : limited(plain, "group.among", { list: name });
    }
    case "filter":
      if (isRemainder(scene, list)) return limited(plain, "group.remaining");
      return narrow(scene, groupOf(scene, list.list), list.item, list.test);
    default:
      return limited(plain, "group.among", { list: word(list) });
  }
}

/** `seen except kept`, where the text has already spoken of both. */
function isRemainder(scene: Scene, { list, item, test }: ExpressionOf<"filter">): boolean {
  if (!scene.hasMet(list) || test.op !== "not") return false;
  const { operand } = test;
  if (operand.op === "within") return isLocal(operand.subject, item) && scene.hasMet(operand.list);
  return operand.op === "compare" && isLocal(operand.left, item) && scene.hasMet(operand.right);
}

/** The group's members that pass a test, in which each is `item`. */
export function narrow(scene: Scene, group: Group, item: Local, test: Expression, holds = true): Group {
  if (test.op === "not") return narrow(scene, group, item, test.operand, !holds);
  if (test.op === "logic" && test.operator === (holds ? "and" : "or")) {
    return narrow(scene, narrow(scene, group, item, test.left, holds), item, test.right, holds);
  }
  scene.bind(item, () => scene.around("ref.that", form(group.noun, false)));
  const not = flag(!holds);
  if (test.op === "matches" && isLocal(test.subject, item)) {
    const { category } = test;
    const name = scene.lexicon.categoryNoun(category);
    if (category.by === "keyword")
      return holds
        ? inCategory(scene, group, category)
        : limited(group, "group.without", { keyword: form(name, false) });
    // A second tag must not take the place of the first.
    const isKind = scene.lexicon.look("kind", group.noun.id) !== undefined || group.noun.id === "thing";
    if (holds && isKind) return inCategory(scene, group, category);
    return limited(group, "group.being", {
      not,
      one: oneOf(scene, { noun: name, limits: [] }),
      many: form(name, true),
    });
  }
  if (test.op === "within" && isLocal(test.subject, item)) {
    if (test.list.op === "contents" && holds)
      return limited(group, "group.in", { zone: wordExpression(scene, test.list.zone) });
    return limited(group, holds ? "group.among" : "group.except", { list: wordAll(scene, test.list) });
  }
  if (test.op === "full" && test.zone.op === "zone" && isLocal(test.zone.of, item))
    return limited(group, "group.full", { not, zone: scene.lexicon.name("zone", test.zone.zone) });
  const compared =
    test.op === "compare" && (test.right.type.is === "definition" || !mentions(test.right, item))
      ? byComparison(scene, group, item, test, holds)
      : undefined;
  return compared ?? limited(group, "group.where", { test: wordCondition(scene, test, holds) });
}

function byComparison(
  scene: Scene,
  group: Group,
  item: Local,
  test: ExpressionOf<"compare">,
  holds: boolean,
): Group | undefined {
  const { left, right } = test;
  const not = flag(!holds);
  if (isLocal(left, item) && left.type.is !== "number") {
    const other = wordExpression(scene, right);
    if (right.type.is === "definition") return limited(group, "group.named", { not, name: other });
    return holds ? limited(group, "group.among", { list: other }) : limited(group, "group.except", { list: other });
  }
  if (left.op === "link" && isLocal(left.of, item) && (left.link === "controller" || left.link === "owner")) {
    return limited(group, `group.${left.link}`, { not, who: wordExpression(scene, right) });
  }
  if (left.op === "link" && isLocal(left.of, item) && (left.link === "creator" || left.link === "holder") && holds) {
    const stat = form(scene.lexicon.ownNoun(left.link), false);
    return limited(group, "group.whose", { stat, bound: wordExpression(scene, right) });
  }
  if (left.op !== "stat" || !isLocal(left.of, item) || left.type.is !== "number") return undefined;
  const status = statusIn(scene, test, holds);
  if (status) return limited(group, status.has ? "group.with" : "group.without", { keyword: status.amount });
  return limited(group, "group.whose", {
    stat: scene.lexicon.name("stat", left.stat),
    bound: wordBound(scene, test, holds),
  });
}

/** A whole list at once, as the subject of a rule or the ground of a sum: "creatures in your hand". */
export function wordAll(scene: Scene, list: Expression): Phrase {
  if (!isOpenEnded(list)) return wordExpression(scene, list);
  return scene.around("some.all", spell(scene, groupOf(scene, list), true));
}

export function wordArrangement(scene: Scene, { how, list, item, key, count }: ExpressionOf<"arrange">): Phrase {
  const group = groupOf(scene, list);
  scene.bind(item, () => scene.around("ref.each", form(group.noun, false)));
  const by = key.op === "stat" && isLocal(key.of, item) ? scene.lexicon.name("stat", key.stat) : undefined;
  const slots = {
    key: by ?? (key.op === "definitionOf" ? form(scene.lexicon.ownNoun("name"), false) : wordExpression(scene, key)),
    count: count ? wordExpression(scene, count) : scene.language.number(1),
  };
  if (how !== "weighted") return scene.around(`arrange.${how}`, spell(scene, group, true), slots);
  const drawn = counted(scene, qualified(group, "group.random"), slots.count);
  return key.op === "weight" ? drawn : scene.around("arrange.weighted", drawn, slots);
}
