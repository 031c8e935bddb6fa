// Lists the legal actions. Nothing here changes the match: each row is an action whose picks, needs and costs all pass.
import type { Call } from "../../lang/rules/expressions.ts";
import type { Need, Pick, Routine } from "../../lang/rules/rules.ts";
import { COUNT, DEFINITION, RECORDING, ROW } from "../state/memory.ts";
import { type ActionInfo, type DefinitionInfo, missing } from "../state/program.ts";
import type { Reason } from "../view.types.ts";
import { emitObjection } from "./calls.ts";
import { addressAt, Emitter, type Unit } from "./emitter.ts";
import { emit } from "./expressions.ts";
import { emitEach } from "./lists.ts";

const refusal = (reason: string | number): string =>
  `if(M[${RECORDING}])noteRefusal(M[${ROW}],M[${ROW + 1}],${reason});`;

/** Emits `body` for every combination of picks, which are written to the row from `field` on. */
function forEachPicking(e: Emitter, picks: readonly Pick[], field: string, body: () => void, depth: number = 0): void {
  const pick = picks[depth];
  if (!pick) return body();
  const chosen = (item: string): void => {
    e.bind(pick.local, item);
    e.line(`M[${field}+${depth}]=${item};`);
    forEachPicking(e, picks, field, body, depth + 1);
  };
  emitEach(e, pick.options, chosen);
  if (pick.optional) chosen("0");
}

/** `fail` gives the statements that follow the first need that is not met. */
export function emitNeeds(
  e: Emitter,
  needs: readonly Need[],
  owner: Omit<Reason & { type: "need" }, "type" | "index">,
  fail: (reason: number) => string,
): void {
  for (const [index, { that }] of needs.entries())
    e.line(`if(!${emit(e, that)}){${fail(e.unit.reason({ type: "need", ...owner, index }))}}`);
}

function emitChecks(
  e: Emitter,
  owner: Parameters<typeof emitNeeds>[2],
  needs: readonly Need[],
  costs: readonly Call[],
  pass: (fail: (reason: number) => string) => void,
): void {
  const name = e.jumpName();
  const fail = (reason: string | number): string => `${refusal(reason)}break ${name};`;
  e.line(`${name}:{`);
  emitNeeds(e, needs, owner, fail);
  for (const cost of costs) {
    const objection = emitObjection(e, cost);
    e.line(`if(${objection}){${fail(objection)}}`);
  }
  pass(fail);
  e.line("}");
}

/** The rows for playing one definition, where it has picks, needs or costs of its own. */
export function emitPlayable(
  unit: Unit,
  { id, index, definition: { effect } }: DefinitionInfo,
  routine: Routine | undefined,
): string {
  if (!effect || !routine || effect.picks.length + effect.needs.length + effect.costs.length === 0) return "plain";
  const e = new Emitter(unit);
  const parameters = e.parameters(routine.inputs.slice(0, 2));
  forEachPicking(e, effect.picks, "field", () =>
    emitChecks(e, { of: "definition", id }, effect.needs, effect.costs, () =>
      e.line(`addRow(${unit.layout.rowSize});`),
    ),
  );
  return e.finish(`p${index}`, `${parameters},field`);
}

export function emitActionList(
  unit: Unit,
  { id, index, action, channel }: ActionInfo,
  routine: Routine,
  anyPlayable: boolean,
): void {
  const e = new Emitter(unit);
  const { picks, plays, needs, cost } = action;
  const [self = missing(id), you = missing(id)] = routine.inputs;
  const [first, ...others] = picks;
  e.bind(you, "you");
  e.bind(self, first?.local.type.is === "entity" ? addressAt(ROW, 1) : "0");
  e.line(`M[${ROW}]=${index};`);
  const legal = (): void =>
    emitChecks(e, { of: "action", id }, needs, cost ? [cost] : [], (fail) => {
      if (channel)
        e.line(`if(M[${channel + COUNT}]&&isForbidden(${channel},you)){${fail(unit.reason({ type: "forbidden" }))}}`);
      const card = anyPlayable && plays !== undefined ? addressAt(ROW, 1 + plays) : "";
      e.line(
        card
          ? `playable[${addressAt(card, DEFINITION)}](${card},you,${ROW + 1 + picks.length});`
          : `addRow(${unit.layout.rowSize});`,
      );
    });
  forEachPicking(e, first ? [first] : [], `${ROW + 1}`, () => {
    forEachPicking(e, others, `${ROW + 2}`, legal);
    // The view keeps only the first reason, and only for a pick that has no row.
    e.line(refusal(unit.reason({ type: "noTarget" })));
  });
  e.finish(`l${index}`, "you");
}
