// Steps that hold other steps.
import type { Step, StepOf } from "../rules/steps.ts";
import { wordCallOnSeveral } from "./calls.ts";
import { wordCondition } from "./conditions.ts";
import { wordExpression } from "./expressions.ts";
import { groupOf, isShort, spell } from "./groups.ts";
import { wordCreate } from "./moves.ts";
import { asRate } from "./numbers.ts";
import type { Clause, Phrase } from "./phrase.ts";
import type { Scene } from "./scene.ts";
import { wordBody, wordSteps } from "./steps.ts";

const open = (text: string): Clause => ({ text, open: true });

export function wordIf(scene: Scene, { test, yes, no }: StepOf<"if">): Clause[] {
  const [first, second] = yes.length > 0 ? [yes, no] : [no, yes];
  const head = open(
    scene.say("step.if", { test: wordCondition(scene, test, yes.length > 0), body: wordBody(scene, first).text }),
  );
  return second.length === 0
    ? [head]
    : [head, open(scene.say("step.otherwise", { body: wordBody(scene, second).text }))];
}

export function wordRepeat(scene: Scene, { count: written, body }: StepOf<"repeat">): Clause[] {
  const [only, second] = body;
  if (written.op === "number" && only?.do === "create" && only.subjects.op === "definition" && second === undefined) {
    return [{ text: scene.command(() => wordCreate(scene, only, scene.language.number(written.value))) }];
  }
  if (written.op === "number" && only?.do === "call" && second === undefined) {
    const several = wordCallOnSeveral(scene, only.call, scene.language.number(written.value));
    if (several !== undefined) return [{ text: scene.command(() => several) }];
  }
  const rate = asRate(scene, written);
  const count = rate?.each ?? wordExpression(scene, written);
  const often = scene.say(isShort(count) ? "times.count" : "times.words", { count });
  const times = rate ? scene.say("amount.per", { step: often, per: rate.per }) : often;
  const clauses = wordSteps(scene, body);
  const { text, open: isOpen } = scene.language.sequence(clauses);
  return clauses.length === 1 && !isOpen
    ? [{ text: scene.say("step.repeatOne", { body: text, times }) }]
    : [open(scene.say("step.repeat", { body: text, times }))];
}

export function wordWhile(scene: Scene, { test, body }: StepOf<"while">): Clause[] {
  if (test.op === "boolean" && test.value)
    return [open(scene.say("step.forever", { body: wordBody(scene, body).text }))];
  return [open(scene.say("step.while", { test: wordCondition(scene, test), body: wordBody(scene, body).text }))];
}

/** Whether the steps' text begins by naming who acts, as in "each opponent must". */
function opensWithCommand([first, second]: readonly Step[]): boolean {
  const ownChoice = first?.do === "choose" && first.chooser.op === "local" && first.chooser.local.name === "you";
  const step = ownChoice ? second : first;
  return step?.do === "call" || step?.do === "move" || step?.do === "reveal";
}

export function wordEach(scene: Scene, { item, list, body }: StepOf<"each">): Clause[] {
  const outer = scene.actor;
  const acting = item.name === "you";
  const inside = (): Clause[] => {
    if (acting) scene.actor = item;
    const clauses = wordSteps(scene, body);
    scene.actor = outer;
    return clauses;
  };
  if (acting && list.type.is !== "list") {
    const actor = wordExpression(scene, list);
    scene.bind(item, () => actor);
    return inside();
  }
  const [only, second] = body;
  if (acting && second === undefined && ["call", "move", "finish", "may"].includes(only?.do ?? "")) {
    scene.defer(item, () => wordExpression(scene, list));
    return inside();
  }
  const group = groupOf(scene, list);
  if (acting && opensWithCommand(body)) {
    scene.defer(item, () => wordExpression(scene, list), group.noun);
    return [open(scene.language.sequence(inside()).text)];
  }
  const noun = spell(scene, group, false);
  const symbol = item.type.is === "number" ? scene.symbol(item) : undefined;
  if (symbol === undefined) scene.meet(item, group.noun);
  const slots = { noun, symbol: symbol ?? "", body: scene.language.sequence(inside()).text };
  return [open(scene.say(symbol ? "step.eachNumber" : "step.each", slots))];
}

export function wordEither(scene: Scene, { branches }: StepOf<"either">): Clause[] {
  const word = (): string => {
    const texts = branches.map((branch) => wordBody(scene, branch).text);
    return scene.say("step.either", {
      options: texts.reduce((first, last) => scene.say("list.else", { first, last })),
    });
  };
  return [open(scene.command(word))];
}

/** `may` and `try`. Only the first step is optional: the rest follow from it. */
export function wordOptional(scene: Scene, { do: kind, yes, no }: StepOf<"may" | "try">): Clause[] {
  const actor = (): Phrase => (scene.actor ? scene.refer(scene.actor) : scene.you());
  // A choice is worded together with the step that uses it.
  const split = yes[0]?.do === "choose" || yes[0]?.do === "let" ? yes.length : 1;
  const [head, tail] = [yes.slice(0, split), yes.slice(split)];
  const offer = (): string => wordBody(scene, head).text;
  if (kind === "try" && !scene.actor && tail.length > 0 && no.length === 0)
    return [open(scene.say("step.tryThen", { step: offer(), body: wordBody(scene, tail).text }))];
  let text: string;
  if (kind === "try") text = scene.say("step.try", { step: offer(), actor: actor() });
  else text = scene.actor ? scene.command(offer, "step.mayOther") : scene.say("step.may", { step: offer() });
  return [
    open(text),
    ...(tail.length > 0 ? [open(scene.say("step.ifDone", { actor: actor(), body: wordBody(scene, tail).text }))] : []),
    ...(no.length > 0 ? [open(scene.say("step.otherwise", { body: wordBody(scene, no).text }))] : []),
  ];
}
