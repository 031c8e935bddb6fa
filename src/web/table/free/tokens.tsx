// Counters and dice: entities that show one number.
import type { ReactNode } from "react";
import type { EntityView, GameEvent } from "../../../engine/view.types.ts";
import { idOf } from "../../match/entities.ts";
import { Icon } from "../../ui/icon.tsx";
import { useFrame } from "../frame-context.ts";
import { type Kit, useKit } from "../kit.ts";
import type { PlacedZone } from "../layout/placement.ts";
import { zoneLabel } from "../reading/descriptions.ts";
import { useEntityKeys } from "./cards.tsx";
import { useHandling } from "./context.ts";
import { countingSteps, movesWith } from "./moves.ts";

interface TokenProps {
  readonly entity: EntityView;
  readonly placed: PlacedZone;
}

export function signed(kit: Kit, by: number): string {
  return `${by < 0 ? "−" : "+"}${kit.number(Math.abs(by))}`;
}

function useToken({ entity, placed }: TokenProps): { name: string; stat: string; value: string } {
  const kit = useKit();
  const stat = kit.layout.zone(placed.id).count ?? "";
  return { name: kit.label("definition", entity.definition ?? ""), stat, value: kit.number(entity.stats[stat] ?? 0) };
}

function Counter({ entity, placed }: TokenProps): ReactNode {
  const kit = useKit();
  const { view, keys } = useFrame();
  const { make, open } = useHandling();
  const { name, stat, value } = useToken({ entity, placed });
  const steps = placed.foreign ? [] : movesWith(view, entity.id).flatMap(countingSteps);
  const stepper = (size: number): ReactNode => {
    const step = steps.find(({ by }) => by === size);
    const label = `${name} ${signed(kit, size)}`;
    return (
      step && (
        <button type="button" className="free-step" aria-label={label} onClick={() => make(step.move)}>
          {size < 0 ? "−" : "+"}
        </button>
      )
    );
  };
  const { icon } = kit.art(entity.definition ?? "");
  return (
    <li className="free-counter">
      {stepper(-1)}
      <button
        type="button"
        data-key={keys.get(entity.id)}
        aria-haspopup="dialog"
        onKeyDown={useEntityKeys(entity.id)}
        onClick={() => open({ type: "entity", id: entity.id, counts: stat })}
      >
        <small>{name}</small>{" "}
        <b>
          {icon && <Icon name={icon} />}
          {value}
        </b>
      </button>
      {stepper(1)}
    </li>
  );
}

function Die({ entity, placed }: TokenProps): ReactNode {
  const kit = useKit();
  const { view, events, serial } = useFrame();
  const { make } = useHandling();
  const { name, value } = useToken({ entity, placed });
  const [move] = movesWith(view, entity.id);
  const isAbout = (event: GameEvent): boolean =>
    event.type === "verb" && Object.values(event.args).some((argument) => idOf(argument) === entity.id);
  // A die that lands as it lay must be seen to have rolled.
  const rolled = events.some(isAbout);
  return (
    <li>
      <button
        type="button"
        className="free-die"
        aria-disabled={move === undefined}
        aria-label={`${move ? `${kit.label("action", move.action)} ` : ""}${name}: ${value}`}
        onClick={() => move && make(move)}
      >
        <b key={rolled ? serial : 0} data-rolled={rolled}>
          {value}
        </b>{" "}
        <small>{name}</small>
      </button>
    </li>
  );
}

export function Tokens({ placed }: { readonly placed: PlacedZone }): ReactNode {
  const kit = useKit();
  const { view, keys } = useFrame();
  const Token = placed.widget === "dice" ? Die : Counter;
  return (
    placed.zone.entities.length > 0 && (
      <ul className="free-tokens" aria-label={zoneLabel(kit, view, placed)}>
        {placed.zone.entities.map((entity) => (
          <Token key={keys.get(entity.id)} entity={entity} placed={placed} />
        ))}
      </ul>
    )
  );
}
