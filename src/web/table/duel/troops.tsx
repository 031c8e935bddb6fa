// Cards in play as small tiles, many to a row.
import type { ReactNode } from "react";
import type { EntityView } from "../../../engine/view.types.ts";
import type { Frame } from "../../match/frame.ts";
import { Icon } from "../../ui/icon.tsx";
import { CardBack, Portrait } from "../cards/card-face.tsx";
import { Corners, cornersOf } from "../cards/card-numbers.tsx";
import { Chip } from "../cards/chip.tsx";
import { useChoosing } from "../choosing/use-choosing.ts";
import { useFrame } from "../frame-context.ts";
import { type Kit, useKit } from "../kit.ts";
import { anchorOf } from "../layout/placement.ts";
import { describeWhole, nameOf, sentences, zoneLabel } from "../reading/descriptions.ts";
import { guisesOf, lostKeywords } from "../reading/guises.ts";
import { pointedAt, poseOf, posing } from "../reading/poses.ts";
import { readingsOf } from "../reading/readings.ts";
import type { ZoneProps } from "../widget-context.ts";
import { Piece } from "../widgets/piece.tsx";
import { Badges, Gem } from "../widgets/stats.tsx";
import { useDuelWords } from "./words.ts";

/** One that has stepped forward shares a letter with those that face it. */
function letterOf(kit: Kit, frame: Frame, entity: EntityView): string | undefined {
  const faced = pointedAt(kit, frame, entity, "facing") ?? entity;
  const index = posing(kit, frame, "forward").indexOf(faced);
  return index < 0 ? undefined : index < 26 ? String.fromCharCode(65 + index) : String(index + 1);
}

export function Troop({ entity, priced }: { readonly entity: EntityView; readonly priced?: boolean }): ReactNode {
  const kit = useKit();
  const frame = useFrame();
  const words = useDuelWords();
  const { view } = frame;
  const { definition } = entity;
  if (definition === undefined) {
    return (
      <Piece shown={entity}>
        <CardBack />
      </Piece>
    );
  }
  const all = readingsOf(kit, view.params, entity);
  const readings = all.filter(({ widget }) => widget !== "gem");
  const gem = priced && all.find(({ widget }) => widget === "gem");
  const corners = cornersOf(readings);
  // A tile has no text, so its printed keywords are icons too, for as long as it has them.
  const printed = kit.definition(definition)?.keywords ?? [];
  const keywords = kit.rules.stats.filter(({ id, look }) => look.icon && printed.includes(id) && entity.stats[id]);
  const worn = posing(kit, frame, "attached").filter((other) => pointedAt(kit, frame, other, "attached") === entity);
  const host = pointedAt(kit, frame, entity, "attached");
  const letter = letterOf(kit, frame, entity);
  const links = (["facing", "attached"] as const).map((pose) => {
    const [stat = ""] = poseOf(kit, entity, pose) ?? [];
    const other = pointedAt(kit, frame, entity, pose);
    return other && `${kit.label("stat", stat)} ${nameOf(kit, view, other)}`;
  });
  const carried = worn.length > 0 ? words.carries(worn.map((each) => nameOf(kit, view, each)).join(", ")) : undefined;
  const marks = readings.filter(
    (reading) => !corners.includes(reading) && kit.layout.stat(reading.stat).pose !== "forward",
  );
  const lost = lostKeywords(kit, entity);
  const changed = lost && words.lost(lost);
  const { color, frame: metal } = kit.art(definition);
  return (
    <Piece
      shown={entity}
      label={sentences([describeWhole(kit, view, entity), changed, ...links, letter && words.marked(letter), carried])}
    >
      <span
        className="card troop"
        data-frame={metal}
        data-guise={guisesOf(kit, entity)}
        data-turned={poseOf(kit, entity, "turned") !== undefined}
        data-forward={poseOf(kit, entity, "forward") !== undefined}
        data-facing={poseOf(kit, entity, "facing") !== undefined}
        style={{ "--tint": color }}
      >
        <span className="card-art">
          <Portrait definition={definition} />
        </span>
        <span className="troop-name">{kit.label("definition", definition)}</span>
        <span className="troop-marks">
          {keywords.map(({ id, look }) => (
            <span key={id} className="badge">
              <Icon name={look.icon} />
            </span>
          ))}
          <Badges holder={entity} readings={marks} />
        </span>
        <span className="troop-worn">
          {[...worn, ...(host ? [host] : [])].map(
            (each) => each.definition && <Chip key={each.id} definition={each.definition} />,
          )}
        </span>
        {letter && <span className="troop-letter">{letter}</span>}
        <Corners shown={entity} corners={corners} />
        {gem && <Gem reading={gem} />}
      </span>
    </Piece>
  );
}

/** All the cards of one definition as one tile, which stands for whichever of them can be picked. */
function Group({ members }: { readonly members: readonly EntityView[] }): ReactNode {
  const kit = useKit();
  const { view } = useFrame();
  const { stateOf, isHinted } = useChoosing();
  const words = useDuelWords();
  const upright = members.filter((each) => poseOf(kit, each, "turned") === undefined);
  const shown =
    members.find(({ id }) => isHinted(`entity:${id}`)) ??
    members.find(({ id }) => stateOf(`entity:${id}`) === "ready") ??
    upright.at(-1) ??
    members.at(-1);
  if (shown?.definition === undefined) return null;
  return (
    <Piece shown={shown} label={sentences([nameOf(kit, view, shown), words.readyOf(upright.length, members.length)])}>
      <span
        className="card group"
        data-spent={upright.length === 0}
        style={{ "--tint": kit.art(shown.definition).color }}
      >
        <span className="card-art">
          <Portrait definition={shown.definition} />
        </span>
        <span className="group-count">
          {upright.length}
          <small>{`/${members.length}`}</small>
        </span>
      </span>
    </Piece>
  );
}

export function Troops({ placed }: ZoneProps): ReactNode {
  const kit = useKit();
  const { view, keys } = useFrame();
  const { entities } = placed.zone;
  const definitions = [...new Set(entities.map(({ definition }) => definition))];
  return (
    <ul
      className={`formation ${placed.widget}`}
      aria-label={zoneLabel(kit, view, placed)}
      data-anchor={anchorOf({ zone: placed.id, holder: placed.holder.id })}
      data-foreign={placed.foreign}
      style={{ "--count": Math.max(entities.length, 1) }}
    >
      {placed.widget === "groups"
        ? definitions.map((id) => (
            <li key={id}>
              <Group members={entities.filter(({ definition }) => definition === id)} />
            </li>
          ))
        : entities.map((entity) => (
            <li key={keys.get(entity.id)}>
              <Troop entity={entity} priced={kit.layout.zone(placed.id).priced} />
            </li>
          ))}
    </ul>
  );
}
