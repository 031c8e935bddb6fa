import { type ReactNode, useLayoutEffect, useMemo, useRef, useState } from "react";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon, Illustration } from "../../ui/icon.tsx";
import { useChoosing } from "../choosing/use-choosing.ts";
import { useFrame } from "../frame-context.ts";
import { useKit } from "../kit.ts";
import type { PlacedZone } from "../layout/placement.ts";
import { numberNamed } from "../reading/readings.ts";
import type { ZoneProps } from "../widget-context.ts";
import { floorPlan, onwardFrom, type Room } from "./floor-plan.ts";
import { Stop, type StopProps } from "./stop.tsx";
import { useRunWords } from "./words.ts";

function Legend({ rooms }: { readonly rooms: readonly Room[] }): ReactNode {
  const kit = useKit();
  const words = useRunWords();
  const sorts = kit.rules.definitions.filter(({ id }) =>
    rooms.some(({ entity, isGoal }) => !isGoal && entity.definition === id),
  );
  return (
    <ul className="legend" aria-label={words.legend}>
      {sorts.map(({ id }) => (
        <li key={id} style={{ "--tint": kit.art(id).color }}>
          <Illustration name={kit.art(id).icon} />
          <b>{kit.label("definition", id)}</b>
          <span>{kit.wording.reminder("definition", id)}</span>
        </li>
      ))}
      <li className="legend-way">
        <i />
        <b>{words.wayTaken}</b>
      </li>
    </ul>
  );
}

/** Rooms and the ways between them, scrolled to where the player stands. */
export function MapSheet({ placed, pickable }: { readonly placed: PlacedZone; readonly pickable: boolean }): ReactNode {
  const kit = useKit();
  const { view } = useFrame();
  const { pointed } = useChoosing();
  const scroller = useRef<HTMLElement>(null);
  const layout = kit.layout.zone(placed.id);
  const { rooms, height } = useMemo(() => floorPlan(placed.zone.entities, layout), [placed, layout]);
  const currentId = numberNamed(view, placed.holder, layout.current).value;
  const here = rooms.find(({ entity }) => entity.id === currentId);
  const ahead = onwardFrom(rooms, here ? [currentId] : rooms.map(({ entity }) => entity.id));
  const weighed = rooms.flatMap(({ entity }) => (pointed === `entity:${entity.id}` ? entity.id : []));
  const lit = onwardFrom(rooms, weighed);
  const goal = placed.holder.zones[layout.goal ?? ""]?.entities[0]?.definition;
  const level = here?.y ?? 1;
  useLayoutEffect(() => {
    const sheet = scroller.current;
    sheet?.scrollTo({ top: level * sheet.scrollHeight - sheet.clientHeight * 0.8 });
  }, [level]);

  function wayOf(from: Room, to: Room): string {
    if (from.visited && to.visited) return "taken";
    if (lit.has(from.entity.id) || (from === here && (lit.size === 0 || weighed.includes(to.entity.id)))) return "lit";
    return ahead.has(from.entity.id) ? "ahead" : "lost";
  }

  function standingOf(room: Room): StopProps["standing"] {
    if (room === here) return "here";
    return room.visited ? "visited" : ahead.has(room.entity.id) ? "ahead" : "lost";
  }

  return (
    <div className="map" data-zone={placed.id}>
      <section
        className="map-scroll"
        ref={scroller}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can only scroll what it can focus
        tabIndex={0}
        aria-label={kit.wording.name("kind", rooms[0]?.entity.kind ?? "", 2)}
      >
        <div className="map-drawing" style={{ "--rows": height }}>
          <svg className="ways" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
            {rooms.flatMap((from) =>
              rooms
                .filter((to) => from.exits.includes(to.entity.id))
                .map((to) => {
                  const bend = (from.y + to.y) / 2;
                  const path = `M${from.x} ${from.y}C${from.x} ${bend} ${to.x} ${bend} ${to.x} ${to.y}`;
                  return <path key={`${from.entity.id} ${to.entity.id}`} d={path} data-way={wayOf(from, to)} />;
                }),
            )}
          </svg>
          <ol>
            {rooms.map((room) => (
              <Stop
                key={room.entity.id}
                room={room}
                face={(room.isGoal && goal) || (room.entity.definition ?? "")}
                standing={standingOf(room)}
                pickable={pickable}
              />
            ))}
          </ol>
        </div>
      </section>
      <Legend rooms={rooms} />
    </div>
  );
}

/** Opens the map to be read, at any time. */
export function MapButton({ placed }: ZoneProps): ReactNode {
  const kit = useKit();
  const [open, setOpen] = useState(false);
  const name = kit.label("zone", placed.id);
  return (
    <>
      <button
        type="button"
        className="tool map-button"
        aria-label={name}
        aria-haspopup="dialog"
        title={name}
        onClick={() => setOpen(true)}
      >
        <Icon name={kit.look("zone", placed.id).icon} />
      </button>
      {open && (
        <Dialog wide title={name} onClose={() => setOpen(false)}>
          <MapSheet placed={placed} pickable={false} />
        </Dialog>
      )}
    </>
  );
}
