import { type ReactNode, use, useState } from "react";
import type { GameEvent } from "../../../engine/view.types.ts";
import { CardFace } from "../cards/card-face.tsx";
import { useFrame } from "../frame-context.ts";
import { type Kit, useKit } from "../kit.ts";
import { UnplayedContext } from "../motion/unplayed.ts";
import { printed } from "../reading/readings.ts";
import { useRoundWords } from "../round/words.ts";

/** The cards that these events take out of the trick, as definitions. */
function takenIn({ layout }: Kit, events: readonly GameEvent[]): string[] {
  return events.flatMap((event) =>
    (event.type === "move" || event.type === "remove") && layout.zone(event.from.zone).widget === "trick"
      ? (event.entity.definition ?? [])
      : [],
  );
}

/** With animation off, this is the only place where the card that ends a trick is seen. */
export function LastTrick(): ReactNode {
  const kit = useKit();
  const { lastTrick } = useRoundWords();
  const { view, events } = useFrame();
  const [cards, setCards] = useState<readonly string[]>([]);
  const taken = takenIn(kit, use(UnplayedContext)).length === 0 ? takenIn(kit, events) : [];
  if (taken.length > 0 && taken.join() !== cards.join()) setCards(taken);
  if (cards.length === 0) return null;
  const names = cards.map((definition) => kit.label("definition", definition));
  return (
    <div className="last-trick" role="img" aria-label={`${lastTrick}: ${names.join(", ")}`}>
      <p>{lastTrick}</p>
      {cards.map((definition, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a trick may hold a card twice
        <CardFace key={index} shown={printed(kit, view.params, definition)} />
      ))}
    </div>
  );
}
