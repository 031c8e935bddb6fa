import type { Action } from "../../engine/view.types.ts";
import type { Frame } from "../match/frame.ts";
import { headline, resultFor } from "../match/summary.ts";
import { stepsOf } from "../table/choosing/routes.ts";
import { stepLabel } from "../table/choosing/step-label.ts";
import type { Kit } from "../table/kit.ts";
import { promptOf, sentences } from "../table/reading/descriptions.ts";
import type { Moment, Reel } from "./reel.ts";
import type { ReplayWords } from "./words.ts";

export interface Caption {
  /** A word that marks a moment apart: an experiment's step, or how the match ended. */
  readonly marks: readonly string[];
  readonly move: string;
  /** What followed from it. */
  readonly effects: string;
}

function ownAction(kit: Kit, before: Frame, action: Action): string {
  if (action.type === "spell") return action.word.toUpperCase();
  const steps = stepsOf(action, new Set()).map((step) => stepLabel(kit, before, step));
  const { choice } = before.view;
  const question = choice === undefined || choice.type === "offer" ? [] : [promptOf(kit, before.view, choice)];
  return [...question, ...steps].join(" → ");
}

function describeMove(kit: Kit, words: ReplayWords, { replay }: Reel, { last }: Moment): string {
  if (last === undefined) return words.start(replay.options.seed);
  const { move, before } = last;
  if ("script" in move) {
    const subject = move.subject === undefined ? undefined : kit.label("definition", move.subject);
    return words.intervention(subject);
  }
  const { seat, action } = move;
  // What another seat picked may be hidden from this one. The events tell as much as it saw.
  const seen = action.type === "do" ? kit.label("action", action.action) : words.choice;
  const text = seat === before.view.seat ? ownAction(kit, before, action) : seen;
  return replay.options.players > 1 ? `${kit.words.seat(seat + 1)}: ${text}` : text;
}

function describeEnd({ words }: Kit, { replay }: Reel, { frame: { view } }: Moment): string | undefined {
  const { outcome } = view;
  if (outcome === undefined) return undefined;
  if (outcome.fault !== undefined) return words.stopped;
  const winners = replay.options.players > 1 ? outcome.winners : [];
  return headline(words, { result: resultFor(view.seat, outcome), winners, figures: [] });
}

/** The move just made, in words. */
export function captionOf(kit: Kit, words: ReplayWords, reel: Reel, moment: Moment): Caption {
  const { events, frame, last } = moment;
  const lines = events.map((event) => (event.type === "end" ? undefined : kit.wording.event(event, frame.view.seat)));
  const intervened = last !== undefined && "script" in last.move;
  return {
    marks: [intervened ? words.experiment : undefined, describeEnd(kit, reel, moment)].flatMap((mark) => mark ?? []),
    move: describeMove(kit, words, reel, moment),
    effects: sentences([frame.view.outcome?.fault?.message, ...lines]),
  };
}
