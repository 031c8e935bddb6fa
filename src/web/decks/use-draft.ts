import { useCallback, useEffect, useLayoutEffect, useRef, useState } from "react";
import { createRandom } from "../../engine/index.ts";
import type { Chance, Deck } from "../../lang/decks/decks.types.ts";
import { freshSeed } from "../match/seeds.ts";
import { useNotify } from "../ui/notices.tsx";
import { countOf, sizeOf, withCount } from "./deck.ts";
import { advanced, type Draft, type History, redone, undone } from "./history.ts";
import { dropCodeFromAddress, linkedCode } from "./link.ts";
import { useWorkshop, type Workshop } from "./workshop.ts";

/** What the last change did. A `quiet` one can be seen on the cards, and is only read aloud. */
export interface Report {
  readonly text: string;
  readonly type: "quiet" | "plain" | "replaced";
}

export interface Drafting extends History {
  readonly report: Report | undefined;
  adjust(card: string, by: number): void;
  replace(draft: Draft, text: string): void;
  rename(name: string | undefined): void;
  undo(): void;
  redo(): void;
}

export function freshChance(): Chance {
  return createRandom(freshSeed(), "builder");
}

/** The remembered draft. A newcomer gets a deck that is ready to play, and a second player a different one. */
function firstHistory({ storage, slot, rules }: Workshop): History {
  const first = (): Deck => rules.ready[slot % rules.ready.length]?.deck ?? rules.standard(freshChance());
  return storage.readDraft(slot) ?? { now: { deck: first() }, past: [], future: [] };
}

export function useDraft(): Drafting {
  const workshop = useWorkshop();
  const { storage, slot, rules, catalog, words, language } = workshop;
  const notify = useNotify();
  const [history, setHistory] = useState(() => firstHistory(workshop));
  const [report, setReport] = useState<Report>();
  // Read by the changes below, which would otherwise be new functions after every edit and redraw every card.
  const latest = useRef(history);

  const commit = useCallback(
    (next: History, said: Report | undefined): void => {
      latest.current = next;
      storage.writeDraft(slot, next);
      setHistory(next);
      setReport(said);
    },
    [storage, slot],
  );

  const replace = useCallback(
    (draft: Draft, text: string): void => {
      const next = advanced(latest.current, draft);
      commit(next, { text, type: next.past === latest.current.past ? "plain" : "replaced" });
    },
    [commit],
  );

  const adjust = useCallback(
    (card: string, by: number): void => {
      const { now } = latest.current;
      const { name, copies } = catalog.find(({ id }) => id === card) ?? { name: card, copies: 0 };
      const count = countOf(now.deck, card) + by;
      if (by > 0 && count > copies) setReport({ text: words.atMost(name, copies), type: "plain" });
      else if (count >= 0) {
        const deck = withCount(now.deck, card, count);
        commit(advanced(latest.current, { ...now, deck }), { text: words.holds(name, count), type: "quiet" });
      }
    },
    [catalog, words, commit],
  );

  useLayoutEffect(() => {
    const code = linkedCode();
    if (code === undefined) return;
    dropCodeFromAddress();
    const { deck, problems } = rules.read(code, language);
    const reasons = problems.map(({ message }) => message);
    if (sizeOf(deck) === 0) notify([words.badLink, ...reasons].join(" "));
    else {
      replace({ deck }, words.openedLink);
      if (reasons.length > 0) notify(reasons.join(" "));
    }
  }, [rules, language, words, notify, replace]);

  // A first deck that was made at random must be the same one after a reload.
  useEffect(() => {
    if (rules.ready.length === 0) storage.writeDraft(slot, latest.current);
  }, [rules, storage, slot]);

  function travel(next: History, text: string): void {
    if (next !== latest.current) commit(next, { text, type: "quiet" });
  }

  return {
    ...history,
    report,
    adjust,
    replace,
    rename: (name) => commit(advanced(latest.current, { ...latest.current.now, name }), undefined),
    undo: () => travel(undone(latest.current), words.undone),
    redo: () => travel(redone(latest.current), words.redone),
  };
}
