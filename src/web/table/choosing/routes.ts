// The engine lists whole actions. A player reaches one by steps: a card, perhaps what to do with it, then its targets.
import type { Action, Argument, Option } from "../../../engine/view.types.ts";

/** Steps with the same key are the same step. */
export type Step = {
  readonly key: string;
  /** The action that this target stands for, where its card has several. */
  readonly via?: string;
} & (
  | { readonly type: "argument"; readonly argument: Argument }
  | { readonly type: "action"; readonly action: string }
  | { readonly type: "ability"; readonly action: string; readonly of: Argument; readonly index: number }
  | { readonly type: "branch"; readonly index: number }
  | { readonly type: "done" }
);

export interface Route {
  readonly steps: readonly Step[];
  readonly option: Option;
}

export interface Progress {
  readonly taken: readonly Step[];
  readonly next: readonly Step[];
  /** The option that the steps amount to, once they are all taken. */
  readonly option: Option | undefined;
}

export function argumentStep(argument: Argument): Step {
  const step = { type: "argument", argument } as const;
  if (argument === null || typeof argument === "number") return { ...step, key: `value:${argument}` };
  return { ...step, key: argument.id === undefined ? `definition:${argument.definition}` : `entity:${argument.id}` };
}

export function actionStep(action: string): Step {
  return { type: "action", action, key: `action:${action}` };
}

/** Whether the step is taken by pointing at one of these entities. */
export function isPiece(step: Step, pieces: ReadonlySet<number>): boolean {
  if (step.type !== "argument" || step.argument === null || typeof step.argument === "number") return false;
  return step.argument.id !== undefined && pieces.has(step.argument.id);
}

export function stepsOf(action: Action, pieces: ReadonlySet<number>): Step[] {
  switch (action.type) {
    case "do": {
      const picks = action.picks.map(argumentStep);
      // An action starts from its subject where that can be pointed at, and otherwise from a button.
      const startsFromPiece = picks[0] !== undefined && isPiece(picks[0], pieces);
      const {
        action: id,
        ability: index,
        picks: [of = null],
      } = action;
      if (index === undefined) return picks.toSpliced(startsFromPiece ? 1 : 0, 0, actionStep(id));
      const ability = { type: "ability", action: id, of, index, key: `ability:${id}:${index}` } as const;
      return startsFromPiece ? picks.toSpliced(1, 0, ability) : [actionStep(id), ...picks.toSpliced(1, 0, ability)];
    }
    case "pick":
      return [argumentStep(action.pick)];
    case "spell":
      // A rack puts a word together by itself.
      return [];
    case "branch":
      return [{ type: "branch", index: action.index, key: `branch:${action.index}` }];
    case "done":
      return [{ type: "done", key: "done" }];
  }
}

/** Where a card has several uses, a target that only one of them has says which is meant, and nobody is asked. */
function shortened(routes: readonly Route[], pieces: ReadonlySet<number>): Route[] {
  const bySubject = new Map<string | undefined, Route[]>();
  for (const route of routes)
    bySubject.set(route.steps[0]?.key, [...(bySubject.get(route.steps[0]?.key) ?? []), route]);
  return routes.map((route) => {
    const [subject, use, target, ...rest] = route.steps;
    if (subject === undefined || use?.type !== "action" || target === undefined) return route;
    const siblings = bySubject.get(subject.key) ?? [];
    const own = siblings.filter(({ steps }) => steps[1]?.key === use.key).map(({ steps }) => steps[2]);
    const rivals = siblings.filter(({ steps }) => steps[1]?.key !== use.key);
    const isClear = (step: Step | undefined): boolean =>
      step !== undefined &&
      isPiece(step, pieces) &&
      !rivals.some(({ steps }) => steps[1]?.type === "action" && steps[2]?.key === step.key);
    if (rivals.length === 0 || !own.every(isClear)) return route;
    return { ...route, steps: [subject, { ...target, via: use.action }, ...rest] };
  });
}

export function routesOf(options: readonly Option[], pieces: ReadonlySet<number>): Route[] {
  const routes = options.map((option) => ({ option, steps: stepsOf(option.action, pieces) }));
  return shortened(
    routes.filter(({ steps }) => steps.length > 0),
    pieces,
  );
}

export function follow(routes: readonly Route[], taken: readonly Step[]): Progress {
  const open = routes.filter(({ steps }) => taken.every(({ key }, index) => steps[index]?.key === key));
  const following = open.flatMap(({ steps }) => steps[taken.length] ?? []);
  const next = [...new Map(following.map((step) => [step.key, step])).values()];
  // Where only one thing can be done with a card, nobody is asked what to do with it. An ability is always asked
  // for, since a tap on a card in play may only be to read it. Nobody is asked to say "no target" either.
  const only = taken.length > 0 && next.length === 1 ? next[0] : undefined;
  if (only?.type === "action" || (only?.type === "argument" && only.argument === null))
    return follow(routes, [...taken, only]);
  return { taken, next, option: open.find(({ steps }) => steps.length === taken.length)?.option };
}
