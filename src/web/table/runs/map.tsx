import { type ReactNode, useLayoutEffect, useMemo, useRef, useState } from "react";
import { Icon, Illustration } from "../../ui/icon.tsx";
import { Panel } from "../../ui/panel.tsx";
import { useChoosing } from "../choosing/use-choosing.ts";
import { nameOf, sentences } from "../descriptions.ts";
import { useFrame } from "../frame-context.ts";
import { useKit } from "../kit.ts";
import type { PlacedZone } from "../placement.ts";
import { numberNamed } from "../readings.ts";
import type { ZoneProps } from "../widget-context.ts";
import { Portrait } from "../widgets/card-face.tsx";
import { floorPlan, onwardFrom, type Room } from "./floor-plan.ts";
import { useRunWords } from "./words.ts";

interface StopProps {
  readonly room: Room;
  /** The definition whose picture it has. */
  readonly face: string;
  readonly standing: "here" | "visited" | "ahead" | "lost";
  readonly pickable: boolean;
}

function Stop({ room, face, standing, pickable }: StopProps): ReactNode {
  const kit = useKit();
  const words = useRunWords();
  const { view, entities } = useFrame();
  const choosing = useChoosing();
  const key = `entity:${room.entity.id}`;
  const name = kit.label("definition", face);
  const exits = room.exits.flatMap((id) => entities.get(id) ?? []).map((exit) => nameOf(kit, view, exit));
  const label = sentences([
    name,
    words.position(room.row, room.column),
    standing === "here" ? words.youAreHere : standing === "visited" ? words.visited : undefined,
    exits.length > 0 ? words.leadsTo(exits.join(", ")) : undefined,
  ]);
  const picture = room.isGoal ? <Portrait definition={face} /> : <Illustration name={kit.art(face).icon} />;
  return (
    <li
      className="room"
      data-standing={standing}
      data-goal={room.isGoal}
      data-definition={room.entity.definition}
      style={{ left: `${room.x * 100}%`, top: `${room.y * 100}%`, "--tint": kit.art(face).color }}
    >
      {pickable && choosing.stateOf(key) === "ready" ? (
        <button
          type="button"
          className="room-seal"
          data-step={key}
          data-state="ready"
          data-hinted={choosing.isHinted(key)}
          aria-label={label}
          title={name}
          onClick={() => choosing.take(key)}
          onPointerEnter={() => choosing.point(key)}
          onPointerLeave={() => choosing.point(undefined)}
          onFocus={() => choosing.point(key)}
          onBlur={() => choosing.point(undefined)}
        >
          {picture}
        </button>
      ) : (
        <span className="room-seal" role="img" aria-label={label} title={name}>
          {picture}
        </span>
      )}
      {standing === "here" && (
        <span className="room-pin">
          <Icon name={kit.layout.theme.emblem} />
        </span>
      )}
      {room.isGoal && (
        <b className="room-name" aria-hidden="true">
          {name}
        </b>
      )}
    </li>
  );
}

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
        <Icon name={kit.rules.zones.find(({ id }) => id === placed.id)?.look.icon} />
      </button>
      {open && (
        <Panel wide title={name} onClose={() => setOpen(false)}>
          <MapSheet placed={placed} pickable={false} />
        </Panel>
      )}
    </>
  );
}
