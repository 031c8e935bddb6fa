// Rules from outside a game, such as a scenario's or an experiment's, that are checked and compiled along with it.
import type { Snippet } from "../declarations.ts";
import type { Formula } from "../rules/rules.ts";
import { BOOLEAN, entityOf, type Local, NUMBER } from "../rules/types.ts";
import { attempt } from "../syntax/cursor.ts";
import { Context } from "./context.ts";
import type { Glossary } from "./glossary.ts";
import { addRoutine } from "./steps.ts";
import { checkPure } from "./values.ts";

/** Steps and conditions may read `subject`, a definition that they are given when they are run. */
export interface Extras {
  readonly scripts: readonly Snippet[];
  readonly probes: readonly Snippet[];
  /** Scripts that follow the others, and are also given `given_entity`, `given_zone` and `given_number`. */
  readonly levers?: readonly Snippet[] | undefined;
  /** Numbers, which follow the game's own measures. */
  readonly measures?: readonly Snippet[] | undefined;
}

const bindSubject = (context: Context, { lines: [at] }: Snippet): Local =>
  context.bind("subject", { is: "definition", kinds: context.glossary.kinds.ids }, at);

function bindHandles(context: Context, { lines: [at] }: Snippet): Local[] {
  const { kinds, zones } = context.glossary;
  return [
    context.bind("given_entity", entityOf(kinds.ids), at),
    context.bind("given_zone", { is: "zone", zones: zones.ids.filter((zone) => zone !== "players") }, at),
    context.bind("given_number", NUMBER, at),
  ];
}

export function checkScriptSteps(glossary: Glossary, id: string, snippet: Snippet, isLever: boolean = false): string {
  const context = new Context(glossary);
  const inputs = [...context.begin("this", ["table"], snippet.lines[0]), bindSubject(context, snippet)];
  if (isLever) inputs.push(...bindHandles(context, snippet));
  return addRoutine(context, id, inputs, { ...snippet, text: `${snippet.text}\nsettle` });
}

export function checkProbe(glossary: Glossary, snippet: Snippet): Formula | undefined {
  const context = new Context(glossary);
  const inputs = [context.bind("you", entityOf(["player"]), snippet.lines[0]), bindSubject(context, snippet)];
  return attempt(glossary.problems, () => ({ inputs, body: checkPure(context, snippet, BOOLEAN) }));
}
