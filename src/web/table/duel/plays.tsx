// Spells, abilities and triggers that wait on a stack, the next to resolve first.
import type { ReactNode } from "react";
import type { Argument, EntityView } from "../../../engine/view.types.ts";
import type { Frame } from "../../match/frame.ts";
import { Portrait } from "../cards/card-face.tsx";
import { useFrame } from "../frame-context.ts";
import { type Kit, useKit } from "../kit.ts";
import { anchorOf } from "../layout/placement.ts";
import { nameOf, sentences, shownFor, zoneLabel } from "../reading/descriptions.ts";
import { printed } from "../reading/readings.ts";
import type { ZoneProps } from "../widget-context.ts";
import { Piece } from "../widgets/piece.tsx";
import { type DuelWords, useDuelWords } from "./words.ts";

function pickName(kit: Kit, frame: Frame, words: DuelWords, pick: Argument): string[] {
  if (pick === null || typeof pick === "number") return [];
  const target = pick.id === undefined ? undefined : frame.entities.get(pick.id);
  const card = target?.play?.card;
  const name = nameOf(kit, frame.view, typeof card === "object" && card !== null ? card : pick);
  return [pick.id !== undefined && target === undefined ? words.gone(name) : name];
}

function Play({ entity, next }: { readonly entity: EntityView; readonly next: boolean }): ReactNode {
  const kit = useKit();
  const frame = useFrame();
  const words = useDuelWords();
  const { view, entities } = frame;
  const { card = null, picks = [], ability } = entity.play ?? {};
  const source = shownFor(kit, frame, card);
  const definition = source?.definition ?? "";
  const controller = entities.get(entity.controller ?? 0);
  // A spell's card waits in limbo. That of an ability is wherever it was.
  const isSpell = view.table.zones.limbo?.entities.some(({ id }) => id === source?.id);
  const heading = [controller && nameOf(kit, view, controller), isSpell ? words.spell : words.ability]
    .filter(Boolean)
    .join(" · ");
  const name = nameOf(kit, view, { definition: source?.definition });
  const text = ability === undefined ? kit.wording.plainCard(definition) : kit.wording.ability(definition, ability);
  const numbers = picks.flatMap((pick) => (typeof pick === "number" ? `X = ${pick}` : []));
  const targets = picks.flatMap((pick) => pickName(kit, frame, words, pick)).join(", ");
  const label = sentences([
    name,
    heading,
    next ? words.resolvesNext : "",
    ...numbers,
    targets && words.aimedAt(targets),
    text,
  ]);
  return (
    <Piece shown={printed(kit, view.params, definition)} stepKey={`entity:${entity.id}`} label={label}>
      <span
        className="card play"
        data-own={controller?.seat === view.seat}
        style={{ "--tint": kit.art(definition).color }}
      >
        <span className="card-art">
          <Portrait definition={definition} />
        </span>
        <span className="play-words">
          <span className="play-heading">{heading}</span>
          <span className="play-name">{name}</span>
          <span className="play-picks">{[...numbers, targets && `→ ${targets}`].join(" ").trim()}</span>
          <span className="play-text">{text}</span>
        </span>
      </span>
    </Piece>
  );
}

export function Plays({ placed }: ZoneProps): ReactNode {
  const kit = useKit();
  const { view } = useFrame();
  const { entities } = placed.zone;
  if (entities.length === 0) return null;
  return (
    <ol
      className="plays"
      aria-label={zoneLabel(kit, view, placed)}
      data-anchor={anchorOf({ zone: placed.id, holder: placed.holder.id })}
    >
      {entities.toReversed().map((entity, index) => (
        <li key={entity.id}>
          <Play entity={entity} next={index === 0 && placed.id !== "pending"} />
        </li>
      ))}
    </ol>
  );
}
