// Reads a game's formulas from outside its rules: scores, measures, and a scenario's expectations.
import type { Simulation } from "./api.types.ts";
import { readOr } from "./run/recovery.ts";
import { definitionOf } from "./state/entities.ts";
import { missing, program } from "./state/program.ts";
import { playerAt } from "./state/seats.ts";

/** A formula that fails, by dividing by 0 say, is worth 0. */
export function evaluate(formula: (you: number) => number, seat: number): number {
  return readOr(0, () => Number(formula(playerAt(seat))));
}

export function probe(index: number, seat: number, subject: number): ReturnType<Simulation["probe"]> {
  const [holds, left, right] = (program.code.probes[index] ?? missing(index)).map((part) =>
    evaluate((you) => part(you, subject), seat),
  );
  const test = program.rules.probes[index]?.body;
  if (test?.op !== "compare" || left === undefined || right === undefined) return { holds: Boolean(holds) };
  const { is } = test.left.type;
  const show = (value: number): string => {
    if (is !== "entity" && is !== "definition") return `${value}`;
    return value ? (is === "entity" ? definitionOf(value) : program.definitions.at(value)).id : "none";
  };
  return { holds: Boolean(holds), found: [show(left), show(right)] };
}
