// The one filter between a match and a seat.

import { formatPlace } from "../lang/problems.ts";
import { filledOut, type LeanView } from "./lean.ts";
import type { Machine } from "./machine.ts";
import { actionOf } from "./options.ts";
import { Previewer } from "./previews.ts";
import { openSite } from "./run/choices.ts";
import { PICK_LEAST, PICK_LIST, PICK_MOST, PICK_TAKEN } from "./run/picks.ts";
import { argumentOf, knows, SPECTATOR } from "./run/recorder.ts";
import { findScope } from "./run/scopes.ts";
import { spareFor } from "./spares.ts";
import { definitionOf } from "./state/entities.ts";
import { itemsOf } from "./state/lists.ts";
import { FP, int, num, OPTIONS, PILE, SLOTS, TRAITS, ZONE } from "./state/memory.ts";
import { missing, program } from "./state/program.ts";
import { forEachEntity } from "./state/references.ts";
import { viewEntity } from "./table-view.ts";
import type { Argument, Choice, Refusal, View } from "./view.types.ts";

function keyOf(action: string, pick: Argument | undefined): string {
  return `${action} ${typeof pick === "object" && pick !== null ? (pick.id ?? pick.definition) : pick}`;
}

/** Lists the actions again, this time hearing why the others are not legal. */
function findRefusals(machine: Machine, seat: number, legal: ReadonlySet<string>): Refusal[] {
  const refusals = new Map<string, Refusal>();
  const refusal = (index: number, value: number, reason: number): void => {
    const { id: action, action: rule } = program.actions.at(index);
    const type = rule.picks[0]?.local.type.is;
    const picks = type ? [argumentOf(value, type, seat)] : [];
    const key = keyOf(action, picks[0]);
    const pick = picks[0] === undefined ? {} : { pick: picks[0] };
    if (!legal.has(key) && !refusals.has(key))
      refusals.set(key, { action, ...pick, reason: program.reasons[reason - 1] ?? missing(reason) });
  };
  const twin = spareFor(machine, "scratch");
  twin.copyFrom(machine);
  twin.watch({ refusal }, () => twin.resume());
  return [...refusals.values()];
}

function viewChoice(machine: Machine, seat: number, step: number, previewer: Previewer | undefined): Choice {
  const actions = Array.from({ length: machine.optionCount }, (_, option) => actionOf(option, step));
  const { asks, at, item = "number" } = openSite();
  const pick = int(OPTIONS);
  const picking = asks === "pick" || asks === "spell";
  const picked = asks === "pick" ? itemsOf(int(pick + PICK_LIST)).slice(0, int(pick + PICK_TAKEN)) : [];
  const head = {
    type: asks === "offer" || picking ? asks : "branch",
    site: formatPlace(at),
    source: argumentOf(int(int(FP) + SLOTS), "entity", seat),
    picked: picked.map((value) => argumentOf(value, item, seat)),
    min: picking ? num(pick + PICK_LEAST) : Number(asks !== "may"),
    max: picking ? num(pick + PICK_MOST) : 1,
  } as const;
  const legal = actions.flatMap((action) => (action.type === "do" ? keyOf(action.action, action.picks[0]) : []));
  const refusals = asks === "offer" ? findRefusals(machine, seat, new Set(legal)) : [];
  return {
    ...head,
    refusals,
    options: actions.map((action, option) => ({
      action,
      ...(previewer?.preview(option, action.type === "spell") ?? { preview: [] }),
    })),
  };
}

/** The entities that get a forecast. */
function findPlayable(machine: Machine, seat: number): number[] {
  const shown: number[] = [];
  machine.load();
  forEachEntity((entity) => {
    if (knows(seat, entity) && definitionOf(entity).effect && !(int(int(entity + ZONE) + TRAITS) & PILE))
      shown.push(entity);
  });
  return shown;
}

/** Without `foresight` it has no previews and no forecasts, which are about half of the work. */
export function leanViewOf(
  machine: Machine,
  seat: number,
  step: number,
  foresight = true,
): Omit<LeanView, "canUndo" | "log"> {
  const { seat: waitingFor, outcome } = machine;
  const foresees = waitingFor >= 0 && seat !== SPECTATOR && foresight;
  const playable = foresees ? findPlayable(machine, seat) : [];
  const previewer = foresees && (waitingFor === seat || playable.length > 0) && new Previewer(machine, seat);
  const forecasts = new Map(previewer ? playable.map((entity) => [entity, previewer.forecast(entity)]) : []);
  const choice = waitingFor >= 0 && waitingFor === seat && viewChoice(machine, seat, step, previewer || undefined);
  machine.load();
  return {
    seat,
    table: viewEntity(program.table, { seat, forecasts }),
    params: Object.fromEntries(program.params.all.map(({ id, address }) => [id, num(address)])),
    scopes: Object.fromEntries(
      program.scopes.all.map(({ id, index, address }) => [id, { count: num(address), open: findScope(index) > 0 }]),
    ),
    ...(waitingFor >= 0 && { waitingFor }),
    ...(choice && { choice }),
    ...(outcome && { outcome }),
  };
}

export function viewOf(machine: Machine, seat: number, step: number): Omit<View, "canUndo" | "log"> {
  const lean = leanViewOf(machine, seat, step);
  return { ...lean, table: filledOut(machine.program.rules, lean.table) };
}
