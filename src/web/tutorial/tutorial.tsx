import {
  type ReactNode,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  useSyncExternalStore,
} from "react";
import type { Tip } from "../../lang/tutorial/tips.ts";
import type { Sitting } from "../match/sitting.ts";
import { useSettings } from "../settings/settings.tsx";
import { useKit } from "../table/kit.ts";
import { useKeys } from "../ui/use-keys.ts";
import { dueTips } from "./moments.ts";
import { type Box, findTarget, placeTip } from "./pointing.ts";
import { TIP_KEY, useSeenTips } from "./seen.ts";

/** Cards fly and the page is resized, so the table is looked at again this often. */
const LOOK_MS = 250;

interface Shown {
  readonly tip: Tip;
  readonly box: Box | undefined;
}

interface CardProps extends Shown {
  onDone(): void;
  onSkip(): void;
}

function TipCard({ tip, box, onDone, onSkip }: CardProps): ReactNode {
  const { words, wording } = useKit();
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (card.current === null) return;
    const { style, offsetWidth, offsetHeight } = card.current;
    const { left, top } = placeTip(offsetWidth, offsetHeight, box);
    Object.assign(style, { left: `${left}px`, top: `${top}px` });
  });
  return (
    <>
      {box && (
        <div
          className="tip-ring"
          style={{ left: box.left, top: box.top, width: box.right - box.left, height: box.bottom - box.top }}
        />
      )}
      <div className="tip" ref={card}>
        <div aria-hidden="true">
          <strong>{wording.text(tip.title) || words.tip}</strong>
          <p>{wording.text(tip.text)}</p>
        </div>
        <button type="button" className="button quiet" onClick={onSkip}>
          {words.skipTips}
        </button>
        <button type="button" className="button" aria-keyshortcuts={TIP_KEY} onClick={onDone}>
          {words.gotIt}
        </button>
      </div>
    </>
  );
}

/** Shows each of the game's tips once, at its moment. It takes no focus, and a tap passes through all but its buttons. */
export function Tutorial({ sitting }: { readonly sitting: Sitting }): ReactNode {
  const { rules, words, wording } = useKit();
  const { tips } = useSettings();
  const [seen, setSeen] = useSeenTips(rules.about.id);
  const { view } = useSyncExternalStore(sitting.subscribe, () => sitting.frame);
  const due = useMemo(() => (tips ? dueTips(rules, view, seen) : []), [tips, rules, view, seen]);
  const [found, setFound] = useState<Shown>();
  const shown = found && due.includes(found.tip) ? found : undefined;
  const root = useRef<HTMLElement>(null);

  useEffect(() => {
    if (due.length === 0) return undefined;
    function look(): void {
      const all = due.map((tip) => ({ tip, box: tip.target && findTarget(tip.target, view) }));
      const ready = all.filter(({ tip, box }) => box !== undefined || tip.target === undefined);
      // One that is being read stays, even if an earlier one has since come into view.
      setFound((last) => ready.find(({ tip }) => tip === last?.tip) ?? ready[0]);
    }
    look();
    const timer = setInterval(look, LOOK_MS);
    return () => clearInterval(timer);
  }, [due, view]);

  function close(ids: readonly string[]): void {
    if (root.current?.contains(document.activeElement)) document.querySelector<HTMLElement>(".table")?.focus();
    setSeen([...new Set([...seen, ...ids])]);
  }
  const done = (): unknown => shown && close([shown.tip.id]);
  // Playing on is as good as "Got it".
  const playedOn = useEffectEvent(done);
  useEffect(() => sitting.subscribe(() => playedOn()), [sitting]);
  useKeys(({ key }) => key === TIP_KEY && done());

  if (!tips || rules.about.tutorial.length === 0) return null;
  return (
    <aside className="tips" aria-label={words.tips} ref={root}>
      <p className="visually-hidden" aria-live="polite">
        {shown && `${wording.text(shown.tip.title) || words.tip}. ${wording.text(shown.tip.text)}`}
      </p>
      {shown && <TipCard {...shown} onDone={done} onSkip={() => close(rules.about.tutorial.map(({ id }) => id))} />}
    </aside>
  );
}
