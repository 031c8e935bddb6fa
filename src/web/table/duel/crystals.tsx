import type { ReactNode } from "react";
import type { Reading } from "../reading/readings.ts";
import { useValues } from "../widgets/stats.tsx";

/** More would not fit a phone. The number beside them is always right. */
const MOST_CRYSTALS = 10;

/** A stat as full crystals, then empty ones up to its `max`. Those that the step pointed at would spend are marked. */
export function Crystals({ reading }: { readonly reading: Reading }): ReactNode {
  const { now, next = now } = useValues(reading);
  const { max, stat, color } = reading;
  const places = Array.from({ length: Math.min(Math.max(now, max ?? 0), MOST_CRYSTALS) }, (_, index) => index + 1);
  return (
    <span className="crystals" data-stat={stat} style={{ "--stat": color }}>
      <b>
        <span data-value>{now}</span>
        {max !== undefined && <small>{`/${max}`}</small>}
      </b>
      {places.map((place) => (
        <span key={place} className="crystal" data-fill={place > now ? "empty" : place > next ? "due" : "full"} />
      ))}
    </span>
  );
}
