import type { ReactNode } from "react";
import { Icon, Illustration } from "../../ui/icon.tsx";
import { Portrait } from "../cards/card-face.tsx";
import { useChoosing } from "../choosing/use-choosing.ts";
import { useFrame } from "../frame-context.ts";
import { useKit } from "../kit.ts";
import { nameOf, sentences } from "../reading/descriptions.ts";
import type { Room } from "./floor-plan.ts";
import { useRunWords } from "./words.ts";

export interface StopProps {
  readonly room: Room;
  /** The definition whose picture it has. */
  readonly face: string;
  readonly standing: "here" | "visited" | "ahead" | "lost";
  readonly pickable: boolean;
}

export function Stop({ room, face, standing, pickable }: StopProps): ReactNode {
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
