import type { ReactNode } from "react";
import { BLANK } from "../../../lang/letters.ts";
import { Icon } from "../../ui/icon.tsx";
import { useFrame } from "../frame-context.ts";
import { type Kit, useKit } from "../kit.ts";
import { printed, readingsOf, type Shown } from "../reading/readings.ts";

/** Whatever shares its kind with something that has letters, so that junk on a rack is a tile too. */
export function isTile({ rules, definition }: Kit, id: string): boolean {
  const kind = definition(id)?.kind;
  return rules.definitions.some((other) => other.kind === kind && other.letters !== undefined);
}

/** What it does, or else its reminder. A plain letter has neither. */
export function tileText({ wording }: Kit, definition: string): string {
  return wording.plainCard(definition) || (wording.reminder("definition", definition) ?? "");
}

interface TileFaceProps {
  readonly shown: Shown;
  /** The letter that a blank has been given. */
  readonly spells?: string;
}

export function TileFace({ shown, spells }: TileFaceProps): ReactNode {
  const kit = useKit();
  const { params } = useFrame().view;
  const definition = kit.definition(shown.definition);
  if (definition === undefined) return <span className="letter-tile" data-sort="hidden" />;
  const { id, letters, look } = definition;
  const { icon, color } = kit.art(id);
  const readings = readingsOf(kit, params, shown);
  const value = readings.find(({ widget }) => widget === "gem");
  const change = value === undefined ? 0 : value.value - (printed(kit, params, id).stats[value.stat] ?? value.value);
  const special = look.icon !== undefined || kit.wording.plainCard(id) !== "";
  const sort = letters === undefined ? "junk" : letters === BLANK ? "blank" : special ? "special" : "plain";
  const face = letters === BLANK ? (spells ?? BLANK) : letters;

  return (
    <span className="letter-tile" data-sort={sort} style={{ "--tint": color }}>
      <span className="tile-letter" style={{ "--letters": face?.length }}>
        {face?.toUpperCase() ?? <Icon name={icon} />}
      </span>
      {special && letters !== undefined && (
        <span className="tile-mark">
          <Icon name={icon} />
        </span>
      )}
      {value !== undefined && letters !== undefined && (
        <span className="tile-value" data-trend={change > 0 ? "up" : change < 0 ? "down" : undefined}>
          {value.value}
        </span>
      )}
    </span>
  );
}

/** A tile wherever a card would be drawn. One that has something to say carries a label. */
export function TileCard({ shown }: { readonly shown: Shown }): ReactNode {
  const kit = useKit();
  const { definition = "" } = shown;
  const text = tileText(kit, definition);
  return (
    <span className="tile-card">
      <TileFace shown={shown} />
      {text !== "" && (
        <span className="tile-label">
          <strong>{kit.label("definition", definition)}</strong>
          {text}
        </span>
      )}
    </span>
  );
}
