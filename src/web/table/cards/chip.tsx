import type { ReactNode } from "react";
import { Icon } from "../../ui/icon.tsx";
import { useKit } from "../kit.ts";
import { holdingsOf } from "../reading/holdings.ts";
import type { Shown } from "../reading/readings.ts";

/** A definition at its smallest: its icon on its colour. */
export function Chip({ definition }: { readonly definition: string }): ReactNode {
  const { icon, color } = useKit().art(definition);
  return (
    <span className="chip" style={{ "--tint": color }}>
      <Icon name={icon} />
    </span>
  );
}

/** What a card holds, on its face. */
export function Holdings({ shown }: { readonly shown: Shown }): ReactNode {
  const kit = useKit();
  const holdings = holdingsOf(kit, shown);
  if (holdings.length === 0) return null;
  return (
    <span className="holdings" style={{ "--lines": holdings.length }}>
      {holdings.map(({ definition, count }) => (
        <span key={definition}>
          <Chip definition={definition} />
          <span className="holding-name">{kit.label("definition", definition)}</span>
          <b>{count}</b>
        </span>
      ))}
    </span>
  );
}
