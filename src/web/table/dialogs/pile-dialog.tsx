import type { ReactNode } from "react";
import { chanceOnTop } from "../../match/entities.ts";
import { useSettings } from "../../settings/settings.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { CardFace } from "../cards/card-face.tsx";
import { faceOf } from "../cards/playing-card.tsx";
import { useFrame } from "../frame-context.ts";
import { useKit } from "../kit.ts";
import type { PlacedZone } from "../layout/placement.ts";
import { describeWhole, zoneLabel } from "../reading/descriptions.ts";
import { printed, type Shown } from "../reading/readings.ts";

interface Entry {
  readonly key: string | number;
  readonly shown: Shown;
  readonly caption?: string;
}

/** What a pile holds: from the top where the seat sees it, and counted, with odds, where its order is secret. */
export function PileDialog({ pile, onClose }: { readonly pile: PlacedZone; onClose(): void }): ReactNode {
  const kit = useKit();
  const { words, language } = useSettings();
  const { view, entities } = useFrame();
  // Another seat may move while it is open.
  const zone = entities.get(pile.holder.id)?.zones[pile.id] ?? pile.zone;
  const counted = zone.contents !== undefined && zone.entities.some(({ definition }) => definition === undefined);
  // Playing cards are listed by suit and rank, and ahead of them the rest by their number.
  const placeOf = ([definition, count]: [string, number]): number => {
    const face = faceOf(kit, printed(kit, view.params, definition));
    return face ? 100 * face.suit - face.rank : -count;
  };
  const contents = Object.entries(zone.contents ?? {}).sort((first, second) => placeOf(first) - placeOf(second));
  const percent = new Intl.NumberFormat(language, { style: "percent" });
  const entries: Entry[] = counted
    ? contents.map(([definition, count]) => ({
        key: definition,
        shown: printed(kit, view.params, definition),
        caption: `×${count} · ${percent.format(chanceOnTop(zone, definition))}`,
      }))
    : zone.entities
        .flatMap((entity) => (entity.definition === undefined ? [] : [{ key: entity.id, shown: entity }]))
        .reverse();

  return (
    <Dialog wide title={`${zoneLabel(kit, view, pile)}: ${zone.entities.length}`} onClose={onClose}>
      {counted && <p className="muted">{words.secretOrder}</p>}
      {entries.length === 0 && <p>{zone.entities.length === 0 ? words.emptyPile : words.hiddenPile}</p>}
      <ul className="spread">
        {entries.map(({ key, shown, caption }) => (
          <li key={key}>
            <div role="img" aria-label={describeWhole(kit, view, shown)}>
              <CardFace shown={shown} />
            </div>
            {caption && <p>{caption}</p>}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
