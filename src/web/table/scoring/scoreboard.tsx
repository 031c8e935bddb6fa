import { Fragment, type ReactNode, use, useLayoutEffect, useRef } from "react";
import type { View } from "../../../engine/view.types.ts";
import { withDescendants } from "../../match/entities.ts";
import { Icon } from "../../ui/icon.tsx";
import { safeColor } from "../../ui/theme.ts";
import { faceOf, Index } from "../cards/playing-card.tsx";
import { useFrame } from "../frame-context.ts";
import { useKit } from "../kit.ts";
import { UnplayedContext, useShownStat } from "../motion/unplayed.ts";
import { nameOf, shownFor } from "../reading/descriptions.ts";
import { numberNamed } from "../reading/readings.ts";
import { scoreSteps } from "./steps.ts";
import { usePicker } from "./use-picker.ts";
import { useScoringWords } from "./words.ts";

/** As far as the animation has got. */
function useNumber(view: View, stat = ""): number {
  const { entity, value } = numberNamed(view, view.table, stat);
  return useShownStat(entity, stat, value);
}

interface FigureProps {
  readonly stat: string;
  /** In place of its value now. */
  readonly instead?: string | undefined;
}

function Figure({ stat, instead }: FigureProps): ReactNode {
  const kit = useKit();
  const value = useNumber(useFrame().view, stat);
  const text = instead ?? kit.number(value);
  const look = kit.look("stat", stat);
  return (
    <p className="score-figure" data-stat={stat} style={{ "--stat": safeColor(look.color), "--digits": text.length }}>
      {look.icon !== undefined && <Icon name={look.icon} />}
      <b key={text}>{text}</b> <span>{kit.wording.name("stat", stat, value)}</span>
    </p>
  );
}

/** The steps of the latest score, as far as the animation has got. */
function Steps({ factors }: { readonly factors: readonly string[] }): ReactNode {
  const kit = useKit();
  const frame = useFrame();
  const unplayed = use(UnplayedContext);
  const words = useScoringWords();
  const list = useRef<HTMLOListElement>(null);
  const steps = scoreSteps(factors, frame.events).filter(({ change }) => !unplayed.includes(change));
  useLayoutEffect(() => {
    if (steps.length > 0) list.current?.scrollTo(0, list.current.scrollHeight);
  }, [steps.length]);
  return (
    // A keyboard can only scroll what it can focus.
    <ol className="score-steps" ref={list} aria-label={words.steps} tabIndex={steps.length > 0 ? 0 : undefined}>
      {steps.map(({ verb, change, cause }) => {
        const shown = shownFor(kit, frame, cause ?? null);
        const face = shown && faceOf(kit, shown);
        return (
          <li key={frame.events.indexOf(change)} style={{ "--stat": safeColor(kit.look("stat", change.stat).color) }}>
            {face && <Index face={face} />}
            <span className={face && "visually-hidden"}>{shown && nameOf(kit, frame.view, shown)}</span>{" "}
            <b>{kit.wording.event(verb, frame.view.seat)?.replace(/\.$/, "")}</b>
          </li>
        );
      })}
    </ol>
  );
}

/** A score against its target. While cards are selected, it shows what they would start from. */
export function Scoreboard(): ReactNode {
  const kit = useKit();
  const { view } = useFrame();
  const { selected, foreseen } = usePicker();
  const { factors = [], counters = [], total, target, subject, level = "" } = kit.rules.about.table.scoreboard ?? {};
  const [score, goal] = [useNumber(view, total), numberNamed(view, view.table, target).value];
  const counting = use(UnplayedContext).some((event) => event.type === "stat" && event.stat === total);
  const selecting = selected.length > 0;
  const shown = selecting ? foreseen : view;
  const named = shown && numberNamed(shown, shown.table, subject).value;
  const entity = named ? withDescendants(shown.table).find(({ id }) => id === named) : undefined;
  const unknown = selecting && (foreseen === undefined || (subject !== undefined && entity === undefined));
  const values = factors.map((stat) => (shown ? numberNamed(shown, shown.table, stat).value : 0));
  const product = Math.floor(values.reduce((all, value) => all * value, 1));

  return (
    <div className="scoreboard" hidden={target !== undefined && goal === 0}>
      <p className="score-total" role="status" style={{ "--progress": goal > 0 ? Math.min(1, score / goal) : 0 }}>
        <span>{total !== undefined && kit.label("stat", total)}</span> <b key={score}>{kit.number(score)}</b>
        {target !== undefined && <span className="score-target">{` / ${kit.number(goal)}`}</span>}
      </p>
      <div className="score-hand">
        <p className="score-subject" role="status">
          <strong>{unknown ? "?" : entity && nameOf(kit, view, entity)}</strong>{" "}
          {entity?.stats[level] !== undefined && <span>{`${kit.label("stat", level)} ${entity.stats[level]}`}</span>}
          {!selecting && !counting && product > 0 && <b>{`+${kit.number(product)}`}</b>}
        </p>
        <div className="score-factors">
          {factors.map((stat, index) => (
            <Fragment key={stat}>
              {index > 0 && <span className="score-times">×</span>}
              <Figure stat={stat} instead={unknown ? "?" : selecting ? kit.number(values[index] ?? 0) : undefined} />
            </Fragment>
          ))}
        </div>
      </div>
      <div className="score-counters">
        {counters.map((stat) => (
          <Figure key={stat} stat={stat} />
        ))}
      </div>
      <Steps factors={selecting ? [] : factors} />
    </div>
  );
}
