import { type ReactNode, useEffect, useMemo, useState } from "react";
import type { Deck } from "../../lang/decks/decks.types.ts";
import { createDeckRules } from "../../lang/decks/index.ts";
import { settleParams } from "../../lang/params.ts";
import { forgetLink } from "../address.ts";
import { DeckBuilder } from "../decks/builder.tsx";
import { readBuilding, writeBuilding } from "../keeping/history-entry.ts";
import type { KeptMatch, Plan } from "../keeping/use-kept-match.ts";
import { peopleOf } from "../match/seating.ts";
import { useKit } from "../table/kit.ts";
import { HandOver } from "./hand-over.tsx";

/** Each person builds a deck in turn, unseen by the others. A bot's deck is left to the engine. */
export function DeckStep({ plan, kept }: { readonly plan: Plan; readonly kept: KeptMatch }): ReactNode {
  const { rules, words } = useKit();
  const params = useMemo(() => settleParams(rules, plan.params).params, [rules, plan]);
  const deckRules = useMemo(() => createDeckRules(rules, params), [rules, params]);
  const people = peopleOf(plan.seating);
  const [built, setBuilt] = useState((): readonly Deck[] => readBuilding()?.built.slice(0, people.length - 1) ?? []);
  // After a reload, the screen may be in anyone's hands.
  const [passing, setPassing] = useState(built.length > 0);
  useEffect(() => writeBuilding({ plan, built }), [plan, built]);
  const seat = people[built.length] ?? 0;

  function bring(deck: Deck): void {
    const decks = [...built, deck];
    if (decks.length === people.length) {
      kept.startWithDecks(
        plan,
        plan.seating.map((_, at) => decks[people.indexOf(at)] ?? null),
      );
      return;
    }
    // A linked deck was for the first person.
    forgetLink();
    setBuilt(decks);
    setPassing(true);
  }

  function leave(): void {
    forgetLink();
    kept.show("title");
  }

  if (deckRules === undefined) return null;
  if (passing) return <HandOver seat={seat} onTake={() => setPassing(false)} onLeave={leave} />;
  return (
    <DeckBuilder
      key={seat}
      gameId={rules.about.id}
      rules={deckRules}
      params={params}
      heading={people.length > 1 ? words.deckOf(words.seat(seat + 1)) : words.yourDeck}
      slot={built.length}
      onPlay={bring}
      onBack={leave}
    />
  );
}
