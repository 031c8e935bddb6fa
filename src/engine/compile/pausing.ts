// Which routines must be able to pause. The rest become plain functions.
import type { Expression } from "../../lang/rules/expressions.ts";
import type { Routine } from "../../lang/rules/rules.ts";
import type { Step } from "../../lang/rules/steps.ts";
import { walk } from "../../lang/rules/walk.ts";
import type { Layout, ZoneInfo } from "../state/program.ts";

export interface Pausing {
  /** These keep their variables in a frame. */
  readonly pauses: ReadonlySet<number>;
  /** These may call themselves, so a call to one goes through the driver's check of depth. */
  readonly recursive: ReadonlySet<number>;
  /** No effect, check or trigger of this game can pause or run without end, so resolving and settling need no frames. */
  readonly resolvesAtOnce: boolean;
}

const PAUSING: readonly Step["do"][] = ["choose", "either", "may", "offer", "during", "pay"];
const RESOLVING: readonly Step["do"][] = ["settle", "resolve", "declare"];

/** The zones that an expression may be. */
export function zonesOf(layout: Layout, { type }: Expression): ZoneInfo[] {
  return type.is === "zone" ? type.zones.map((zone) => layout.zones.get(zone)) : [];
}

function calleesOf(layout: Layout, step: Step): number[] {
  if (step.do === "call") {
    const { event, body } = layout.verbs.get(step.call.verb);
    return [event || body];
  }
  const into = step.do === "move" || step.do === "create" || step.do === "pull" ? zonesOf(layout, step.to) : [];
  const from = step.do === "pull" ? zonesOf(layout, step.from) : [];
  return [...into.map(({ zone }) => zone.full), ...from.map(({ zone }) => zone.empty)].flatMap((id) =>
    id ? layout.routines.get(id).index : [],
  );
}

/** A call to a verb that is a whole resolution ends by settling. */
const sortOf = ({ verbs }: Layout, step: Step): Step["do"] =>
  step.do === "call" && verbs.get(step.call.verb).verb.whole ? "settle" : step.do;

/** The routines that can reach a step of these sorts, a call to themselves, or one of the engine's own routines. */
function reaching(
  layout: Layout,
  routines: readonly Routine[],
  sorts: readonly Step["do"][],
): Omit<Pausing, "resolvesAtOnce"> {
  const bodies = new Map(routines.map(({ id, body }) => [layout.routines.get(id).index, body]));
  const pauses = new Set(layout.routines.all.map(({ index }) => index).filter((index) => !bodies.has(index)));
  const recursive = new Set<number>();
  const state = new Map<number, "open" | "done">();
  const visit = (routine: number): boolean => {
    if (state.get(routine) === "open") recursive.add(routine);
    if (state.has(routine)) return recursive.has(routine) || pauses.has(routine);
    state.set(routine, "open");
    walk(bodies.get(routine), {
      step(step: Step): void {
        if (calleesOf(layout, step).map(visit).includes(true) || sorts.includes(sortOf(layout, step)))
          pauses.add(routine);
      },
    });
    state.set(routine, "done");
    return pauses.has(routine);
  };
  for (const routine of bodies.keys()) visit(routine);
  return { pauses, recursive };
}

export function findPausing(layout: Layout, routines: readonly Routine[]): Pausing {
  const { definitions, verbs, checks, makesPlays } = layout;
  const { pauses: involved } = reaching(layout, routines, [...PAUSING, ...RESOLVING, "while"]);
  const resolved = [checks, ...definitions.all.map(({ effect }) => effect)];
  const resolvesAtOnce =
    !makesPlays && verbs.all.every(({ after }) => !after) && !resolved.some((routine) => involved.has(routine));
  return { ...reaching(layout, routines, resolvesAtOnce ? PAUSING : [...PAUSING, ...RESOLVING]), resolvesAtOnce };
}
