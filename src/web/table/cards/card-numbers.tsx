import type { ReactNode } from "react";
import { Icon } from "../../ui/icon.tsx";
import { useKit } from "../kit.ts";
import type { Reading, Shown } from "../reading/readings.ts";
import { Next, useValues } from "../widgets/stats.tsx";

const CORNERS: readonly Reading["widget"][] = ["power", "shield", "bar"];

/** The readings that a card shows as large numbers. Only a card that has a `power` has any. */
export function cornersOf(readings: readonly Reading[]): Reading[] {
  if (!readings.some(({ widget }) => widget === "power")) return [];
  return CORNERS.flatMap((wanted) => readings.filter(({ widget }) => widget === wanted));
}

function Corner({ reading, printed }: { readonly reading: Reading; readonly printed: unknown }): ReactNode {
  const { now, next } = useValues(reading);
  const { widget, stat, max, color, icon } = reading;
  if (widget === "shield" && now === 0 && next === undefined) return null;
  const usual = typeof printed === "number" && widget !== "shield" ? printed : now;
  const trend = now < (max ?? usual) ? "down" : now > usual ? "up" : undefined;
  return (
    <span className="corner" data-widget={widget} data-stat={stat} data-trend={trend} style={{ "--stat": color }}>
      <Icon name={icon} />
      <span data-value>{now}</span>
      <Next value={next} />
    </span>
  );
}

export function Corners({
  shown,
  corners,
}: {
  readonly shown: Shown;
  readonly corners: readonly Reading[];
}): ReactNode {
  const printed = useKit().definition(shown.definition)?.stats;
  return (
    corners.length > 0 && (
      <span className="corners">
        {corners.map((reading) => (
          <Corner key={reading.stat} reading={reading} printed={printed?.[reading.stat]} />
        ))}
      </span>
    )
  );
}
