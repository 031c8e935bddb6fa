import type { Expression } from "../rules/expressions.ts";
import type { Step } from "../rules/steps.ts";
import { wordChoose, wordLet } from "./bindings.ts";
import { wordCall } from "./calls.ts";
import { wordChange, writtenTogether } from "./changes.ts";
import { wordEach, wordEither, wordIf, wordOptional, wordRepeat, wordWhile } from "./control.ts";
import { wordExpression } from "./expressions.ts";
import { wordCreate, wordMove, wordPull, wordTransform } from "./moves.ts";
import type { Clause, Phrase } from "./phrase.ts";
import type { Scene } from "./scene.ts";
import { runsOf, standTogether, wordDuration, wordStanding } from "./standings.ts";

/** One clause for each sentence that the steps make. */
export function wordSteps(scene: Scene, steps: readonly Step[]): Clause[] {
  const runs = runsOf(steps, goTogether);
  const outer = scene.earlier;
  const clauses = runs.flatMap((run, index) => {
    const made = runs.slice(0, index).flatMap(([step]) => (step.do === "call" ? [step.call] : []));
    const kind = run[0].do;
    scene.earlier = kind === "if" || kind === "try" ? made : kind === "call" ? outer : [];
    return wordStep(scene, run, runs.slice(index + 1).flat());
  });
  scene.earlier = outer;
  return clauses;
}

/** The word that a call begins with, if all that follows is one plain amount or one name. */
function governorOf(step: Step): string | undefined {
  if (step.do !== "call") return undefined;
  const { verb, args } = step.call;
  const [first, ...others] = args;
  if (first?.op === "definition") return /^(\S+) \{[^}]*\}$/.exec(verb)?.[1];
  const own = others.every((arg) => arg.op === "local" && arg.local.name === "you");
  return first?.op === "number" && own ? /^(\S+) \{[^}]*\} \S+( to \{[^}]*\})?$/.exec(verb)?.[1] : undefined;
}

/** Different things that one word governs, as in "gain 1 of this and 2 of that". */
function wordSeries(scene: Scene, steps: readonly Step[], clauses: readonly Clause[]): Clause | undefined {
  const [governor, ...others] = steps.map(governorOf);
  const things = steps.flatMap((step) => {
    if (step.do !== "call") return [];
    const [first] = step.call.args;
    return first?.op === "definition" ? first.definition : step.call.verb;
  });
  if (!governor || others.length === 0 || others.some((other) => other !== governor) || scene.actor) return undefined;
  const lead = /^\p{L}+ /u.exec(clauses[0]?.text ?? "")?.[0];
  if (!lead || new Set(things).size < steps.length || !clauses.every(({ text }) => text.startsWith(lead)))
    return undefined;
  const rests = clauses.map(({ text }) => text.slice(lead.length));
  return { text: lead + scene.language.list("list.and", rests) };
}

/** Steps that share a sentence with what governs them. */
export function wordBody(scene: Scene, steps: readonly Step[]): Clause {
  const clauses = wordSteps(scene, steps);
  return wordSeries(scene, steps, clauses) ?? scene.language.sequence(clauses);
}

function goTogether(first: Step, next: Step): boolean {
  if (first.do === "lasting" && next.do === "lasting") return standTogether(first.standing, next.standing);
  return (
    (first.do === "write" || first.do === "bonus") &&
    (next.do === "write" || next.do === "bonus") &&
    writtenTogether(first, next)
  );
}

/** `run` is one step as it was written, and `rest` is what follows it in its block. */
function wordStep(scene: Scene, run: readonly [Step, ...Step[]], rest: readonly Step[]): Clause[] {
  const [step] = run;
  const word = (expression: Expression): Phrase => wordExpression(scene, expression);
  const command = (text: () => string): Clause[] => [{ text: scene.command(text) }];
  switch (step.do) {
    case "call":
      return command(() => wordCall(scene, step.call, step.at));
    case "pay":
      return command(() => scene.say("step.pay", { cost: word(step.cost) }));
    case "let":
      return wordLet(scene, step, rest);
    case "assign":
    case "adjust":
      return [
        { text: scene.say(`change.${step.stage}`, { what: scene.refer(step.local), amount: word(step.amount) }) },
      ];
    case "write": {
      const stats = run.flatMap((each) => (each.do === "write" ? [each.stat] : []));
      return command(() => wordChange(scene, "change", step, stats));
    }
    case "bonus": {
      const stats = run.flatMap((each) =>
        each.do === "bonus" && each.standing.target.on === "stat" ? [each.standing.target.stat] : [],
      );
      const change = (): string => wordChange(scene, "change", { ...step, stage: step.standing.stage }, stats);
      const [text, duration] = [scene.command(change), wordDuration(scene, step.duration)];
      return [{ text: duration === undefined ? text : scene.say("step.bonus", { step: text, duration }) }];
    }
    case "lasting": {
      const others = run.slice(1).flatMap((each) => (each.do === "lasting" ? [each.standing] : []));
      const duration = wordDuration(scene, step.duration);
      const body = wordStanding(scene, [step.standing, ...others]).text;
      // "The next time" needs no "from now on".
      if (duration === undefined && step.standing.rule === "trigger" && step.standing.once)
        return [{ text: body, open: true }];
      return [
        { text: scene.say("step.lasting", { duration: duration ?? scene.say("duration.forever"), body }), open: true },
      ];
    }
    case "if":
      return wordIf(scene, step);
    case "repeat":
      return wordRepeat(scene, step);
    case "while":
      return wordWhile(scene, step);
    case "each":
      return wordEach(scene, step);
    case "during": {
      const scope = scene.around("some.a", scene.around("duration.new", scene.lexicon.name("scope", step.scope)));
      return [{ text: scene.say("step.during", { scope, body: wordBody(scene, step.body).text }), open: true }];
    }
    case "end":
      return [
        { text: scene.say("step.end", { scope: scene.around("some.the", scene.lexicon.name("scope", step.scope)) }) },
      ];
    case "stop":
    case "break":
      return [{ text: scene.say(`step.${step.do}`) }];
    case "settle":
      // Timing that a player takes for granted.
      return [];
    case "finish":
      return [{ text: scene.say(`step.${step.result}`, { actor: word(step.you) }) }];
    case "move":
      return command(() => wordMove(scene, step));
    case "pull":
      return command(() => wordPull(scene, step));
    case "create":
      return command(() => wordCreate(scene, step));
    case "remove":
    case "silence":
    case "resolve":
    case "declare":
      return command(() => scene.say(`step.${step.do}`, { what: word(step.subjects) }));
    case "transform":
      return command(() => wordTransform(scene, step));
    case "shuffle":
      return command(() => scene.say("step.shuffle", { zone: word(step.zone) }));
    case "reveal":
      return command(() => {
        const what = word(step.subjects);
        return step.to ? scene.say("step.show", { what, to: word(step.to) }) : scene.say("step.reveal", { what });
      });
    case "choose":
      return wordChoose(scene, step, rest);
    case "either":
      return wordEither(scene, step);
    case "may":
    case "try":
      return wordOptional(scene, step);
    case "offer": {
      const names = step.actions.map((id) => scene.say("value.action", { action: scene.lexicon.name("action", id) }));
      return command(() => scene.say("step.offer", { actions: scene.language.list("list.or", names) }));
    }
  }
}
