// Cards that can be dragged, tapped for their menu, or given a key, and the zones that they lie in.
import { type KeyboardEvent as ReactKeyboardEvent, type ReactNode, use } from "react";
import type { EntityView } from "../../../engine/view.types.ts";
import { hasRules } from "../../../lang/rules/unautomated.ts";
import { Icon } from "../../ui/icon.tsx";
import { CardBack, CardFace } from "../cards/card-face.tsx";
import { useFrame } from "../frame-context.ts";
import { InspectContext } from "../inspector.tsx";
import { useKit } from "../kit.ts";
import { anchorOf, type PlacedZone } from "../layout/placement.ts";
import { describeWhole, sentences, zoneLabel } from "../reading/descriptions.ts";
import { Piece } from "../widgets/piece.tsx";
import { useHandling } from "./context.ts";
import { countingSteps, dropMove, movesWith } from "./moves.ts";
import { useDrag } from "./use-drag.ts";
import { useFreeWords } from "./words.ts";

const STEP_KEYS: Readonly<Record<string, number>> = { "+": 1, "=": 1, "-": -1 };

/** An action's key works on the entity that has the focus, and so do + and -. */
export function useEntityKeys(id: number | undefined): (event: KeyboardEvent | ReactKeyboardEvent) => void {
  const { rules } = useKit();
  const { view } = useFrame();
  const { make, open } = useHandling();
  return (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    const moves = movesWith(view, id);
    const keyOf = (action: string): string | undefined => rules.actions.find((each) => each.id === action)?.key;
    const move =
      moves.find(({ action }) => keyOf(action)?.toUpperCase() === event.key.toUpperCase()) ??
      moves.flatMap(countingSteps).find(({ by }) => by === STEP_KEYS[event.key])?.move;
    if (move === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    if (!Object.hasOwn(STEP_KEYS, event.key)) open(undefined);
    make(move);
  };
}

function LooseCard({ entity, covered }: { readonly entity: EntityView; readonly covered: boolean }): ReactNode {
  const kit = useKit();
  const words = useFreeWords();
  const { view, keys } = useFrame();
  const { free, carried, open } = useHandling();
  const inspect = use(InspectContext);
  const drag = useDrag(entity.id, () => open({ type: "entity", id: entity.id }));
  const onKeyDown = useEntityKeys(entity.id);
  const definition = kit.definition(entity.definition);
  const automated = !covered && definition !== undefined && hasRules(definition);
  const turned = Object.entries(entity.stats).some(([stat, value]) => value && kit.layout.stat(stat).pose === "turned");
  const face = covered ? <CardBack /> : <CardFace shown={entity} />;
  if (!free) return <Piece shown={entity}>{face}</Piece>;
  const attend = (element?: HTMLElement): void => inspect(element && { shown: entity, key: "", element });
  const hidden = covered && definition !== undefined ? kit.words.faceDown : undefined;
  return (
    <button
      type="button"
      className="loose"
      data-key={keys.get(entity.id)}
      data-state="ready"
      data-lifted={carried === entity.id}
      data-turned={turned && !covered}
      aria-haspopup="dialog"
      aria-label={sentences([hidden, describeWhole(kit, view, entity), automated ? words.automated : undefined])}
      onPointerDown={(event) => {
        attend();
        drag.onPointerDown(event);
      }}
      onClick={drag.onClick}
      onKeyDown={onKeyDown}
      onPointerEnter={(event) => event.pointerType === "mouse" && event.buttons === 0 && attend(event.currentTarget)}
      onPointerLeave={() => attend()}
      onFocus={(event) => event.currentTarget.matches(":focus-visible") && attend(event.currentTarget)}
      onBlur={() => attend()}
    >
      {face}
      {automated && (
        <svg className="free-bolt" viewBox="0 0 24 24" aria-hidden="true">
          <path d="M13.5 3L6 13.5h5L10 21l8-11h-5z" />
        </svg>
      )}
    </button>
  );
}

/** The attributes of a zone that a card can be dropped on. */
export function useDropZone(placed: PlacedZone): Record<string, string | undefined> {
  const kit = useKit();
  const { view } = useFrame();
  const { carried, over } = useHandling();
  const anchor = anchorOf({ zone: placed.id, holder: placed.holder.id });
  const takes = carried !== undefined && dropMove(kit, view, carried, placed) !== undefined;
  return { "data-drop": anchor, "data-takes": takes ? (over === anchor ? "now" : "later") : undefined };
}

/** A zone's cards side by side, and then those that lie face down in it. */
export function Mat({ placed, hint }: { readonly placed: PlacedZone; readonly hint?: string | undefined }): ReactNode {
  const kit = useKit();
  const { view, keys } = useFrame();
  const { id, holder, zone, widget } = placed;
  const covered = holder.zones[kit.layout.zone(id).faceDown ?? ""]?.entities ?? [];
  const cards = [...zone.entities, ...covered];
  const label = zoneLabel(kit, view, placed);
  return (
    <div className={widget === "fan" ? "free-hand" : "free-mat"} {...useDropZone(placed)}>
      <p className="free-name" aria-hidden="true">
        {kit.label("zone", id)}
      </p>
      <ul
        aria-label={label}
        data-anchor={anchorOf({ zone: id, holder: holder.id })}
        style={{ "--count": cards.length }}
      >
        {cards.map((entity) => (
          <li key={keys.get(entity.id)}>
            <LooseCard entity={entity} covered={covered.includes(entity)} />
          </li>
        ))}
      </ul>
      {cards.length === 0 && hint && <p className="free-hint">{hint}</p>}
    </div>
  );
}

/** Its top card can be dragged off. */
export function Heap({ placed }: { readonly placed: PlacedZone }): ReactNode {
  const kit = useKit();
  const { view } = useFrame();
  const { free, carried, open } = useHandling();
  const { id, holder, zone } = placed;
  const [top, under] = [zone.entities.at(-1), zone.entities.at(-2)];
  const drag = useDrag(free && !placed.foreign ? top?.id : undefined, () => open({ type: "pile", pile: placed }));
  const { seen, look } = kit.rules.zones.find((each) => each.id === id) ?? {};
  const face = (entity: EntityView): ReactNode => (seen === "none" ? <CardBack /> : <CardFace shown={entity} />);
  const topName = seen !== "none" && top?.definition ? kit.label("definition", top.definition) : undefined;
  return (
    <div className="free-heap" {...useDropZone(placed)}>
      <span className="free-under" data-anchor={anchorOf({ zone: id, holder: holder.id })} aria-hidden="true">
        {under ? face(under) : <Icon name={look?.icon ?? kit.layout.theme.emblem} />}
      </span>
      <button
        type="button"
        className="loose"
        data-state={free ? "ready" : undefined}
        data-lifted={top !== undefined && carried === top.id}
        aria-haspopup="dialog"
        aria-label={sentences([`${zoneLabel(kit, view, placed)}: ${zone.entities.length}`, topName])}
        onKeyDown={useEntityKeys(top?.id)}
        {...drag}
      >
        {top && <span aria-hidden="true">{face(top)}</span>}
      </button>
      <p className="free-name" aria-hidden="true">
        {kit.label("zone", id)} <b>{zone.entities.length}</b>
      </p>
    </div>
  );
}
