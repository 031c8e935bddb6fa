import type { Snippet } from "../declarations.ts";
import type { Verb } from "../rules/rules.ts";
import { type ItemType, type Local, listOf } from "../rules/types.ts";
import { mistake } from "../syntax/cursor.ts";
import { Context, read } from "./context.ts";
import { literal } from "./fit.ts";
import { type Glossary, nameIn } from "./glossary.ts";

/** What prompts and scripted bots call the choice. */
const CHOICE = "replacement";

/** A verb's `affects`. Its routine asks `you` for one of a list of definitions: those whose rules could replace the verb. */
export function checkAffected(
  glossary: Glossary,
  verb: string,
  given: readonly Local[],
  snippet: Snippet,
): Verb["affects"] {
  const { text, at } = nameIn(snippet);
  const input = given.findIndex(({ name, type }) => name === text && type.is === "entity");
  if (input < 0) throw mistake(at, `"affects" names "you" or a slot that takes an entity, not "${text}"`);
  const context = new Context(glossary);
  const [self, you] = context.begin("this", glossary.kinds.ids, at);
  const item: ItemType = { is: "definition", kinds: glossary.kinds.ids };
  const options = context.unnamed("options", listOf(item), at);
  const one = literal(1, at);
  const plain = { min: one, max: one, ordered: false, spells: false, blind: false, evenIfForced: false };
  const local = context.unnamed(CHOICE, item, at);
  const routine = `${CHOICE} for ${verb}`;
  glossary.noteChoice(CHOICE, item);
  glossary.routines.push({
    id: routine,
    at,
    inputs: [self, you, options],
    body: [{ do: "choose", chooser: read(you, at), options: read(options, at), ...plain, local, at }],
  });
  return { input, routine };
}
