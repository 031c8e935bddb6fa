import type { Duration, ModifierTarget, Standing } from "../rules/steps.ts";
import { wordModifier, writtenTogether } from "./changes.ts";
import { wordCondition } from "./conditions.ts";
import { wordExpression } from "./expressions.ts";
import { byId } from "./lexicon.ts";
import { type Clause, flag, phrase } from "./phrase.ts";
import type { Scene } from "./scene.ts";
import { wordTrigger } from "./triggers.ts";

/** Splits a list into runs whose members belong with the first of the run. */
export function runsOf<Item>(
  items: readonly Item[],
  together: (first: Item, next: Item) => boolean,
): [Item, ...Item[]][] {
  const runs: [Item, ...Item[]][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run && together(run[0], item)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}

function statTarget(standing: Standing): Extract<ModifierTarget, { on: "stat" }> | undefined {
  return standing.rule === "modifier" && standing.target.on === "stat" ? standing.target : undefined;
}

export function standTogether(first: Standing, next: Standing): boolean {
  return writtenTogether(statTarget(first), statTarget(next));
}

/** A run of standing rules that were written as one. */
export function wordStanding(scene: Scene, run: readonly [Standing, ...Standing[]]): Clause {
  const [standing] = run;
  // A rule that `as PLAYER` started belongs to that player.
  const { actor } = scene;
  if (actor) scene.bind(standing.you, () => scene.refer(actor));
  const stats = run.flatMap((each) => statTarget(each)?.stat ?? []);
  const clause = wordRule(scene, standing, stats);
  if (standing.zone === undefined) return clause;
  const name = scene.lexicon.name("zone", standing.zone);
  const yours = byId(scene.lexicon.rules.zones, standing.zone)?.kinds.every((kind) => kind === "player");
  const zone = yours ? scene.around("owned", name, { owner: scene.you() }) : scene.around("some.the", name);
  return {
    text: scene.say("standing.whileIn", { subject: scene.refer(standing.self), zone, body: clause.text }),
    open: true,
  };
}

function wordRule(scene: Scene, standing: Standing, stats: readonly string[]): Clause {
  switch (standing.rule) {
    case "trigger":
      return wordTrigger(scene, standing);
    case "modifier": {
      if (standing.when === undefined) return { text: wordModifier(scene, standing, stats) };
      const test = wordCondition(scene, standing.when);
      return { text: scene.say("standing.while", { test, body: wordModifier(scene, standing, stats) }), open: true };
    }
    case "forbid": {
      const action = scene.lexicon.name("action", standing.action);
      for (const pick of standing.picks)
        scene.bind(pick, () => scene.around("ref.chosen", scene.lexicon.typeName(pick.type)));
      scene.bind(standing.actor, () => phrase(scene.say("ref.actor"), "one"));
      const test = standing.where ? wordCondition(scene, standing.where) : "";
      return { text: scene.say("standing.forbid", { action, limited: flag(test !== ""), test }), open: true };
    }
    case "copy":
      return {
        text: scene.say("standing.copy", {
          subject: scene.refer(standing.self),
          of: wordExpression(scene, standing.of),
        }),
      };
  }
}

/** "until the end of the turn". Undefined for what lasts for good. */
export function wordDuration(scene: Scene, { scope, next, of }: Duration): string | undefined {
  if (scope === undefined) return undefined;
  const name = scene.lexicon.name("scope", scope);
  const noun = next ? scene.around("duration.next", name) : name;
  const span = of ? scene.around("owned", noun, { owner: wordExpression(scene, of) }) : scene.around("some.the", noun);
  return scene.say("duration.until", { span });
}
