import type { ReactNode } from "react";
import type { EntityView } from "../../../engine/view.types.ts";
import { Icon } from "../../ui/icon.tsx";
import { useChoosing } from "../choosing/use-choosing.ts";
import { useFrame } from "../frame-context.ts";
import { useKit } from "../kit.ts";
import { anchorOf, pileOf } from "../layout/placement.ts";
import { zoneLabel } from "../reading/descriptions.ts";
import type { ZoneProps } from "../widget-context.ts";
import { Piece } from "../widgets/piece.tsx";
import { Unit } from "./unit.tsx";

interface StackProps {
  readonly stack: EntityView;
  readonly number: number;
  readonly foreign: boolean;
}

/** The top card lies nearest the middle of the table, and the others peek out behind it. */
function Stack({ stack, number, foreign }: StackProps): ReactNode {
  const kit = useKit();
  const { keys } = useFrame();
  const { stateOf } = useChoosing();
  const pile = pileOf(kit.layout, stack);
  const cards = pile?.entities.toReversed() ?? [];
  const name = `${kit.label("definition", stack.definition ?? "")} ${number}`;
  // A stack is a button only while it can be picked: the rest of the time its cards speak for it.
  const open = stateOf(`entity:${stack.id}`) !== "idle";
  return (
    <li className="stack" data-open={open} data-anchor={pile && anchorOf({ zone: pile.id, holder: stack.id })}>
      <span className="stack-bed">
        <Icon name={kit.layout.theme.emblem} />
      </span>
      {open && (
        <Piece shown={stack} label={name}>
          <span className="stack-slot" />
        </Piece>
      )}
      <ul aria-label={name}>
        {cards.map((card, depth) => (
          <li key={keys.get(card.id)} style={{ "--depth": depth }}>
            <Piece shown={card}>
              <Unit entity={card} peeks={depth === 0 ? undefined : foreign ? "top" : "bottom"} />
            </Piece>
          </li>
        ))}
      </ul>
    </li>
  );
}

/** Entities side by side, each with a pile of its own. */
export function Stacks({ placed }: ZoneProps): ReactNode {
  const kit = useKit();
  const { view, keys } = useFrame();
  const { zone, foreign } = placed;
  const tallest = Math.max(...zone.entities.map((stack) => pileOf(kit.layout, stack)?.entities.length ?? 0), 0);
  return (
    <ul
      className="stacks"
      aria-label={zoneLabel(kit, view, placed)}
      data-foreign={foreign}
      style={{ "--count": zone.entities.length, "--peeks": Math.max(tallest - 1, 2) }}
    >
      {zone.entities.map((stack, index) => (
        <Stack key={keys.get(stack.id)} stack={stack} number={index + 1} foreign={foreign} />
      ))}
    </ul>
  );
}
