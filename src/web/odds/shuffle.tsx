import { type ReactNode, useRef, useState } from "react";
import { deal, discard, draw, listOf, reshuffle } from "../../lab/odds/dealing.ts";
import type { Deck } from "../../lang/decks/decks.types.ts";
import { freshSeed } from "../match/seeds.ts";
import { useWords } from "../settings/settings.tsx";
import { CardBack, CardFace } from "../table/cards/card-face.tsx";
import { useFrame } from "../table/frame-context.ts";
import { useKit } from "../table/kit.ts";
import { describeWhole } from "../table/reading/descriptions.ts";
import { printed, type Shown } from "../table/reading/readings.ts";
import { useOddsWords } from "./words.ts";

interface PileProps {
  readonly name: string;
  readonly count: number;
  readonly children: ReactNode;
}

function Pile({ name, count, children }: PileProps): ReactNode {
  return (
    <div className="odds-pile">
      <div aria-hidden="true">{count > 0 && children}</div>
      <p>
        {name} <strong>{count}</strong>
      </p>
    </div>
  );
}

interface ShuffleProps {
  readonly deck: Deck;
  readonly hand: number;
  readonly groups: readonly ReadonlySet<string>[];
  readonly seed: string;
  onSeed(seed: string): void;
}

/** One shuffle of the deck, to step through by hand. */
export function Shuffle({ deck, hand, groups, seed, onSeed }: ShuffleProps): ReactNode {
  const kit = useKit();
  const { view } = useFrame();
  const words = useOddsWords();
  const list = useRef<HTMLUListElement>(null);
  const cards = listOf(deck);
  const [piles, setPiles] = useState(() => deal(cards.length, hand, seed));
  if (piles.seed !== seed) setPiles(deal(cards.length, hand, seed));
  const idOf = (card: number | undefined): string => cards[card ?? 0] ?? "";
  const shownOf = (card: number | undefined): Shown => printed(kit, view.params, idOf(card));
  const numbersOf = (card: number): number[] =>
    groups.flatMap((group, index) => (group.has(idOf(card)) ? index + 1 : []));
  const steps = [
    [words.draw, piles.hand.length === cards.length, () => draw(piles, 1)],
    [words.discardHand, piles.hand.length === 0, () => discard(piles, piles.hand)],
    [words.reshuffle, piles.hand.length === cards.length, () => reshuffle(piles)],
  ] as const;
  function discardAt(place: number): void {
    const buttons = list.current?.querySelectorAll("button");
    (buttons?.[place + 1] ?? buttons?.[place - 1] ?? list.current)?.focus();
    setPiles(discard(piles, piles.hand.slice(place, place + 1)));
  }

  return (
    <section className="odds-table" aria-label={words.table}>
      <Pile name={words.drawPile} count={piles.draw.length}>
        <CardBack />
      </Pile>
      <ul ref={list} className="odds-hand" aria-label={words.hand} tabIndex={-1}>
        {piles.hand.map((card, place) => (
          <li key={card}>
            <button
              type="button"
              aria-label={[
                words.discardOne(describeWhole(kit, view, shownOf(card))),
                ...numbersOf(card).map(words.group),
              ].join(" ")}
              onClick={() => discardAt(place)}
            >
              <CardFace shown={shownOf(card)} />
              <span className="odds-marks">
                {numbersOf(card).map((number) => (
                  <span key={number} className="odds-mark" data-group={number}>
                    {number}
                  </span>
                ))}
              </span>
            </button>
          </li>
        ))}
        {piles.hand.length === 0 && <li className="muted">{words.emptyHand}</li>}
      </ul>
      <Pile name={words.discards} count={piles.discard.length}>
        <CardFace shown={shownOf(piles.discard.at(-1))} />
      </Pile>
      <div className="button-row">
        {steps.map(([label, spent, step]) => (
          <button key={label} type="button" className="button" aria-disabled={spent} onClick={() => setPiles(step())}>
            {label}
          </button>
        ))}
        <button type="button" className="button" onClick={() => onSeed(freshSeed())}>
          {words.newDeal}
        </button>
        <label className="field">
          {useWords().seed}
          <input
            value={seed}
            autoCapitalize="none"
            spellCheck={false}
            onChange={({ target }) => onSeed(target.value)}
          />
        </label>
      </div>
      <p className="muted">{words.hint}</p>
      <output className="visually-hidden">
        {words.status(
          piles.hand.map((card) => kit.label("definition", idOf(card))).join(", "),
          piles.draw.length,
          piles.discard.length,
        )}
      </output>
    </section>
  );
}
