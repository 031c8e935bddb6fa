import type { Place } from "../../lang/problems.ts";
import type { Step, StepOf } from "../../lang/rules/steps.ts";
import { BOOLEAN } from "../../lang/rules/types.ts";
import { EVERY_SEAT, LOSERS, SCOPE_SIZE, WINNERS } from "../state/memory.ts";
import { emitCall, emitResolving } from "./calls.ts";
import { emitAdjust, emitAssign, emitBonus, emitLasting, emitWrite, type Setting } from "./change-steps.ts";
import { emitBranching, emitChoose, emitOffer } from "./choice-steps.ts";
import type { Emitter } from "./emitter.ts";
import { emit, emitActor, emitValue } from "./expressions.ts";
import { emitEachStep, emitRepeat, emitWhile } from "./loop-steps.ts";
import { forEachSubject } from "./loops.ts";
import { isPlayOf } from "./survey.ts";
import { emitCreate, emitMove, emitPull, emitRemove } from "./zone-steps.ts";

/** Where in its routine a step stands. */
export interface Position extends Setting {
  /** The scopes that are open since the routine began, and since the nearest loop did. */
  readonly scopes: number;
  readonly scopesInLoop: number;
  readonly exitLoop: string;
  /** Inside `as`, several players win or lose together, and the match ends only after the last. */
  readonly together: boolean;
}

export const CONCLUDE = "if(conclude())return 1;";
const closing = (scopes: number): string => "if(closeScope())return 1;".repeat(scopes);

export const emitSettle = (e: Emitter, at: Place): void => emitResolving(e, at, "settleNow()", "settle");
const emitSettleIfIdle = (e: Emitter, at: Place): void => emitResolving(e, at, "!isResolving()&&settleNow()", "settle");

function emitDuring(e: Emitter, { scope, you, body, at }: StepOf<"during">, position: Position): void {
  const { index } = e.layout.scopes.get(scope);
  const exit = e.newLabel();
  e.scoped(() => {
    const actor = e.once(emitActor(e, you));
    const offset = e.claim(`(${scope} ${at.line}:${at.column})`, { is: "scope", scope: index, exit }, SCOPE_SIZE);
    e.line(`openScope(f+${offset},${index},f,${exit},${actor});`);
    emitBlock(e, body, {
      ...position,
      scopes: position.scopes + 1,
      scopesInLoop: position.scopesInLoop + 1,
      together: false,
    });
    e.line(closing(1));
  });
  e.resumeAt(exit, at, "past");
  e.release();
}

function emitResolve(e: Emitter, { do: sort, subjects, you, at }: StepOf<"resolve" | "declare">): void {
  const again = sort === "resolve" && isPlayOf(subjects);
  forEachSubject(e, again ? subjects.of : subjects, (item) => {
    const call = (name: string): void => emitResolving(e, at, `${name}(${item},${emitActor(e, you)})`, name);
    if (!again && e.layout.makesPlays) call("declare");
    if (sort === "declare") return;
    call(e.unit.pausing.resolvesAtOnce ? "resolveAtOnce" : "resolve");
    emitSettleIfIdle(e, at);
  });
}

function emitBranches(
  e: Emitter,
  branches: readonly (readonly Step[])[],
  answer: string,
  position: Position,
  index: number = 0,
): void {
  const [first = [], ...rest] = branches;
  if (rest.length === 0) emitBlock(e, first, position);
  else
    e.when(
      `${answer}===${index}`,
      () => emitBlock(e, first, position),
      () => emitBranches(e, rest, answer, position, index + 1),
    );
}

function emitOptional(e: Emitter, step: StepOf<"may" | "try">, position: Position): void {
  e.scoped(() => {
    const willing = e.holdFor(step.at, "willing", BOOLEAN, emit(e, step.possible));
    if (step.do === "may") e.when(willing.get, () => e.line(willing.set(`${emitBranching(e, step, 2)}===0`)));
    e.when(
      willing.get,
      () => emitBlock(e, step.yes, position),
      () => emitBlock(e, step.no, position),
    );
  });
}

function emitFinish(e: Emitter, { result, you }: StepOf<"finish">, { together }: Position): void {
  if (result === "tie") e.line("return endInDraw();");
  else e.line(`markResult(${result === "win" ? WINNERS : LOSERS},${emit(e, you)});${together ? "" : CONCLUDE}`);
}

function emitStep(e: Emitter, step: Step, position: Position, skip: string): void {
  const block = (steps: readonly Step[]) => (): void => emitBlock(e, steps, position);
  const forEach = (subjects: StepOf<"move">["subjects"], act: (item: string) => string): void =>
    forEachSubject(e, subjects, (item) => e.line(act(item)));
  switch (step.do) {
    case "call":
      emitCall(e, step.call, step.at, position.marked);
      if (e.layout.verbs.get(step.call.verb).verb.whole) emitSettleIfIdle(e, step.at);
      break;
    case "pay":
      e.pausingCall(step.at, `pay(${emit(e, step.cost)},${emitActor(e, step.you)})`);
      emitSettleIfIdle(e, step.at);
      break;
    case "let":
      e.bind(step.local, e.hold(step.local.id, step.local.type, emitValue(e, step.value)));
      break;
    case "assign":
      emitAssign(e, step);
      break;
    case "adjust":
      emitAdjust(e, step, position);
      break;
    case "write":
      emitWrite(e, step, position);
      break;
    case "if":
      e.when(emit(e, step.test), block(step.yes), step.no.length > 0 ? block(step.no) : undefined);
      break;
    case "repeat":
      emitRepeat(e, step, position);
      break;
    case "while":
      emitWhile(e, step, position);
      break;
    case "each":
      emitEachStep(e, step, position);
      break;
    case "during":
      emitDuring(e, step, position);
      break;
    case "end":
      e.line(`${position.together ? CONCLUDE : ""}if(endScope(${e.layout.scopes.get(step.scope).index}))return 1;`);
      break;
    case "stop":
      e.line(`${position.together ? CONCLUDE : ""}${closing(position.scopes)}${e.done}`);
      break;
    case "break":
      e.line(`${position.together ? CONCLUDE : ""}${closing(position.scopesInLoop)}${position.exitLoop}`);
      break;
    case "settle":
      emitSettle(e, step.at);
      break;
    case "finish":
      emitFinish(e, step, position);
      break;
    case "move":
      emitMove(e, step);
      break;
    case "pull":
      emitPull(e, step, skip);
      break;
    case "create":
      emitCreate(e, step);
      break;
    case "remove":
      emitRemove(e, step.subjects);
      break;
    case "silence":
      forEach(step.subjects, (item) => `silence(${item});`);
      break;
    case "transform":
      forEach(step.subjects, (item) => `transform(${item},${emit(e, step.into)});`);
      break;
    case "shuffle":
      e.line(`shuffle(${emit(e, step.zone)});`);
      break;
    case "reveal":
      forEach(step.subjects, (item) => `reveal(${item},${step.to ? `seatBit(${emit(e, step.to)})` : EVERY_SEAT});`);
      break;
    case "resolve":
    case "declare":
      emitResolve(e, step);
      break;
    case "choose":
      emitChoose(e, step);
      break;
    case "either":
      emitBranches(e, step.branches, emitBranching(e, step, step.branches.length), position);
      break;
    case "may":
    case "try":
      emitOptional(e, step, position);
      break;
    case "offer":
      emitSettle(e, step.at);
      emitOffer(e, step);
      break;
    case "lasting":
      emitLasting(e, step);
      break;
    case "bonus":
      emitBonus(e, step);
      break;
    default:
      step satisfies never;
  }
}

/** A point from which later matches may begin. */
function emitMilestone(e: Emitter): void {
  const label = e.newLabel();
  e.line(`${e.aimAt(label)}passMilestone();`);
  e.enterAt(label);
}

/** `last` is emitted while the steps' variables are still in reach. The first `milestones` steps each follow one. */
export function emitBlock(
  e: Emitter,
  steps: readonly Step[],
  position: Position,
  last?: () => void,
  milestones: number = 0,
): void {
  const emitAll = (skip: string): void => {
    for (const [index, step] of steps.entries()) {
      if (index < milestones) emitMilestone(e);
      if (e.unit.traced) e.line(`traceStep(${e.unit.traced.push(step.at) - 1});`);
      emitStep(e, step, position, skip);
    }
    last?.();
  };
  if (steps.some((step) => step.do === "pull")) e.block(emitAll);
  else e.scoped(() => emitAll(""));
}
