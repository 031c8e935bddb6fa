// `choose` and `spell`.
import { LETTER_STAT } from "../letters.ts";
import type { Expression } from "../rules/expressions.ts";
import type { Step } from "../rules/steps.ts";
import { entityOf, kindsOf, NUMBER } from "../rules/types.ts";
import { mistake } from "../syntax/cursor.ts";
import type { StatementOf } from "../syntax/tree.ts";
import type { Context } from "./context.ts";
import { checkAs } from "./expressions.ts";
import { itemOf, overlap } from "./fit.ts";
import { checkList } from "./selectors.ts";

export const PLAYER = entityOf(["player"]);

function checkTiles({ glossary }: Context, tiles: Expression): void {
  if (!glossary.spells) throw mistake(tiles.at, '"spell" needs a word list; declare one under "words"');
  const lettered = glossary.stats.find(LETTER_STAT)?.kinds ?? [];
  if (itemOf(tiles).is !== "entity" || overlap(kindsOf(tiles.type), lettered).length === 0)
    throw mistake(tiles.at, 'a word is spelled with entities whose rows have "letters"');
}

export function checkChoose(context: Context, statement: StatementOf<"choose">): Step {
  const { ordered, spells, blind, evenIfForced, at } = statement;
  const chooser = statement.chooser ? checkAs(context, statement.chooser, PLAYER) : context.you(at);
  const options = checkList(context, statement.options);
  const min = checkAs(context, statement.min, NUMBER);
  const max =
    statement.max === "all" ? "all" : statement.max === statement.min ? min : checkAs(context, statement.max, NUMBER);
  if (spells && blind) throw mistake(at, "a word cannot be spelled without looking");
  if (spells) checkTiles(context, options);
  const single = !spells && max !== "all" && max.op === "number" && max.value === 1;
  const local = context.declare(statement.name, single ? itemOf(options) : options.type);
  context.glossary.noteChoice(local.name, spells ? options.type : itemOf(options));
  return { do: "choose", chooser, options, min, max, ordered, spells, blind, evenIfForced, local, at };
}
