import type { Argument, GameEvent, Outcome } from "../events.types.ts";
import type { Type } from "../rules/types.ts";
import { byId, type Lexicon } from "./lexicon.ts";
import { capitalised, type Phrase, phrase, withoutMarks } from "./phrase.ts";
import { Scene } from "./scene.ts";
import { fillVerb, templateOf } from "./verbs.ts";

const ANYTHING: Type = { is: "entity", kinds: [] };

export function wordEvent(lexicon: Lexicon, event: GameEvent, seat: number): string | undefined {
  const { language } = lexicon;
  const scene = new Scene(lexicon);
  const sentence = (text: string): string | undefined =>
    text === "" ? undefined : withoutMarks(language.sentence(text));
  switch (event.type) {
    case "verb": {
      const verb = byId(lexicon.rules.verbs, event.verb);
      if (verb === undefined) return undefined;
      const slots: Record<string, Phrase> = {
        source: wordArgument(scene, event.source, ANYTHING, seat),
        actor:
          event.actor === null
            ? phrase(scene.say("ref.game"), "one")
            : wordArgument(scene, event.actor, ANYTHING, seat),
      };
      for (const { name, type } of verb.slots) slots[name] = wordArgument(scene, event.args[name] ?? null, type, seat);
      const omitted = Object.keys(slots).filter((name) => slots[name]?.traits.includes("none"));
      return sentence(fillVerb(language, templateOf(language, verb, "log"), slots, omitted, []));
    }
    case "scope":
      return capitalised(
        scene.say("log.scope", { scope: lexicon.name("scope", event.scope), count: String(event.count) }),
      );
    case "reveal":
      return event.entity.definition === undefined
        ? undefined
        : sentence(scene.say("log.reveal", { what: wordArgument(scene, event.entity, ANYTHING, seat) }));
    case "spell": {
      const actor = wordArgument(scene, event.actor, ANYTHING, seat);
      return sentence(scene.say("log.spell", { actor, word: event.word.toUpperCase() }));
    }
    case "loop":
      return sentence(scene.say("log.loop"));
    case "end":
      return sentence(wordOutcome(scene, event.outcome, seat));
    // The verb that caused one of these has its own line.
    case "move":
    case "create":
    case "remove":
    case "shuffle":
    case "stat":
      return undefined;
  }
}

function wordArgument(scene: Scene, argument: Argument, type: Type, reader: number): Phrase {
  const { lexicon } = scene;
  // An event does not carry a list or a cost, so only its sort can be told.
  if (type.is === "list" || type.is === "cost") return scene.around("some.all", lexicon.typeName(type));
  if (argument === null) return phrase(scene.say("ref.nothing"), "none");
  if (typeof argument === "number") return scene.language.number(argument);
  if ("seat" in argument && argument.seat !== undefined) return wordSeat(scene, argument.seat, reader);
  if (argument.definition !== undefined) return lexicon.name("definition", argument.definition);
  return scene.around("some.a", lexicon.typeName(type));
}

function wordSeat(scene: Scene, seat: number, reader: number): Phrase {
  return seat === reader ? scene.you() : phrase(scene.say("log.seat", { number: String(seat + 1) }), "ms", "one", "m");
}

function wordOutcome(scene: Scene, { winners, losers, fault }: Outcome, reader: number): string {
  if (fault !== undefined) return scene.say("log.fault");
  const [winner] = winners;
  if (winners.includes(reader)) return scene.say("step.win", { actor: scene.you() });
  if (losers.includes(reader)) return scene.say("step.lose", { actor: scene.you() });
  if (winner !== undefined && winners.length === 1)
    return scene.say("step.win", { actor: wordSeat(scene, winner, reader) });
  return scene.say(winners.length + losers.length === 0 ? "step.tie" : "log.over");
}
