// Steps that take other steps again and again.

import type { StepOf } from "../../lang/rules/steps.ts";
import { NUMBER } from "../../lang/rules/types.ts";
import { emitOffer } from "./choice-steps.ts";
import { hasStep } from "./contains.ts";
import type { Emitter } from "./emitter.ts";
import { emit } from "./expressions.ts";
import { emitLoop, forEachSubject } from "./loops.ts";
import { rangeOf, rounded } from "./numbers.ts";
import { CONCLUDE, emitBlock, emitSettle, type Position } from "./steps.ts";

export function emitEachStep(e: Emitter, { item, list, body }: StepOf<"each">, position: Position): void {
  const acting = item.name === "you";
  forEachSubject(e, list, (value, exit) => {
    e.scoped(() => {
      e.bind(item, e.hold(item.id, item.type, value));
      emitBlock(e, body, acting ? { ...position, together: true } : inLoop(position, exit));
    });
  });
  if (acting && hasStep(body, "finish") && !position.together) e.line(CONCLUDE);
}

const inLoop = (position: Position, exitLoop: string): Position => ({
  ...position,
  exitLoop,
  scopesInLoop: 0,
  together: false,
});

export function emitWhile(e: Emitter, { test, body, at }: StepOf<"while">, position: Position): void {
  // An offer settles before and after its action, so a loop of nothing else need not settle twice a turn.
  const offer =
    body.length === 1 && body[0]?.do === "offer" && test.op === "boolean" && test.value ? body[0] : undefined;
  if (offer) emitSettle(e, offer.at);
  emitLoop(e, at, (exit) => {
    e.line(`if(!${emit(e, test)})${exit}`);
    if (offer) emitOffer(e, offer);
    else emitBlock(e, body, inLoop(position, exit));
  });
}

export function emitRepeat(e: Emitter, { count, body, at }: StepOf<"repeat">, position: Position): void {
  e.scoped(() => {
    const left = e.holdFor(at, "left", NUMBER, rounded(emit(e, count), rangeOf(e.layout, count), "whole"));
    emitLoop(e, at, (exit) => {
      const rest = e.temporary(`${left.get}-1`);
      e.line(`${left.set(rest)}if(${rest}<0)${exit}`);
      emitBlock(e, body, inLoop(position, exit));
    });
  });
}
