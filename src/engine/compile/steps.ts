import type { Step, StepOf } from "../../lang/rules/steps.ts";
import { BOOLEAN, NUMBER } from "../../lang/rules/types.ts";
import { AFRESH, AS_PLAYED, DECLARE_ONLY } from "../run/resolution.ts";
import { EVERY_SEAT, LOSERS, SCOPE_SIZE, WINNERS } from "../state/memory.ts";
import { emitCall } from "./calls.ts";
import { emitAdjust, emitAssign, emitBonus, emitLasting, emitWrite, type Setting } from "./change-steps.ts";
import { emitBranching, emitChoose, emitOffer } from "./choice-steps.ts";
import type { Emitter } from "./emitter.ts";
import { emit, emitActor, emitValue } from "./expressions.ts";
import { emitLoop, forEachSubject } from "./loops.ts";
import { isPlayOf, walk } from "./survey.ts";
import { emitCreate, emitMove, emitPull } from "./zone-steps.ts";

/** Where in its routine a step stands. */
export interface Position extends Setting {
  /** The scopes that are open since the routine began, and since the nearest loop did. */
  readonly scopes: number;
  readonly scopesInLoop: number;
  readonly exitLoop: string;
  /** Inside `as`, several players win or lose together, and the match ends only after the last. */
  readonly together: boolean;
}

const closing = (scopes: number): string => "if(closeScope())return 1;".repeat(scopes);

function emitEachStep(e: Emitter, { item, list, body }: StepOf<"each">, position: Position): void {
  const acting = item.name === "you";
  forEachSubject(e, list, (value, exit) => {
    e.scoped(() => {
      e.bind(item, e.hold(item.id, item.type, value));
      emitBlock(
        e,
        body,
        acting ? { ...position, together: true } : { ...position, exitLoop: exit, scopesInLoop: 0, together: false },
      );
    });
  });
  let finishes = false;
  walk(body, { step: (step) => void (finishes ||= step.do === "finish") });
  if (acting && finishes && !position.together) e.line("if(conclude())return 1;");
}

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
  const mode = sort === "declare" ? DECLARE_ONLY : again ? AS_PLAYED : AFRESH;
  forEachSubject(e, again ? subjects.of : subjects, (item) =>
    e.pausingCall(at, `resolve(${item},${emitActor(e, you)},${mode})`),
  );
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
    if (step.do === "may") e.when(willing.get, () => e.line(`${willing.set}=${emitBranching(e, step, 2)}===0;`));
    e.when(
      willing.get,
      () => emitBlock(e, step.yes, position),
      () => emitBlock(e, step.no, position),
    );
  });
}

function emitStep(e: Emitter, step: Step, position: Position, skip: string): void {
  const block = (steps: readonly Step[]) => (): void => emitBlock(e, steps, position);
  const looping = (exitLoop: string): Position => ({ ...position, exitLoop, scopesInLoop: 0, together: false });
  const forEach = (subjects: StepOf<"move">["subjects"], act: (item: string) => string): void =>
    forEachSubject(e, subjects, (item) => e.line(act(item)));
  switch (step.do) {
    case "call":
      return emitCall(e, step.call, step.at, position.marked);
    case "pay":
      return e.pausingCall(step.at, `pay(${emit(e, step.cost)},${emitActor(e, step.you)})`);
    case "let":
      return e.bind(step.local, e.hold(step.local.id, step.local.type, emitValue(e, step.value)));
    case "assign":
      return emitAssign(e, step);
    case "adjust":
      return emitAdjust(e, step, position);
    case "write":
      return emitWrite(e, step, position);
    case "if":
      return e.when(emit(e, step.test), block(step.yes), step.no.length > 0 ? block(step.no) : undefined);
    case "repeat":
      return e.scoped(() => {
        const left = e.holdFor(step.at, "left", NUMBER, `whole(${emit(e, step.count)})`);
        emitLoop(e, step.at, (exit) => {
          e.line(`if(--${left.set}<0)${exit}`);
          emitBlock(e, step.body, looping(exit));
        });
      });
    case "while":
      return emitLoop(e, step.at, (exit) => {
        e.line(`if(!${emit(e, step.test)})${exit}`);
        emitBlock(e, step.body, looping(exit));
      });
    case "each":
      return emitEachStep(e, step, position);
    case "during":
      return emitDuring(e, step, position);
    case "end":
      return e.line(
        `${position.together ? "if(conclude())return 1;" : ""}if(endScope(${e.layout.scopes.get(step.scope).index}))return 1;`,
      );
    case "stop":
      return e.line(`${position.together ? "if(conclude())return 1;" : ""}${closing(position.scopes)}${e.done}`);
    case "break":
      return e.line(`${closing(position.scopesInLoop)}${position.exitLoop}`);
    case "settle":
      return e.pausingCall(step.at, "settle()");
    case "finish":
      if (step.result === "tie") return e.line("return endInDraw();");
      e.line(`markResult(${step.result === "win" ? WINNERS : LOSERS},${emit(e, step.you)});`);
      return e.line(position.together ? "" : "if(conclude())return 1;");
    case "move":
      return emitMove(e, step);
    case "pull":
      return emitPull(e, step, skip);
    case "create":
      return emitCreate(e, step);
    case "remove":
    case "silence":
      return forEach(step.subjects, (item) => `${step.do}(${item});`);
    case "transform":
      return forEach(step.subjects, (item) => `transform(${item},${emit(e, step.into)});`);
    case "shuffle":
      return e.line(`shuffle(${emit(e, step.zone)});`);
    case "reveal":
      return forEach(
        step.subjects,
        (item) => `reveal(${item},${step.to ? `seatBit(${emit(e, step.to)})` : EVERY_SEAT});`,
      );
    case "resolve":
    case "declare":
      return emitResolve(e, step);
    case "choose":
      return emitChoose(e, step);
    case "either":
      return emitBranches(e, step.branches, emitBranching(e, step, step.branches.length), position);
    case "may":
    case "try":
      return emitOptional(e, step, position);
    case "offer":
      return emitOffer(e, step);
    case "lasting":
      return emitLasting(e, step);
    case "bonus":
      return emitBonus(e, step);
  }
}

/** `last` is emitted while the steps' variables are still in reach. */
export function emitBlock(e: Emitter, steps: readonly Step[], position: Position, last?: () => void): void {
  const emitAll = (skip: string): void => {
    for (const step of steps) emitStep(e, step, position, skip);
    last?.();
  };
  if (steps.some((step) => step.do === "pull")) e.block(emitAll);
  else e.scoped(() => emitAll(""));
}
