// The parts of a place where cards are laid on one another.
import type { ReactNode } from "react";
import type { EntityView } from "../../../engine/view.types.ts";
import { Icon } from "../../ui/icon.tsx";
import { CardFace } from "../cards/card-face.tsx";
import { useChoosing } from "../choosing/use-choosing.ts";
import { useKit } from "../kit.ts";
import { Piece } from "../widgets/piece.tsx";

/** The outline that is left when its cards have gone. */
export function Bed({
  icon,
  anchors,
}: {
  readonly icon: string | undefined;
  readonly anchors: readonly string[];
}): ReactNode {
  return (
    <span className="bed">
      {icon !== undefined && <Icon name={icon} />}
      {anchors.map((anchor) => (
        <span key={anchor} data-anchor={anchor} />
      ))}
    </span>
  );
}

/** An entity that holds cards is a button only while it can be picked, and then it lies over them. */
export function Landing({ holder, label }: { readonly holder: EntityView; readonly label: string }): ReactNode {
  const open = useChoosing().stateOf(`entity:${holder.id}`) !== "idle";
  return (
    open && (
      <Piece shown={holder} label={label}>
        <span className="landing" />
      </Piece>
    )
  );
}

export function LaidCard({ card }: { readonly card: EntityView }): ReactNode {
  return (
    <Piece shown={card} carries>
      <CardFace shown={card} />
    </Piece>
  );
}

/** Numbered where it has a twin, as in "Column 3". */
export function useHolderNames(holders: readonly EntityView[]): string[] {
  const kit = useKit();
  return holders.map((holder) => {
    const name = kit.label("definition", holder.definition ?? "");
    const twins = holders.filter(({ definition }) => definition === holder.definition);
    return twins.length > 1 ? `${name} ${twins.indexOf(holder) + 1}` : name;
  });
}
