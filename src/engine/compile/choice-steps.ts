// Steps that ask a seat. Each has two labels: one that asks, and may ask again after a load, and one that goes on.

import type { Place } from "../../lang/problems.ts";
import type { StepOf } from "../../lang/rules/steps.ts";
import { entityOf, NUMBER } from "../../lang/rules/types.ts";
import { PICK_FIELDS } from "../run/picks.ts";
import { ANSWER, LARGEST } from "../state/memory.ts";
import { emitResolving } from "./calls.ts";
import { drawsAtRandom } from "./contains.ts";
import type { Emitter } from "./emitter.ts";
import { emit, emitAs } from "./expressions.ts";
import { variableAt } from "./fields.ts";
import { emitList } from "./lists.ts";

function emitAsking(e: Emitter, at: Place, ask: () => string): void {
  const [asking, answered] = [e.newLabel(), e.newLabel()];
  e.resumeAt(asking, at, "asking");
  e.release();
  e.line(e.aimAt(asking));
  e.line(`if(${ask()})return 1;`);
  e.resumeAt(answered, at, "answered");
}

export function emitChoose(
  e: Emitter,
  { chooser, options, min, max, ordered, spells, blind, evenIfForced, local, at }: StepOf<"choose">,
): void {
  const item = options.type.is === "list" ? options.type.of.is : "number";
  const afresh = drawsAtRandom([options, min, max]) ? undefined : e.newLabel();
  if (afresh) {
    e.resumeAt(afresh, at, "choosing");
    e.release();
  }
  const result = e.temporary("0");
  e.scoped(() => {
    const who = e.holdFor(at, "chooser", chooser.type, emit(e, chooser)).get;
    const least = e.temporary(emit(e, min));
    const most = max === min ? least : e.temporary(max === "all" ? `${LARGEST}` : emit(e, max));
    const list = emitList(e, options);
    const [pick = 0] = PICK_FIELDS.map((field) =>
      e.claim(`(${field} ${at.line}:${at.column})`, field === "options" ? options.type : NUMBER, 1),
    );
    e.line(`M[f+${pick}]=${list};${spells ? "beginSpell" : "beginPick"}(f+${pick},${least},${most});`);
    const site = e.unit.site({
      at,
      asks: spells ? "spell" : "pick",
      item,
      blind,
      name: local.name.toLowerCase(),
      afresh,
    });
    const asking = `${site},${who},f+${pick}`;
    emitAsking(e, at, () => (spells ? `askSpell(${asking})` : `askPick(${asking},${ordered},${evenIfForced})`));
    e.line(`${result}=endPick(f+${pick});`);
  });
  // The picks still lie just past the end of the stack.
  const value =
    local.type.is === "list"
      ? `resize(${result},M[${result}])`
      : `M[${result}]?${variableAt(result, 1, local.type).get}:0`;
  e.bind(local, e.hold(local.id, local.type, value));
}

/** Returns the index of the branch that was chosen: the first, where there is nobody to ask. */
export function emitBranching(
  e: Emitter,
  { do: sort, chooser, at }: StepOf<"either" | "may" | "try">,
  count: number,
): string {
  const site = e.unit.site({ at, asks: sort === "either" ? "either" : "may" });
  emitAsking(e, at, () => {
    e.line(`M[${ANSWER}]=0;`);
    return `ask(${site},${emit(e, chooser)},${count})`;
  });
  return `M[${ANSWER}]`;
}

/** Once the action's routine is done, it settles. */
export function emitOffer(e: Emitter, { actions, you, unlessForced, at }: StepOf<"offer">): void {
  const { rowSize } = e.layout;
  emitAsking(e, at, () => {
    const player = e.temporary(emitAs(e, you, entityOf(["player"])));
    const lists = actions.map((id) => `l${e.layout.actions.get(id).index}(${player});`);
    e.line(`beginOffer();if(${player}){${lists.join("")}}`);
    if (unlessForced) e.line(`if(takeForcedPass(f,${player}))return 1;`);
    return `askOffer(${e.unit.site({ at, asks: "offer" })},${player},${rowSize})`;
  });
  emitResolving(e, at, "settleNow()", "action");
}
