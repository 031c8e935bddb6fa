import { type ReactNode, useDeferredValue, useMemo, useState } from "react";
import type { DrawDeck } from "../../lab/odds/game-deck.ts";
import { readAddress } from "../address.ts";
import { freshSeed } from "../match/seeds.ts";
import { useFrame } from "../table/frame-context.ts";
import { useKit } from "../table/kit.ts";
import { type Drawing, DrawingForm, GroupForm } from "./controls.tsx";
import { Figures } from "./figures.tsx";
import { cardsOf, copiesIn, type Group, selectionsOf } from "./groups.ts";
import { Shuffle } from "./shuffle.tsx";
import { useOddsWords } from "./words.ts";

const MOST_GROUPS = 3;

/** `perTurn` is only where that setting starts. */
export function Simulator({ deck, perTurn }: { readonly deck: DrawDeck; readonly perTurn: number }): ReactNode {
  const kit = useKit();
  const words = useOddsWords();
  const { params } = useFrame().view;
  const { cards } = deck;
  const size = copiesIn(cards, Object.keys(cards));
  const offered = useMemo(() => selectionsOf(kit, words, params, cards), [kit, words, params, cards]);
  function newGroup(others: readonly Group[]): Group {
    const unused = offered.filter((each) => !others.some(({ selections }) => selections.includes(each)));
    // A group that is most of the deck is in nearly every hand, which shows little.
    const first = unused.find((each) => 2 * copiesIn(cards, each.cards) <= size) ?? unused[0];
    return { id: (others.at(-1)?.id ?? 0) + 1, selections: first ? [first] : [], bound: "least", count: 1 };
  }
  const [groups, setGroups] = useState<readonly Group[]>(() => [newGroup([])]);
  const [seed, setSeed] = useState(() => readAddress().seed ?? freshSeed());
  const [drawing, setDrawing] = useState<Drawing>({
    hand: Math.min(deck.hand, size),
    perTurn,
    turn: 1,
    mulligans: 0,
    firstTurnDraws: false,
    replace: false,
  });
  const asked = useDeferredValue(useMemo(() => ({ groups, drawing, seed }), [groups, drawing, seed]));
  if (size === 0) return <p className="odds-message">{words.noDeck}</p>;

  return (
    <>
      <Shuffle
        key={drawing.hand}
        deck={cards}
        hand={drawing.hand}
        groups={groups.map(cardsOf)}
        seed={seed}
        onSeed={setSeed}
      />
      <div className="odds-controls">
        <section className="odds-box">
          <h3>{words.wanted}</h3>
          {groups.map((group, index) => (
            <GroupForm
              key={group.id}
              number={index + 1}
              group={group}
              deck={cards}
              size={size}
              offered={offered}
              onChange={(changed) => setGroups(groups.map((each) => (each === group ? changed : each)))}
              onRemove={groups.length > 1 ? () => setGroups(groups.filter((each) => each !== group)) : undefined}
            />
          ))}
          {groups.length < MOST_GROUPS && (
            <button type="button" className="button" onClick={() => setGroups([...groups, newGroup(groups)])}>
              {words.addGroup}
            </button>
          )}
        </section>
        <DrawingForm drawing={drawing} size={size} onChange={setDrawing} />
      </div>
      <Figures deck={cards} {...asked} />
    </>
  );
}
