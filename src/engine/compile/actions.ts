// Lists the legal actions. Nothing here changes the match: each row is an action whose picks, needs and costs all pass.

import type { Call, Expression } from "../../lang/rules/expressions.ts";
import type { Effect, Need, Pick, Routine } from "../../lang/rules/rules.ts";
import type { Local } from "../../lang/rules/types.ts";
import { COUNT, DEFINITION, FLAGS, RECORDING, ROW, SILENCED } from "../state/memory.ts";
import { type ActionInfo, type DefinitionInfo, missing } from "../state/program.ts";
import type { Reason } from "../view.types.ts";
import { emitObjection } from "./calls.ts";
import { mentions } from "./contains.ts";
import { Emitter } from "./emitter.ts";
import { emit } from "./expressions.ts";
import { addressAt, writeAll } from "./fields.ts";
import { emitList } from "./lists.ts";
import type { Unit } from "./unit.ts";
import { emitEach, guarded } from "./walks.ts";

type Owner = Omit<Reason & { type: "need" }, "type" | "index">;

/** Gives the statements that follow an objection, by the number of its reason. */
type Fail = (reason: string | number) => string;

const refusal = ({ unit }: Emitter, action: string | number, pick: string, reason: string | number): string =>
  unit.reports ? `if(M[${RECORDING}])noteRefusal(${action},${pick},${reason});` : "";

/** Emits `body` for every combination of picks. `shared` stands for the options of the first of them. */
function forEachPicking(
  e: Emitter,
  picks: readonly Pick[],
  body: (values: string[]) => void,
  values: string[] = [],
  shared?: Expression,
): void {
  const [pick, ...rest] = picks;
  const chosen = ({ local }: Pick, item: string): void => {
    e.bind(local, item);
    forEachPicking(e, rest, body, [...values, item]);
  };
  if (pick) emitEach(e, shared ?? pick.options, (item) => chosen(pick, item));
  else body(values);
  if (pick?.optional) chosen(pick, "0");
}

const liesReady = ({ op, type }: Expression): boolean => type.is !== "list" || op === "contents" || op === "range";

/** The options of a second pick that are the same for every first. `make` lists them, if they have not been yet. */
function shareOptions(
  e: Emitter,
  [first, second]: readonly Pick[],
  self: Local,
): { list: Expression; make(): void } | undefined {
  if (!first || first.optional || !second || liesReady(second.options)) return undefined;
  const { options } = second;
  if (mentions(options, [self, first.local])) return undefined;
  const local: Local = { id: "options", name: "options", type: options.type };
  const made = e.counter();
  e.bind(local, made);
  return {
    list: { op: "local", local, type: options.type, at: options.at },
    make: () => guarded(e, `!${made}`, () => e.line(`${made}=${emitList(e, options)};`)),
  };
}

/** The needs before `from` have passed already. */
export function emitNeeds(e: Emitter, needs: readonly Need[], owner: Owner, fail: Fail, from: number = 0): void {
  for (const [index, { that }] of needs.entries()) {
    if (index >= from) e.line(`if(!${emit(e, that)}){${fail(e.unit.reason({ type: "need", ...owner, index }))}}`);
  }
}

interface Checks {
  readonly needs: readonly Need[];
  readonly from?: number;
  readonly costs: readonly Call[];
}

/** The checks that can pass or fail before these picks are made, and then the rest. Their order is kept. */
function splitChecks({ needs, costs }: Checks, picks: readonly Pick[]): [Checks, Checks] {
  const later = picks.map(({ local }) => local);
  const waiting = needs.findIndex((need) => mentions(need, later));
  const from = waiting < 0 ? needs.length : waiting;
  const paysEarly = waiting < 0 && !mentions(costs, later);
  return [
    { needs: needs.slice(0, from), costs: paysEarly ? costs : [] },
    { needs, from, costs: paysEarly ? [] : costs },
  ];
}

function emitChecks(
  e: Emitter,
  owner: Owner,
  { needs, from, costs }: Checks,
  refuse: Fail,
  pass: (fail: Fail) => void,
): void {
  const name = e.jumpName();
  const fail: Fail = (reason) => `${refuse(reason)}break ${name};`;
  e.line(`${name}:{`);
  emitNeeds(e, needs, owner, fail, from);
  for (const cost of costs) {
    const objection = emitObjection(e, cost);
    e.line(`if(${objection}){${fail(objection)}}`);
  }
  pass(fail);
  e.line("}");
}

type Bodies = (routine: string) => Routine;

/** The rows for one effect of the card `self`. Its picks go at `field`. */
function emitEffectRows(e: Emitter, effect: Effect, owner: Owner, body: Bodies): void {
  const [self = missing(owner.id), you = missing(owner.id)] = body(effect.routine).inputs;
  e.bind(self, "self");
  e.bind(you, "you");
  const refuse: Fail = (reason) => refusal(e, `M[${ROW}]`, `num(${ROW + 1})`, reason);
  forEachPicking(e, effect.picks, (values) =>
    emitChecks(e, owner, effect, refuse, () =>
      e.line(
        `${writeAll(
          "field",
          0,
          values,
          effect.picks.map(({ local }) => local),
        )}addRow();`,
      ),
    ),
  );
}

/** The rows for playing one definition. 0 unless it has picks, needs or costs of its own. */
export function emitPlayable(unit: Unit, { id, index, definition: { effect } }: DefinitionInfo, body: Bodies): string {
  if (!effect || effect.picks.length + effect.needs.length + effect.costs.length === 0) return "0";
  const e = new Emitter(unit);
  emitEffectRows(e, effect, { of: "definition", id }, body);
  return e.finish(`p${index}`, "self,you,field");
}

/** The rows for each of a definition's abilities, whose index goes just before its picks. 0 if it has none. */
export function emitUsable(unit: Unit, { id, index, definition: { abilities } }: DefinitionInfo, body: Bodies): string {
  if (abilities.length === 0) return "0";
  const e = new Emitter(unit);
  for (const [ability, effect] of abilities.entries()) {
    e.line(`M[field-1]=${ability};`);
    emitEffectRows(e, effect, { of: "definition", id, ability }, body);
  }
  return e.finish(`u${index}`, "self,you,field");
}

const hasAbilities = (card: string): string =>
  `usable[${addressAt(card, DEFINITION)}]&&!(M[${card}+${FLAGS}]&${SILENCED})`;

export function emitActionList(
  unit: Unit,
  { id, index, action, channel }: ActionInfo,
  routine: Routine,
  anyPlayable: boolean,
): void {
  const e = new Emitter(unit);
  const { picks, plays, uses, needs, cost } = action;
  const [self = missing(id), you = missing(id)] = routine.inputs;
  e.bind(you, "you");
  const writeRow = (row: string | number, values: readonly string[]): void =>
    e.line(
      writeAll(row, 0, [index]) +
        writeAll(
          row,
          1,
          values,
          picks.map(({ local }) => local),
        ),
    );
  const emitRow = (values: readonly string[], fail: Fail): void => {
    const card = (anyPlayable || uses) && plays !== undefined && values[plays];
    const add = (): void => writeRow(e.temporary(`nextRow(${unit.layout.rowSize})`), values);
    if (channel || uses) writeRow(ROW, values);
    if (channel)
      e.line(`if(M[${channel + COUNT}]&&isForbidden(${channel},you)){${fail(unit.reason({ type: "forbidden" }))}}`);
    if (card && uses)
      e.line(`if(${hasAbilities(card)})usable[${addressAt(card, DEFINITION)}](${card},you,${ROW + 2 + picks.length});`);
    else if (card) {
      const own = e.temporary(`playable[${addressAt(card, DEFINITION)}]`);
      const addOwn = (): void => {
        writeRow(ROW, values);
        e.line(`${own}(${card},you,${ROW + 1 + picks.length});`);
      };
      e.when(`${own}!==0`, addOwn, add);
    } else add();
  };
  const owner: Owner = { of: "action", id };
  const [early, late] = splitChecks({ needs, costs: cost ? [cost] : [] }, picks.slice(1));
  const shared = shareOptions(e, picks, self);
  forEachPicking(e, picks.slice(0, 1), (first) => {
    const refuse: Fail = (reason) => refusal(e, index, first[0] ?? "0", reason);
    e.bind(self, (picks[0]?.local.type.is === "entity" && first[0]) || "0");
    const legal = (values: string[]): void => emitChecks(e, owner, late, refuse, (fail) => emitRow(values, fail));
    // What has no ability is not refused: it was never on offer.
    e.line(`if(${uses && plays === 0 ? hasAbilities(first[0] ?? "0") : "true"}){`);
    emitChecks(e, owner, early, refuse, () => {
      shared?.make();
      forEachPicking(e, picks.slice(1), legal, first, shared?.list);
    });
    // The view keeps only the first reason, and only for a pick that has no row.
    if (picks.length > 1 || anyPlayable || uses) e.line(refuse(unit.reason({ type: "noTarget" })));
    e.line("}");
  });
  e.finish(`l${index}`, "you");
}

/** `addRow` adds the action that is being listed. */
export function emitRowCopying({ layout: { rowSize }, functions }: Unit): void {
  const fields = Array.from({ length: rowSize }, (_, field) => `copyField(to+${field},from+${field});`);
  functions.push(
    `function copyRow(to,from){${fields.join("")}}`,
    `function addRow(){copyRow(nextRow(${rowSize}),${ROW})}`,
  );
}
