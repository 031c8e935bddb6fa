import { createContext, useMemo, useState } from "react";
import type { Action, Option, Refusal, StatChange } from "../../../engine/view.types.ts";
import type { Frame } from "../../match/frame.ts";
import { useProvided } from "../../ui/use-provided.ts";
import { useKit } from "../kit.ts";
import { actionStep, argumentStep, follow, type Progress, routesOf, type Step, stepsOf } from "./routes.ts";

/** `ready` can be taken now, `taken` has been, and `refused` is on offer but not legal. */
export type StepState = "ready" | "taken" | "refused" | "idle";

export interface Choosing extends Progress {
  /** The steps that a choice starts with. Taking one of them starts over. */
  readonly first: readonly Step[];
  readonly pieces: ReadonlySet<number>;
  /** What would change if the step that is pointed at were taken. */
  readonly preview: readonly StatChange[];
  readonly pointed: string | undefined;
  stateOf(key: string): StepState;
  whyRefused(key: string): string | undefined;
  isHinted(key: string): boolean;
  /** The actions that can start from a step. */
  actionsOf(key: string): string[];
  /** Where taking a step would lead. Undefined if it cannot be taken. */
  after(key: string): Progress | undefined;
  /** Takes a step, or takes it back if it is already taken, or says why it is refused. */
  take(key: string): void;
  /** The same, but it goes on where one step would complete the action: the only one, or if taken already the first. */
  hasten(key: string): void;
  point(key: string | undefined): void;
  cancel(): void;
  /** For a widget that puts an action together by itself. */
  readonly hint: Action | undefined;
  readonly spelling: boolean;
  foresee(option: Option | undefined): void;
  act(action: Action): void;
  refuse(reason: string): void;
}

interface ChoosingInputs {
  readonly frame: Frame;
  readonly pieces: ReadonlySet<number>;
  readonly hint: Action | undefined;
  onAct(action: Action): void;
  onRefuse(reason: string): void;
}

function refusedKey({ action, pick }: Refusal): string {
  return (pick === undefined ? actionStep(action) : argumentStep(pick)).key;
}

/** The steps taken towards an action. The match hears nothing until the last, so cancelling is free. */
export function useChoosingState({ frame, pieces, hint, onAct, onRefuse }: ChoosingInputs): Choosing {
  const { wording } = useKit();
  const { choice } = frame.view;
  const routes = useMemo(() => routesOf(choice?.options ?? [], pieces), [choice, pieces]);
  const hinted = useMemo(() => {
    const keysOf = (action: Action): string =>
      stepsOf(action, pieces)
        .map(({ key }) => key)
        .join();
    return hint && routes.find(({ option }) => keysOf(option.action) === keysOf(hint))?.steps;
  }, [hint, routes, pieces]);
  const [begun, setBegun] = useState<{ frame: Frame; steps: readonly Step[] }>();
  const [pointed, point] = useState<string>();
  const [foreseen, foresee] = useState<Option>();

  const progress = follow(routes, begun?.frame === frame ? begun.steps : []);
  const first = follow(routes, []).next;
  const has = (steps: readonly Step[], key: string): boolean => steps.some((step) => step.key === key);
  const cancel = (): void => setBegun(undefined);

  function after(key: string): Progress | undefined {
    const onward = progress.next.find((step) => step.key === key);
    if (onward !== undefined) return follow(routes, [...progress.taken, onward]);
    const afresh = first.find((step) => step.key === key);
    return afresh === undefined || has(progress.taken, key) ? undefined : follow(routes, [afresh]);
  }

  function whyRefused(key: string): string | undefined {
    if (has(first, key) || has(progress.next, key)) return undefined;
    const refusal = choice?.refusals.find((candidate) => refusedKey(candidate) === key);
    return refusal && wording.reason(refusal.reason);
  }

  function stateOf(key: string): StepState {
    if (has(progress.next, key)) return "ready";
    if (has(progress.taken, key) || has(choice?.picked.map(argumentStep) ?? [], key)) return "taken";
    return whyRefused(key) === undefined ? "idle" : "refused";
  }

  function take(key: string): void {
    const reached = after(key);
    const reason = whyRefused(key);
    if (reached?.option !== undefined) onAct(reached.option.action);
    else if (reached !== undefined) setBegun({ frame, steps: reached.taken });
    else if (reason !== undefined) onRefuse(reason);
    else if (has(progress.taken, key)) cancel();
  }

  function hasten(key: string): void {
    const again = has(progress.taken, key);
    const { taken, next } = (again ? progress : after(key)) ?? { taken: [], next: [] };
    const option = again || next.length === 1 ? follow(routes, [...taken, ...next.slice(0, 1)]).option : undefined;
    if (option === undefined) take(key);
    else onAct(option.action);
  }

  const aimedAt = pointed === undefined ? undefined : after(pointed)?.option;
  const previewed = foreseen && choice?.options.includes(foreseen) ? foreseen : aimedAt;
  return {
    ...progress,
    first,
    pieces,
    pointed,
    preview: previewed?.preview ?? [],
    isHinted: (key) => has(progress.next, key) && hinted?.[progress.taken.length]?.key === key,
    actionsOf: (key) =>
      routes.flatMap(({ steps, option: { action } }) =>
        action.type === "do" && steps[0]?.key === key ? action.action : [],
      ),
    stateOf,
    whyRefused,
    after,
    take,
    hasten,
    point,
    cancel,
    hint,
    spelling: choice?.type === "spell",
    foresee,
    act: onAct,
    refuse: onRefuse,
  };
}

export const ChoosingContext = createContext<Choosing | undefined>(undefined);

export function useChoosing(): Choosing {
  return useProvided(ChoosingContext);
}
