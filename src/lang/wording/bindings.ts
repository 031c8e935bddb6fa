// Steps that give something a name. Cards have no variables, so each becomes a letter, or a noun to point back to.
import type { Expression } from "../rules/expressions.ts";
import type { Pick } from "../rules/rules.ts";
import type { Step, StepOf } from "../rules/steps.ts";
import type { Local } from "../rules/types.ts";
import { wordExpression } from "./expressions.ts";
import { counted, type Group, groupOf, isShort, qualified, spell, wordAll } from "./groups.ts";
import { byId } from "./lexicon.ts";
import { type Clause, flag, type Phrase } from "./phrase.ts";
import { contains, isLocal, mentions, type Scene } from "./scene.ts";

/** What a step acts on directly. */
function objectsOf(step: Step | undefined): readonly Expression[] {
  if (step?.do === "call") return step.call.args;
  return step && "subjects" in step && step.do !== "create" ? [step.subjects] : [];
}

/** Whether a step moves what a variable holds, by itself or as the first step of its verb. */
function movesAway(scene: Scene, step: Step | undefined, local: Local): boolean {
  if (step?.do !== "call") return step?.do === "move" && isLocal(step.subjects, local);
  const verb = byId(scene.lexicon.rules.verbs, step.call.verb);
  const slot = verb?.slots[step.call.args.findIndex((arg) => isLocal(arg, local))];
  const [first] = verb ? scene.lexicon.body(verb.routine) : [];
  return slot !== undefined && first?.do === "move" && isLocal(first.subjects, slot);
}

/** A card is taken "from" a zone where it does nothing, such as a hand. */
function takenFrom(scene: Scene, group: Group, options: Expression): Group {
  const zone = options.op === "contents" && options.zone.op === "zone" ? options.zone.zone : undefined;
  if (zone === undefined || byId(scene.lexicon.rules.zones, zone)?.active) return group;
  return {
    ...group,
    limits: group.limits.map((limit) => (limit.key === "group.in" ? { ...limit, key: "group.from" } : limit)),
  };
}

/** "a card", "up to 2 cards", "any number of cards". */
export function wordSelection(scene: Scene, group: Group, min: Phrase, max: Phrase | "all"): Phrase {
  if (max === "all") return scene.around("some.anyNumber", spell(scene, group, true));
  if (min.text === max.text) return counted(scene, group, max);
  const noun = spell(scene, group, max.value !== 1);
  if (min.value !== 0) return scene.around("some.between", noun, { min, max });
  return scene.around(isShort(max) ? "some.upTo" : "some.upToAsMany", noun, { max });
}

export function wordChoose(scene: Scene, step: StepOf<"choose">, rest: readonly Step[]): Clause[] {
  const { local, chooser } = step;
  const own = chooser.op === "local" && chooser.local.name === "you";
  const selection = (): { group: Group; words: Phrase } => {
    const all = groupOf(scene, step.options);
    const group = movesAway(scene, rest[0], local) ? takenFrom(scene, all, step.options) : all;
    const min = wordExpression(scene, step.min);
    const max = step.max === "all" ? "all" : step.max === step.min ? min : wordExpression(scene, step.max);
    return { group, words: wordSelection(scene, group, min, max) };
  };
  if (
    own &&
    !step.ordered &&
    !step.spells &&
    !step.blind &&
    local.type.is !== "number" &&
    objectsOf(rest[0]).some((object) => isLocal(object, local))
  ) {
    scene.defer(local, () => selection().words);
    return [];
  }
  const choose = (): string => {
    const { group, words } = selection();
    const symbol = local.type.is === "number" ? scene.symbol(local) : undefined;
    if (symbol) return scene.say("step.chooseNumber", { symbol, what: words });
    scene.meet(local, group.noun);
    const text = scene.say(step.spells ? "step.spell" : "step.choose", { what: words, ordered: flag(step.ordered) });
    return step.blind ? scene.say("step.blind", { step: text }) : text;
  };
  return [
    {
      text: own
        ? scene.command(choose)
        : scene.say("step.must", { actor: wordExpression(scene, chooser), step: choose() }),
    },
  ];
}

export function wordLet(scene: Scene, { local, value }: StepOf<"let">, rest: readonly Step[]): Clause[] {
  const [next, ...later] = rest;
  const changes = contains(
    rest,
    (part) => "do" in part && part.do === "assign" && "local" in part && mentions(part.local, local),
  );
  const usedAtOnce = !changes && mentions(next, local);
  if (local.type.is === "number" || local.type.is === "boolean") {
    // Later steps may change what the value was worked out from, so only the very next one can spell it out.
    const heading = next?.do === "if" ? next.test : next?.do === "repeat" ? next.count : next;
    const inner = heading === next || !next ? [] : Object.values(next).filter((part) => part !== heading);
    if (
      (usedAtOnce && !mentions([later, inner], local) && !(heading && "body" in heading)) ||
      (!changes && value.op === "number")
    ) {
      scene.inlined.set(local.id, value);
      return [];
    }
    const amount = wordExpression(scene, value);
    return [
      {
        text: scene.say(local.type.is === "number" ? "step.letNumber" : "step.letTest", {
          symbol: scene.symbol(local),
          amount,
        }),
      },
    ];
  }
  if (usedAtOnce) {
    scene.defer(local, () => wordExpression(scene, value));
    return [];
  }
  const what = wordAll(scene, value);
  scene.meet(local);
  return value.op === "none" ? [] : [{ text: scene.say("step.note", { what }) }];
}

/** What is settled as a card is played. A target that the text goes on to use is named there instead. */
export function wordPick(scene: Scene, { local, options, optional, target }: Pick, steps: readonly Step[]): Clause[] {
  const [only, second] = options.op === "list" ? options.items : [];
  if (local.type.is === "number") {
    if (only?.type.is === "number" && second === undefined) {
      const amount = wordExpression(scene, only);
      return [{ text: scene.say("step.letNumber", { symbol: scene.symbol(local), amount }) }];
    }
    const what = counted(scene, groupOf(scene, options), scene.language.number(1));
    return [{ text: scene.say("step.chooseNumber", { symbol: scene.symbol(local), what }) }];
  }
  const group = groupOf(scene, options);
  const select = (chosen: Group): Phrase =>
    wordSelection(scene, chosen, scene.language.number(optional ? 0 : 1), scene.language.number(1));
  if (target && usedDirectly(steps, local)) {
    scene.defer(local, () => select(qualified(group, "group.target")), group.noun);
    return [];
  }
  const text = scene.say("step.choose", { what: select(group), ordered: flag(false) });
  scene.meet(local, group.noun);
  return [{ text }];
}

/** Whether the first step to mention a variable acts on it, so that spelling it out there reads well. */
function usedDirectly(steps: readonly Step[], local: Local): boolean {
  const first = steps.find((step) => mentions(step, local));
  if (first?.do === "repeat") return usedDirectly(first.body, local);
  return objectsOf(first).some((object) => isLocal(object, local));
}
