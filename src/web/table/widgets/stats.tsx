import { type ReactNode, use } from "react";
import { Icon } from "../../ui/icon.tsx";
import { Pips } from "../cards/pips.tsx";
import { useChoosing } from "../choosing/use-choosing.ts";
import { useFrame } from "../frame-context.ts";
import { useKit } from "../kit.ts";
import { UnplayedContext, useShownStat } from "../motion/unplayed.ts";
import { attached, describeReading } from "../reading/descriptions.ts";
import { isWorthShowing, type Reading, type Shown, standsApart } from "../reading/readings.ts";

interface StatProps {
  readonly reading: Reading;
}

/** The value as far as the animation has got, and what the step that is pointed at would make it. */
export function useValues({ entity, stat, value, less }: Reading): {
  readonly now: number;
  readonly next: number | undefined;
} {
  const { preview } = useChoosing();
  const taken = less?.value ?? 0;
  const now = useShownStat(entity, stat, value + taken) - useShownStat(entity, less?.stat ?? "", taken);
  const foreseen = (id: string | undefined): number | undefined =>
    preview.findLast((change) => change.entity.id === entity && change.stat === id)?.to;
  const next = (foreseen(stat) ?? value + taken) - (foreseen(less?.stat) ?? taken);
  // A preview starts from the true numbers, so it waits until the animation has reached them.
  const settled = use(UnplayedContext).length === 0;
  return { now, next: settled && next !== value ? next : undefined };
}

export function Next({ value }: { readonly value: number | undefined }): ReactNode {
  return value !== undefined && <span className="next">{`→ ${value}`}</span>;
}

export function Gem({ reading, sign }: StatProps & { readonly sign?: string | undefined }): ReactNode {
  return (
    <span className="gem" style={{ "--stat": reading.color }}>
      {sign ?? reading.value}
      {reading.pips && <Pips pips={reading.pips} />}
    </span>
  );
}

function Bar({ reading }: StatProps): ReactNode {
  const { now, next } = useValues(reading);
  const { max, stat, color } = reading;
  return (
    <span
      className="bar"
      data-stat={stat}
      style={{ "--stat": color, "--value": now, "--next": next, "--max": Math.max(max ?? now, 1) }}
    >
      <span className="bar-trail" />
      <span className="bar-fill" />
      <span className="bar-label">
        <span data-value>{now}</span>
        {max !== undefined && `/${max}`}
        <Next value={next} />
      </span>
    </span>
  );
}

function Shield({ reading }: StatProps): ReactNode {
  const { now, next } = useValues(reading);
  if (now === 0 && next === undefined) return null;
  return (
    <span className="shield" data-stat={reading.stat} style={{ "--stat": reading.color }}>
      <Icon name={reading.icon} />
      <span data-value>{now}</span>
      <Next value={next} />
    </span>
  );
}

export function Orb({ reading }: StatProps): ReactNode {
  const kit = useKit();
  const { now, next } = useValues(reading);
  return (
    <div
      className="orb"
      data-stat={reading.stat}
      role="img"
      aria-label={describeReading(kit, reading)}
      title={kit.wording.reminder("stat", reading.stat)}
      data-empty={now === 0}
      style={{ "--stat": reading.color }}
    >
      <Icon name={reading.icon} />
      <span key={now} className="orb-value">
        {now}
        {reading.max !== undefined && <small>{`/${reading.max}`}</small>}
      </span>
      <Next value={next} />
    </div>
  );
}

function Badge({ reading }: StatProps): ReactNode {
  const kit = useKit();
  const { now, next } = useValues(reading);
  if (!isWorthShowing(reading.widget, now) && next === undefined) return null;
  return (
    <span className="badge" data-stat={reading.stat} style={{ "--stat": reading.color }}>
      {reading.icon === undefined ? (
        <span className="badge-name">{kit.label("stat", reading.stat)}</span>
      ) : (
        <Icon name={reading.icon} />
      )}
      {reading.widget === "mark" && reading.icon !== undefined && (
        <span className="mark-name" data-name={kit.label("stat", reading.stat)} />
      )}
      {reading.widget !== "mark" && <span data-value>{kit.number(now)}</span>}
      {reading.widget !== "mark" && <Next value={next} />}
    </span>
  );
}

/** Small marks for stats, and for the entities in the holder's `badges` zones. */
export function Badges({
  holder,
  readings,
}: {
  readonly holder: Shown;
  readonly readings: readonly Reading[];
}): ReactNode {
  const kit = useKit();
  const { view } = useFrame();
  const held = attached(kit, holder, "badges").map(({ entity }) => entity);
  return (
    <span className="badges">
      {readings.map((reading) => !standsApart(view, reading) && <Badge key={reading.stat} reading={reading} />)}
      {held.map(({ id, definition, stats }) => {
        const alike = held.filter((other) => other.definition === definition);
        const art = definition === undefined ? undefined : kit.art(definition);
        const amount = Object.entries(stats).find(
          ([stat, value]) =>
            value !== 0 &&
            !["hidden", "gem"].includes(kit.layout.stat(stat).widget) &&
            !kit.definition(definition)?.keywords.includes(stat),
        );
        // Those that are alike, and have no number of their own, are one badge with a count.
        if (amount === undefined && alike[0]?.id !== id) return null;
        return (
          <span key={id} className="badge" style={{ "--stat": art?.color }}>
            <Icon name={art?.icon} />
            {amount?.[1] ?? (alike.length > 1 && `×${alike.length}`)}
          </span>
        );
      })}
    </span>
  );
}

/** The shields and then the bars among these readings. */
export function Vitals({ readings }: { readonly readings: readonly Reading[] }): ReactNode {
  return (
    <span className="vitals">
      {readings.map((reading) => reading.widget === "shield" && <Shield key={reading.stat} reading={reading} />)}
      {readings.map((reading) => reading.widget === "bar" && <Bar key={reading.stat} reading={reading} />)}
    </span>
  );
}
