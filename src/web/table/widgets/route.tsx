import { type ReactNode, use } from "react";
import { useWords } from "../../settings/settings.tsx";
import { Icon } from "../../ui/icon.tsx";
import { capitalized } from "../../words/languages.ts";
import { Chip } from "../cards/chip.tsx";
import { useFrame } from "../frame-context.ts";
import { useKit } from "../kit.ts";
import { anchorOf } from "../layout/placement.ts";
import { rewind, UnplayedContext, useShownStat } from "../motion/unplayed.ts";
import { nameOf, sentences, zoneLabel } from "../reading/descriptions.ts";
import { numberNamed } from "../reading/readings.ts";
import type { ZoneProps } from "../widget-context.ts";

/** A longer route shows this many stops around the traveller. */
const MOST_STOPS = 15;

/** A journey: a stop for each entity so far, empty ones for those to come, the goal, and where you are. */
export function Route({ placed }: ZoneProps): ReactNode {
  const kit = useKit();
  const words = useWords();
  const { view } = useFrame();
  const { id, holder, zone } = placed;
  const { length, progress } = kit.layout.zone(id);
  const anchor = anchorOf({ zone: id, holder: holder.id });
  const visited = rewind(anchor, zone.entities, use(UnplayedContext));
  const counter = numberNamed(view, holder, progress);
  const counted = useShownStat(counter.entity, progress ?? "", counter.value);
  const total = Math.max(Math.floor(numberNamed(view, holder, length).value), zone.entities.length);
  const here = Math.max(0, Math.min(progress === undefined ? visited.length - 1 : Math.floor(counted), total));
  const size = Math.min(total + 1, MOST_STOPS);
  const first = Math.max(0, Math.min(here - Math.floor(MOST_STOPS / 2), total + 1 - size));
  const current = visited[here];
  const standing =
    progress === undefined
      ? words.outOf(visited.length, total)
      : `${capitalized(kit.wording.name("stat", progress, 2))}: ${words.outOf(counted, total)}`;
  const names = visited.map((stop) => nameOf(kit, view, stop)).join(", ");
  const goal = kit.look("zone", id).icon;

  return (
    <div
      className="route"
      role="img"
      aria-label={sentences([`${zoneLabel(kit, view, placed)}: ${standing}`, names])}
      style={{ "--stops": size, "--here": here - first, "--step": `calc(${kit.layout.pace}ms * var(--tempo))` }}
    >
      <div className="route-line" data-anchor={anchor}>
        {Array.from({ length: size }, (_, offset) => first + offset).map((index) => {
          const definition = visited[index]?.definition;
          return (
            <span
              key={index}
              className="stop"
              data-here={index === here}
              title={definition && kit.label("definition", definition)}
            >
              {index === total ? <Icon name={goal} /> : definition && <Chip definition={definition} />}
            </span>
          );
        })}
        <span className="traveller">
          <Icon name={kit.layout.theme.emblem} />
        </span>
      </div>
      <p className="route-caption">
        <b>{current && nameOf(kit, view, current)}</b>
        {standing}
      </p>
    </div>
  );
}
