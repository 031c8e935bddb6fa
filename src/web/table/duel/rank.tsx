// Troops whose order matters: one row, with a gap to pick on either side of each.
import type { ReactNode } from "react";
import { Portrait } from "../cards/card-face.tsx";
import { gapsOf } from "../choosing/gaps.ts";
import type { Step } from "../choosing/routes.ts";
import { useChoosing } from "../choosing/use-choosing.ts";
import { useFrame } from "../frame-context.ts";
import { useKit } from "../kit.ts";
import { anchorOf, type PlacedZone } from "../layout/placement.ts";
import { nameOf, shownFor, zoneLabel } from "../reading/descriptions.ts";
import { Troop } from "./troops.tsx";
import { useDuelWords } from "./words.ts";

interface GapProps {
  readonly step: Step;
  readonly label: string;
  readonly side: "left" | "right" | "whole";
}

function Gap({ step: { key }, label, side }: GapProps): ReactNode {
  const { take, point, pointed, isHinted } = useChoosing();
  return (
    <button
      type="button"
      className="gap"
      data-side={side}
      data-step={key}
      data-state="ready"
      data-hinted={isHinted(key)}
      data-pointed={pointed === key}
      aria-label={label}
      onPointerEnter={() => point(key)}
      onPointerLeave={() => point(undefined)}
      onClick={() => {
        point(undefined);
        take(key);
      }}
    >
      <span aria-hidden="true">+</span>
    </button>
  );
}

/** Holds the place that has been picked, while the card's targets are. */
function Newcomer(): ReactNode {
  const kit = useKit();
  const frame = useFrame();
  const [subject] = useChoosing().taken;
  const definition = subject?.type === "argument" ? shownFor(kit, frame, subject.argument)?.definition : undefined;
  return (
    <li className="newcomer" aria-hidden="true">
      {definition && <Portrait definition={definition} />}
    </li>
  );
}

export function Rank({ placed }: { readonly placed: PlacedZone }): ReactNode {
  const kit = useKit();
  const { view, keys } = useFrame();
  const words = useDuelWords();
  const found = gapsOf(kit, useChoosing());
  const gaps = found?.zone === placed.id && !placed.foreign ? found : undefined;
  const { entities } = placed.zone;
  const names = entities.map((entity) => nameOf(kit, view, entity));

  function gapAt(position: number, side: GapProps["side"]): ReactNode {
    const step = gaps?.open.get(position);
    const [left, right] = [names[position - 2], names[position - 1]];
    const lone = left ? words.after(left) : right ? words.before(right) : words.here;
    return step && <Gap step={step} side={side} label={left && right ? words.between(left, right) : lone} />;
  }

  const items = entities.map((entity, index) => (
    <li key={keys.get(entity.id)}>
      {gapAt(index + 1, "left")}
      <Troop entity={entity} />
      {index === entities.length - 1 && gapAt(index + 2, "right")}
    </li>
  ));
  if (gaps?.picked !== undefined) items.splice(gaps.picked - 1, 0, <Newcomer key="newcomer" />);
  else if (gaps && items.length === 0) items.push(<li key="gap">{gapAt(1, "whole")}</li>);
  return (
    <ul
      className="formation rank"
      aria-label={zoneLabel(kit, view, placed)}
      data-anchor={anchorOf({ zone: placed.id, holder: placed.holder.id })}
      data-foreign={placed.foreign}
      style={{ "--count": Math.max(entities.length + (gaps ? 1 : 0), 1) }}
    >
      {items}
    </ul>
  );
}
