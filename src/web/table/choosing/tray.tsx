import { Fragment, type ReactNode, use } from "react";
import type { Frame } from "../../match/frame.ts";
import { CardFace, CardText } from "../cards/card-face.tsx";
import { useFrame } from "../frame-context.ts";
import { type Kit, useKit } from "../kit.ts";
import { askingRack } from "../rack/rack-choice.ts";
import { promptOf, shownFor } from "../reading/descriptions.ts";
import { forecastOf } from "../reading/forecasts.ts";
import { WidgetContext } from "../widget-context.ts";
import { Piece } from "../widgets/piece.tsx";
import { isPlacing } from "./gaps.ts";
import { isPiece, type Step } from "./routes.ts";
import { Spread, spreadOf } from "./spread.tsx";
import { StepButton } from "./step-button.tsx";
import { stepLabel } from "./step-label.ts";
import { type Choosing, useChoosing } from "./use-choosing.ts";

export function isCard(step: Step): boolean {
  return step.type === "argument" && step.argument !== null && typeof step.argument !== "number";
}

/** Whether the next step is among cards that are nowhere on the table, which then cover it. */
export function isOffering({ next, pieces }: Choosing): boolean {
  return next.some(isCard) && !next.some((step) => isPiece(step, pieces));
}

/** What the player is being asked. The everyday choice among actions needs no question. */
export function questionOf(kit: Kit, frame: Frame, choosing: Choosing): string | undefined {
  const { taken, next, pieces } = choosing;
  const { choice } = frame.view;
  if (taken[0] !== undefined) {
    const aiming = next.some((step) => isPiece(step, pieces));
    const other = isPlacing(kit, choosing) ? kit.words.choosePlace : kit.words.chooseOne;
    return `${stepLabel(kit, frame, taken[0])}: ${aiming ? kit.words.chooseTarget : other}`;
  }
  return choice === undefined || choice.type === "offer" ? undefined : promptOf(kit, frame.view, choice);
}

/** The text of the card that is being played or that asks, for screens on which the card itself is too small to read. */
function Subject(): ReactNode {
  const kit = useKit();
  const frame = useFrame();
  const { taken, next } = useChoosing();
  const subject = taken[0]?.type === "argument" ? taken[0].argument : frame.view.choice?.source;
  const shown = shownFor(kit, frame, subject ?? null);
  // An ability's button has its text.
  if (shown?.definition === undefined || next.some(({ type }) => type === "ability")) return null;
  const parts = kit.wording.card(shown.definition, forecastOf(shown));
  return (
    parts.length > 0 && (
      <p className="tray-subject">
        <CardText parts={parts} />
      </p>
    )
  );
}

interface TrayProps {
  /** A screen is open, which asks its own questions. */
  readonly onScreen: boolean;
  /** The player has put an offer aside to see the table. */
  readonly peeking: boolean;
  onPeek(peeking: boolean): void;
}

/** The open question, with every answer that is not a piece on the table. */
export function Tray({ onScreen, peeking, onPeek }: TrayProps): ReactNode {
  const kit = useKit();
  const frame = useFrame();
  const choosing = useChoosing();
  const { Upgrading = Fragment } = use(WidgetContext);
  const question = questionOf(kit, frame, choosing);
  const { choice } = frame.view;
  if (question === undefined || choice === undefined || askingRack(kit.layout, frame.view) !== undefined) return null;
  const spread = spreadOf(kit.layout, frame.view);
  if (spread !== undefined) return <Spread choice={choice} cards={spread} />;
  const offering = isOffering(choosing);
  if (onScreen && !offering && choosing.taken.length === 0) return null;
  const steps =
    peeking || isPlacing(kit, choosing) ? [] : choosing.next.filter((step) => !isPiece(step, choosing.pieces));

  return (
    <section className={offering && !peeking ? "tray overlay" : "tray strip"} aria-label={question}>
      <h2>{question}</h2>
      {!offering && <Subject />}
      {choice.type === "pick" && choice.max > 1 && <p>{kit.words.pickedSoFar(choice.picked.length, choice.max)}</p>}
      {steps.some(isCard) && (
        <Upgrading>
          <div className="offer" data-many={steps.filter(isCard).length > 4}>
            {steps.map((step, index) => {
              const shown = step.type === "argument" ? shownFor(kit, frame, step.argument) : undefined;
              return (
                shown && (
                  <div key={step.key} style={{ "--index": index }}>
                    <Piece shown={shown} stepKey={step.key}>
                      <CardFace shown={shown} />
                    </Piece>
                  </div>
                )
              );
            })}
          </div>
        </Upgrading>
      )}
      <div className="button-row">
        {steps.map((step) => !isCard(step) && <StepButton key={step.key} step={step} />)}
        {choosing.taken.length > 0 && (
          <button type="button" className="button quiet" onClick={choosing.cancel}>
            {kit.words.cancel}
          </button>
        )}
        {offering && (
          <button type="button" className="button quiet" onClick={() => onPeek(!peeking)}>
            {peeking ? kit.words.backToChoice : kit.words.peek}
          </button>
        )}
      </div>
    </section>
  );
}
