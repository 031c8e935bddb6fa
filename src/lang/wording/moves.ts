// Steps that put entities somewhere.
import type { Expression } from "../rules/expressions.ts";
import type { Position, StepOf } from "../rules/steps.ts";
import { wordExpression } from "./expressions.ts";
import { counted } from "./groups.ts";
import { byId } from "./lexicon.ts";
import type { Phrase } from "./phrase.ts";
import { isLocal, type Scene } from "./scene.ts";

function wordDestination(scene: Scene, to: Expression, position: Position, subjects?: Expression): string {
  // "its owner's hand" does not name the card a second time.
  const holder = to.op === "zone" && to.of.op === "link" ? to.of.of : undefined;
  const moved = holder?.op === "local" && isLocal(subjects, holder.local) ? holder.local : undefined;
  const zone = moved ? scene.withPronoun(moved, () => wordExpression(scene, to)) : wordExpression(scene, to);
  if (typeof position !== "string") return scene.say("place.at", { zone, index: wordExpression(scene, position) });
  const declared = to.op === "zone" ? byId(scene.lexicon.rules.zones, to.zone) : undefined;
  // The top is the default, and worth a word only where the order is a secret.
  return scene.say(
    position === "top" && !(declared?.pile && declared.seen === "none")
      ? subjects
        ? "place.into"
        : "place.in"
      : `place.${position}`,
    { zone },
  );
}

export function wordMove(scene: Scene, { subjects, to, position }: StepOf<"move">): string {
  return scene.say("step.move", {
    what: wordExpression(scene, subjects),
    place: wordDestination(scene, to, position, subjects),
  });
}

export function wordPull(scene: Scene, { from, to, local }: StepOf<"pull">): string {
  const kinds =
    from.type.is === "zone" ? from.type.zones.flatMap((id) => byId(scene.lexicon.rules.zones, id)?.holds ?? []) : [];
  const noun = scene.lexicon.typeName({ is: "entity", kinds });
  const what = scene.around("pile.top", noun, { count: scene.language.number(1), zone: wordExpression(scene, from) });
  const text = scene.say("step.move", { what, place: wordDestination(scene, to, "top", from) });
  if (local) scene.meet(local);
  return text;
}

export function wordTransform(scene: Scene, { subjects, into }: StepOf<"transform">): string {
  const [what, design] = [wordExpression(scene, subjects), wordExpression(scene, into)];
  return scene.say("step.transform", {
    what,
    into: into.op === "definition" ? scene.around("some.a", design) : design,
  });
}

export function wordCreate(scene: Scene, step: StepOf<"create">, count: Phrase = scene.language.number(1)): string {
  const { subjects, local } = step;
  const { lexicon } = scene;
  const noun = subjects.op === "definition" ? lexicon.noun("definition", subjects.definition) : undefined;
  const existing =
    subjects.op === "definitionOf" || (subjects.type.is === "list" ? subjects.type.of : subjects.type).is === "entity";
  let what = noun ? counted(scene, { noun, limits: [] }, count) : wordExpression(scene, subjects);
  if (existing)
    what = counted(scene, { noun: lexicon.ownNoun("copy"), limits: [{ key: "group.of", slots: { of: what } }] }, count);
  const text = scene.say("step.create", { what, place: wordDestination(scene, step.to, step.position) });
  if (local) scene.meet(local, noun);
  return text;
}
