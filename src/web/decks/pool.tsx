import { memo, type ReactNode, useDeferredValue, useId, useMemo, useRef, useState } from "react";
import type { Deck } from "../../lang/decks/decks.types.ts";
import { CardFace } from "../table/cards/card-face.tsx";
import { useFrame } from "../table/frame-context.ts";
import { useKit } from "../table/kit.ts";
import { describeWhole } from "../table/reading/descriptions.ts";
import { type CardProps, Enlarger, Stepper } from "./card-controls.tsx";
import { countOf } from "./deck.ts";
import { type Filter, filtered, filtersSet, NO_FILTER } from "./filter.ts";
import { Filters } from "./filters.tsx";
import { useRoving } from "./use-roving.ts";
import { type CardActions, useWorkshop } from "./workshop.ts";

/** More than a screen holds. They are drawn at once, and the rest when the browser has time, so typing never waits. */
const FIRST_CARDS = 30;
/** Stands in for the deck while no filter reads it, so that an edit starts no search. */
const NO_DECK: Deck = {};

const Tile = memo(function Tile(props: CardProps): ReactNode {
  const { id, shown } = props.entry;
  return (
    <li className="deck-tile" data-card={id} data-held={props.count > 0}>
      <Enlarger {...props} className="deck-face" label={describeWhole(useKit(), useFrame().view, shown)}>
        <CardFace shown={shown} />
      </Enlarger>
      <Stepper {...props} />
    </li>
  );
});

interface PoolProps {
  readonly deck: Deck;
  readonly actions: CardActions;
}

const Tiles = memo(function Tiles({ deck, actions, filter }: PoolProps & { readonly filter: Filter }): ReactNode {
  const { catalog, rules, words } = useWorkshop();
  const { wording } = useKit();
  const sought = filter.inDeck ? deck : NO_DECK;
  const found = useMemo(() => filtered(catalog, filter, sought), [catalog, filter, sought]);
  const settled = new Set(useDeferredValue(found, []).map(({ id }) => id));
  const drawn = found.filter(({ id }, index) => index < FIRST_CARDS || settled.has(id));
  const { current, list } = useRoving(
    drawn.map(({ id }) => id),
    actions.adjust,
  );
  return (
    <div tabIndex={-1} {...list}>
      <output className={found.length === 0 ? "deck-empty" : "visually-hidden"}>
        {words.found(found.length, catalog.length)}
      </output>
      {rules.parts.map((part, index) => {
        const entries = drawn.filter(({ facets }) => facets.part[0]?.id === part.id);
        if (entries.length === 0) return null;
        return (
          <div key={part.id}>
            <h3 className="deck-rule">{index === 0 ? words.cards : wording.text(part.name)}</h3>
            <ul className="deck-tiles">
              {entries.map((entry) => (
                <Tile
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
});

/** Every card that a deck may hold. `children` go above them, and make way for a search. */
export function Pool({ deck, actions, children }: PoolProps & { readonly children: ReactNode }): ReactNode {
  const { words } = useWorkshop();
  const [filter, setFilter] = useState(NO_FILTER);
  const scroller = useRef<HTMLDivElement>(null);
  const heading = useId();
  const isNarrowed = filter.search !== "" || filtersSet(filter) > 0;
  function change(next: Filter): void {
    setFilter(next);
    scroller.current?.scrollTo(0, 0);
  }
  return (
    <section className="deck-pool" aria-labelledby={heading}>
      <h2 id={heading} className="visually-hidden">
        {words.cards}
      </h2>
      <Filters filter={filter} onChange={change} />
      <div className="deck-scroll" ref={scroller} onScroll={() => actions.hover(undefined)}>
        {!isNarrowed && children}
        <p className="visually-hidden">{words.keys}</p>
        <Tiles deck={deck} actions={actions} filter={filter} />
        {isNarrowed && (
          <p className="button-row">
            <button type="button" className="button" onClick={() => change(NO_FILTER)}>
              {words.showAll}
            </button>
          </p>
        )}
        <p className="muted deck-keys" aria-hidden="true">
          {words.keys}
        </p>
      </div>
    </section>
  );
}
