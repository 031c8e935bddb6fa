// Scripted bots. They are checked last, once every choice that a game can ask is known.
import type { ScriptDeclaration } from "../declarations.ts";
import type { Preference, Script } from "../rules/rules.ts";
import { BOOLEAN, entityOf, type Local, NUMBER } from "../rules/types.ts";
import { attempt } from "../syntax/cursor.ts";
import { type PreferenceNode, parsePreferences } from "../syntax/preferences.ts";
import { Context } from "./context.ts";
import { checkAs } from "./expressions.ts";
import { literal, truth } from "./fit.ts";
import type { Glossary } from "./glossary.ts";

/** Binds the option's variables. */
function checkWanted(context: Context, { wants, at }: PreferenceNode): [Preference["wants"], ...Local[]] {
  const { glossary } = context;
  const unused = (): Local => context.unnamed("it", NUMBER, at);
  if (!("name" in wants)) return [wants, unused()];
  if (wants.type !== "do") {
    const { id, type } = glossary.choices.get(wants.name);
    return [{ type: wants.type, name: id }, wants.type === "choose" ? context.bind("it", type, at) : unused()];
  }
  const { id, picks } = glossary.actions.get(wants.name);
  const target = context.bind("target", entityOf(glossary.kinds.ids), at);
  return [{ type: "do", action: id }, target, ...picks.map(({ local }) => context.bind(local.name, local.type, at))];
}

function checkPreference(glossary: Glossary, node: PreferenceNode): Preference {
  const { at, where, by } = node;
  const context = new Context(glossary).inner({ pure: true });
  const given = [
    context.bind("you", entityOf(["player"]), at),
    context.bind("source", entityOf(glossary.kinds.ids), at),
    context.bind("picked", NUMBER, at),
  ];
  const [wants, ...own] = checkWanted(context, node);
  const zero = literal(0, at);
  const value = by ? checkAs(context, by.value, NUMBER) : zero;
  return {
    wants,
    inputs: [...given, ...own],
    where: where ? checkAs(context, where, BOOLEAN) : truth(true, at),
    merit: by?.lowest ? { op: "arithmetic", operator: "-", left: zero, right: value, type: NUMBER, at } : value,
  };
}

export function checkScript(glossary: Glossary, { id, prefer, otherwise }: ScriptDeclaration): Script {
  const { problems, vocabulary } = glossary;
  const preferences = parsePreferences(prefer, vocabulary, problems).flatMap(
    (node) => attempt(problems, () => checkPreference(glossary, node)) ?? [],
  );
  return { id, preferences, otherwise };
}
