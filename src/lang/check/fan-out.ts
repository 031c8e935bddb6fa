// Verbs that each call the next twice double their work at every link, with no loop for the engine to stop.
import { figureOf, LIMITS } from "../limits.ts";
import { errorAt, type Place, type Problem } from "../problems.ts";
import type { Rules } from "../rules/rules.ts";
import { walk } from "../rules/walk.ts";

interface Callee {
  readonly id: string;
  readonly at: Place;
  readonly body: unknown;
}

/** Counts every branch as taken, and each loop and each recursion once. */
export function checkFanOut({ verbs, values, routines }: Rules): Problem[] {
  const wanted = new Set(verbs.map(({ routine }) => routine));
  const bodies = new Map(routines.filter(({ id }) => wanted.has(id)).map(({ id, body }) => [id, body]));
  const byVerb = new Map(verbs.map(({ id, at, routine }) => [id, { id, at, body: bodies.get(routine) }]));
  const byValue = new Map(values.map(({ id, body }) => [id, { id, at: body.at, body }]));
  const known = new Map<Callee, number>();
  const problems: Problem[] = [];

  function callsOf(callee: Callee | undefined): number {
    if (callee === undefined) return 0;
    if (known.has(callee)) return known.get(callee) ?? 0;
    known.set(callee, 0);
    let calls = 0;
    walk(callee.body, {
      step(step): void {
        if (step.do === "call") calls += 1 + callsOf(byVerb.get(step.call.verb));
      },
      expression(expression): void {
        if (expression.op === "value") calls += 1 + callsOf(byValue.get(expression.value));
      },
    });
    if (calls > LIMITS.calls && problems.length === 0)
      problems.push(
        errorAt(callee.at, `one use of "${callee.id}" leads to over ${figureOf("calls")} verbs and values`),
      );
    known.set(callee, calls);
    return calls;
  }

  for (const callee of [...byVerb.values(), ...byValue.values()]) callsOf(callee);
  return problems;
}
