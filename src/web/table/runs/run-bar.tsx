import type { ReactNode } from "react";
import { ownPlayer } from "../../match/entities.ts";
import { Icon } from "../../ui/icon.tsx";
import { ZonesAt } from "../board.tsx";
import { useFrame } from "../frame-context.ts";
import { useKit } from "../kit.ts";
import { describeReading } from "../reading/descriptions.ts";
import { type Reading, readingsOf } from "../reading/readings.ts";
import type { BoardProps } from "../widget-context.ts";
import { Next, useValues } from "../widgets/stats.tsx";

function Meter({ reading }: { readonly reading: Reading }): ReactNode {
  const kit = useKit();
  const { now, next } = useValues(reading);
  const { stat, icon, color, max } = reading;
  return (
    <span
      className="meter"
      role="img"
      aria-label={describeReading(kit, reading)}
      title={kit.label("stat", stat)}
      data-stat={stat}
      style={{ "--stat": color }}
    >
      <Icon name={icon} />
      <b key={now}>{kit.number(now)}</b>
      {max !== undefined && <small>{`/${max}`}</small>}
      <Next value={next} />
    </span>
  );
}

/** What lasts from screen to screen: the stats and zones whose place is `bar`. */
export function RunBar({ zones, onOpen }: Omit<BoardProps, "covered">): ReactNode {
  const kit = useKit();
  const { view } = useFrame();
  const readings = [ownPlayer(view), view.table]
    .flatMap((holder) => (holder ? readingsOf(kit, view.params, holder) : []))
    .filter(({ stat }) => kit.layout.stat(stat).place === "bar");
  return (
    <div className="run-bar">
      {readings.map((reading) => (
        <Meter key={`${reading.entity} ${reading.stat}`} reading={reading} />
      ))}
      <ZonesAt place="bar" zones={zones} onOpen={onOpen} />
    </div>
  );
}
