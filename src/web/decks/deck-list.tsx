import { memo, type ReactNode, useMemo } from "react";
import type { Deck, DeckPart } from "../../lang/decks/decks.types.ts";
import { Portrait } from "../table/cards/card-face.tsx";
import { useKit } from "../table/kit.ts";
import { ToolButton } from "../ui/tool-button.tsx";
import { type CardProps, Enlarger, Stepper } from "./card-controls.tsx";
import { bandsOf, isInBand } from "./curve.ts";
import { countOf, sizeOf, strays } from "./deck.ts";
import { useRoving } from "./use-roving.ts";
import { type CardActions, useWorkshop } from "./workshop.ts";

/** Over the first part, which is the one that is drawn from. */
export function Curve({ deck }: { readonly deck: Deck }): ReactNode {
  const { catalog, rules, words } = useWorkshop();
  const { label } = useKit();
  const entries = useMemo(
    () => catalog.filter(({ facets }) => facets.part[0]?.id === rules.parts[0]?.id),
    [catalog, rules],
  );
  const columns = bandsOf(entries).map((band) => {
    const cards = entries.filter(({ cost }) => isInBand(band, cost)).map(({ id }) => id);
    return { ...band, count: sizeOf(deck, cards) };
  });
  if (rules.curve === undefined || columns.length === 0) return null;
  const stat = label("stat", rules.curve);
  const tallest = Math.max(1, ...columns.map(({ count }) => count));
  const spoken = columns.map(({ label, count }) => `${stat} ${label}: ${words.cardCount(count)}.`).join(" ");
  return (
    <div className="deck-curve" role="img" aria-label={spoken}>
      {columns.map(({ label, count }) => (
        <div key={label} style={{ "--share": count / tallest }}>
          <span>{count > 0 && count}</span>
          <i />
          <b>{label}</b>
        </div>
      ))}
    </div>
  );
}

export function PartSize({ part, deck }: { readonly part: DeckPart; readonly deck: Deck }): ReactNode {
  const { min, max, cards } = part;
  const size = sizeOf(deck, cards);
  const limit =
    min === max || (min === 0 && Number.isFinite(max)) ? max : Number.isFinite(max) ? `${min}–${max}` : `${min}+`;
  return (
    <span className="deck-size" data-fits={size >= min && size <= max}>
      {size}
      <small>{`/${limit}`}</small>
    </span>
  );
}

const Row = memo(function Row(props: CardProps): ReactNode {
  const { id, name, cost } = props.entry;
  return (
    <li className="deck-row" data-card={id} style={{ "--tint": useKit().art(id).color }}>
      <Enlarger {...props} className="deck-row-card" label={name}>
        <span className="deck-cost">{cost}</span>
        <span className="deck-row-name">{name}</span>
        <Portrait definition={id} />
      </Enlarger>
      <Stepper {...props} />
    </li>
  );
});

export function DeckList({ deck, actions }: { readonly deck: Deck; readonly actions: CardActions }): ReactNode {
  const { catalog, rules, words } = useWorkshop();
  const { wording } = useKit();
  const held = catalog.filter(({ id }) => countOf(deck, id) > 0);
  const gone = strays(deck, rules.parts);
  const { current, list } = useRoving([...gone, ...held.map(({ id }) => id)], actions.adjust);
  return (
    <div className="deck-list" tabIndex={-1} {...list}>
      {gone.length > 0 && (
        <div>
          <h3 className="deck-rule">{words.gone}</h3>
          <ul>
            {gone.map((id) => (
              <li key={id} className="deck-row gone" data-card={id}>
                <span className="deck-row-name">{`${countOf(deck, id)} × ${id}`}</span>
                <ToolButton
                  glyph="clear"
                  data-does="clear"
                  label={words.remove(id)}
                  tabIndex={id === current ? 0 : -1}
                  onClick={() => actions.adjust(id, -countOf(deck, id))}
                />
              </li>
            ))}
          </ul>
        </div>
      )}
      {rules.parts.map((part) => {
        const entries = held.filter(({ facets }) => facets.part[0]?.id === part.id);
        return (
          <div key={part.id}>
            <h3 className="deck-rule">
              {wording.text(part.name)} <PartSize part={part} deck={deck} />
            </h3>
            {entries.length === 0 && <p className="muted">{words.emptyPart}</p>}
            <ul>
              {entries.map((entry) => (
                <Row
                  key={entry.id}
                  entry={entry}
                  count={countOf(deck, entry.id)}
                  current={entry.id === current}
                  actions={actions}
                />
              ))}
            </ul>
          </div>
        );
      })}
    </div>
  );
}
