import type { Expression } from "../rules/expressions.ts";
import type { EventPattern, StandingOf } from "../rules/steps.ts";
import type { Local } from "../rules/types.ts";
import { wordCondition } from "./conditions.ts";
import { wordExpression } from "./expressions.ts";
import { type Group, groupOf, narrow, oneOf } from "./groups.ts";
import { byId, form } from "./lexicon.ts";
import { type Clause, GAP, humanised, type Phrase, phrase, reworded } from "./phrase.ts";
import { contains, isLocal, mentions, type Scene } from "./scene.ts";
import { wordBody } from "./steps.ts";
import { settleOptions } from "./template.ts";
import { fillVerb, type Mood, templateOf } from "./verbs.ts";

export function wordTrigger(scene: Scene, { pattern, phase, once, routine }: StandingOf<"trigger">): Clause {
  const steps = scene.lexicon.body(routine);
  const moment = byId(scene.lexicon.rules.verbs, pattern.verb)?.look.moment ?? {};
  if (!once && phase !== "instead" && scene.language.pick(moment) !== undefined) {
    const { where, ...plain } = pattern;
    const when = wordPattern(scene, plain, undefined, "moment");
    const test = where && wordCondition(scene, where);
    const body = wordBody(scene, steps).text;
    return {
      text: scene.say("trigger.after", { when, body: test ? scene.say("step.if", { test, body }) : body }),
      open: true,
    };
  }
  const event = wordPattern(scene, folded(pattern));
  const scope = once?.scope === undefined ? undefined : scene.lexicon.name("scope", once.scope);
  const when = scope
    ? scene.say("trigger.first", { event, scope })
    : scene.say(once ? "trigger.next" : "trigger.every", { event });
  if (phase === "instead" && steps.length === 0) return { text: scene.say("trigger.prevent", { when }), open: true };
  // A rule that changes the event itself plainly comes before it.
  const adjusts = contains(steps, (part) => "do" in part && part.do === "adjust");
  return {
    text: scene.say(`trigger.${adjusts ? "after" : phase}`, { when, body: wordBody(scene, steps).text }),
    open: true,
  };
}

/** A `where` that only tests one slot's own number or keyword reads best as a part of that slot. */
function folded(pattern: EventPattern): EventPattern {
  const { where, ...plain } = pattern;
  const compared = where?.op === "compare" && where.left.op === "stat" && where.right.op === "number" && where.left.of;
  const subject = compared || (where?.op === "matches" && where.subject) || undefined;
  const slot = pattern.slots.find((each) => isLocal(subject, each) && !pattern.filters[each.name]);
  return slot && where ? { ...plain, filters: { ...plain.filters, [slot.name]: where } } : pattern;
}

/** The event as a statement, such as "you discard a card". It also settles how later words refer to the event's parts. */
export function wordPattern(scene: Scene, pattern: EventPattern, by?: Phrase, mood: Mood = "when"): string {
  const { language, lexicon } = scene;
  const verb = byId(lexicon.rules.verbs, pattern.verb);
  if (verb === undefined) return pattern.verb;
  const narrowed = pattern.by && [pattern.actor, pattern.source].find((local) => mentions(pattern.by, local));
  const test = pattern.by?.op === "logic" ? pattern.by.left : pattern.by;
  scene.bind(pattern.source, () => phrase(scene.say("ref.source")));
  const actor = by ?? (narrowed ? wordSlot(scene, narrowed, test) : phrase(scene.say("ref.someone"), "anyone", "one"));
  const slots: Record<string, Phrase> = { actor };
  const needed = [...Object.keys(pattern.filters), ...(by || narrowed ? ["actor"] : [])];
  const omitted = ["actor", ...pattern.slots.map(({ name }) => name)].filter((name) => !needed.includes(name));
  const source = templateOf(language, verb, mood);
  const shown = language.template(settleOptions(source, omitted)).slots;
  for (const slot of pattern.slots) {
    const isNumber = slot.type.is === "number";
    const said = shown.has(slot.name) || needed.includes(slot.name);
    if (said) slots[slot.name] = wordSlot(scene, slot, pattern.filters[slot.name]);
    // Where "that one" would not tell two slots apart, they go by their own names.
    const noun = lexicon.typeName(slot.type);
    const hasTwin = pattern.slots.some((other) => other !== slot && lexicon.typeName(other.type).text === noun.text);
    if (hasTwin && (isNumber || !said))
      scene.bind(slot, () => scene.around("some.the", reworded(noun, humanised(slot.name))));
    else if (isNumber) scene.bind(slot, () => phrase(scene.say("ref.amount")));
  }
  const event = fillVerb(language, source, slots, omitted, needed);
  return pattern.where ? scene.say("trigger.where", { event, test: wordCondition(scene, pattern.where) }) : event;
}

function wordSlot(scene: Scene, slot: Local, test: Expression | undefined): Phrase {
  if (test?.op === "compare" && isLocal(test.left, slot) && test.right.type.is !== "definition") {
    scene.inlined.set(slot.id, test.right);
    return wordExpression(scene, test.right);
  }
  if (slot.type.is === "number" && test === undefined) return phrase(GAP, "any");
  let group: Group = { noun: scene.lexicon.typeNoun(slot.type), limits: [] };
  if (test?.op === "within" && test.list.op !== "list") group = groupOf(scene, test.list);
  else if (test) group = narrow(scene, group, slot, test);
  // The slots of one event arrive together, so neither is simply "that one".
  scene.meet(slot, group.noun, true);
  return slot.type.is === "list" ? form(group.noun, true) : oneOf(scene, group);
}
