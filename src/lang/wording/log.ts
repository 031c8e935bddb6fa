import type { Argument, GameEvent, Outcome } from "../events.types.ts";
import type { Type } from "../rules/types.ts";
import { byId, type Lexicon } from "./lexicon.ts";
import { capitalised, type Phrase, phrase, withoutMarks } from "./phrase.ts";
import { Scene } from "./scene.ts";
import { fillVerb, templateOf } from "./verbs.ts";

const ANYTHING: Type = { is: "entity", kinds: [] };

interface Reader {
  readonly seat: number;
  readonly names: readonly string[];
}

/** A player's name travels as a character of the private use area, so that no rule of grammar changes it. */
const FIRST_NAME_MARK = 0xe010;
const NAME_MARKS = /[\uE010-\uE01F]/g;

export function wordEvent(lexicon: Lexicon, event: GameEvent, reader: Reader): string | undefined {
  return wordLine(lexicon, event, reader)?.replace(
    NAME_MARKS,
    (mark) => reader.names[mark.charCodeAt(0) - FIRST_NAME_MARK] ?? mark,
  );
}

function wordLine(lexicon: Lexicon, event: GameEvent, reader: Reader): string | undefined {
  const { language } = lexicon;
  const scene = new Scene(lexicon);
  const sentence = (text: string): string | undefined =>
    text === "" ? undefined : withoutMarks(language.sentence(text));
  switch (event.type) {
    case "verb": {
      const verb = byId(lexicon.rules.verbs, event.verb);
      if (verb === undefined) return undefined;
      const slots: Record<string, Phrase> = {
        source: wordArgument(scene, event.source, ANYTHING, reader),
        actor:
          event.actor === null
            ? phrase(scene.say("ref.game"), "one")
            : wordArgument(scene, event.actor, ANYTHING, reader),
      };
      for (const { name, type } of verb.slots)
        slots[name] = wordArgument(scene, event.args[name] ?? null, type, reader);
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
        : sentence(scene.say("log.reveal", { what: wordArgument(scene, event.entity, ANYTHING, reader) }));
    case "spell": {
      const actor = wordArgument(scene, event.actor, ANYTHING, reader);
      return sentence(scene.say("log.spell", { actor, word: event.word.toUpperCase() }));
    }
    case "loop":
      return sentence(scene.say("log.loop"));
    case "end":
      return sentence(wordOutcome(scene, event.outcome, reader));
    // The verb that caused one of these has its own line.
    case "move":
    case "create":
    case "remove":
    case "shuffle":
    case "stat":
      return undefined;
  }
}

function wordArgument(scene: Scene, argument: Argument, type: Type, reader: Reader): Phrase {
  const { lexicon } = scene;
  // An event does not carry a list or a cost, so only its sort can be told.
  if (type.is === "list" || type.is === "cost") return scene.around("some.all", lexicon.typeName(type));
  if (argument === null) return phrase(scene.say("ref.nothing"), "none");
  if (typeof argument === "number") return scene.language.number(argument);
  if ("seat" in argument && argument.seat !== undefined) return wordSeat(scene, argument.seat, reader);
  if (argument.definition !== undefined) return lexicon.name("definition", argument.definition);
  return scene.around("some.a", lexicon.typeName(type));
}

function wordSeat(scene: Scene, seat: number, reader: Reader): Phrase {
  if (seat === reader.seat) return scene.you();
  const name = reader.names[seat]
    ? String.fromCharCode(FIRST_NAME_MARK + seat)
    : scene.say("log.seat", { number: String(seat + 1) });
  return phrase(name, "ms", "one", "m");
}

function wordOutcome(scene: Scene, { winners, losers, fault }: Outcome, reader: Reader): string {
  if (fault !== undefined) return scene.say("log.fault");
  const [winner] = winners;
  if (winners.includes(reader.seat)) return scene.say("step.win", { actor: scene.you() });
  if (losers.includes(reader.seat)) return scene.say("step.lose", { actor: scene.you() });
  if (winner !== undefined && winners.length === 1)
    return scene.say("step.win", { actor: wordSeat(scene, winner, reader) });
  return scene.say(winners.length + losers.length === 0 ? "step.tie" : "log.over");
}
