// A choice of several cards in a hand, such as a mulligan, laid large over the table.
import type { ReactNode } from "react";
import type { Choice, EntityView, View } from "../../../engine/view.types.ts";
import { idOf, ownPlayer } from "../../match/entities.ts";
import { CardFace } from "../cards/card-face.tsx";
import { useFrame } from "../frame-context.ts";
import { useKit } from "../kit.ts";
import type { Layout } from "../layout/layout.ts";
import { describeWhole, promptOf, sentences } from "../reading/descriptions.ts";
import { Piece } from "../widgets/piece.tsx";
import { ChoosingContext, useChoosing } from "./use-choosing.ts";
import { usePicking } from "./use-picking.ts";
import { useSpreadWords } from "./words.ts";

/** The cards of the open choice, if it takes several and they all lie in a zone that `spreads`. */
export function spreadOf(layout: Layout, view: View): EntityView[] | undefined {
  const { choice } = view;
  if (choice?.type !== "pick" || choice.max < 2) return undefined;
  const offered = choice.options.flatMap(({ action }) => (action.type === "pick" ? [action.pick] : []));
  const ids = [...choice.picked, ...offered].map(idOf);
  const cards = Object.entries(ownPlayer(view)?.zones ?? {})
    .flatMap(([zone, { entities }]) => (layout.zone(zone).spreads ? entities : []))
    .filter(({ id }) => ids.includes(id));
  return cards.length > 0 && cards.length === ids.length ? cards : undefined;
}

interface SpreadProps {
  readonly choice: Choice;
  readonly cards: readonly EntityView[];
}

/** The match hears nothing until the marks are confirmed, so a mark can be taken back. */
export function Spread({ choice, cards }: SpreadProps): ReactNode {
  const kit = useKit();
  const { view } = useFrame();
  const words = useSpreadWords();
  const choosing = useChoosing();
  const { marked = [], toggle, confirm } = usePicking(choice);
  const chosen = [...choice.picked.map(idOf), ...marked];
  const question = promptOf(kit, view, choice);
  const none = choice.min === 0 ? kit.wording.skip(choice.site) : undefined;
  return (
    <section className="tray overlay marking" aria-label={question}>
      <h2>{question}</h2>
      <div className="offer" data-many={cards.length > 4}>
        {cards.map((card) => {
          const isMarked = chosen.includes(card.id);
          return (
            <div key={card.id} data-marked={isMarked}>
              <ChoosingContext value={{ ...choosing, take: () => toggle(card.id) }}>
                <Piece
                  shown={card}
                  stepKey={`entity:${card.id}`}
                  label={sentences([describeWhole(kit, view, card), isMarked ? words.marked : undefined])}
                >
                  <CardFace shown={card} />
                </Piece>
              </ChoosingContext>
            </div>
          );
        })}
      </div>
      <button
        type="button"
        className="button primary"
        data-state="ready"
        data-hinted={choosing.isHinted("done")}
        onClick={confirm}
      >
        {(chosen.length === 0 && none) || words.confirm(chosen.length)}
      </button>
    </section>
  );
}
