// What the end screen tells of a match, besides its figures.
import { type ReactNode, useState } from "react";
import { zoneNamed } from "../match/entities.ts";
import type { Gains, Progress } from "../profile/progress.ts";
import { Records, UnlockCard } from "../profile/unlocks.tsx";
import { useProfileWords } from "../profile/words.ts";
import { Chip } from "../table/cards/chip.tsx";
import { PileDialog } from "../table/dialogs/pile-dialog.tsx";
import { useFrame } from "../table/frame-context.ts";
import { type Kit, useKit } from "../table/kit.ts";
import type { PlacedZone } from "../table/layout/placement.ts";
import { countsOf } from "../table/reading/holdings.ts";

export function describeCause({ words, label }: Kit, cause: readonly string[] = []): string {
  return cause.length === 0 ? "" : words.beatenBy(cause.map((definition) => label("definition", definition)));
}

/** The zones that the game lists at the end. Each opens to show its cards whole. */
export function FinalZones(): ReactNode {
  const kit = useKit();
  const { view } = useFrame();
  const [open, setOpen] = useState<PlacedZone>();
  const zones = (kit.rules.about.table.summary?.zones ?? []).flatMap((id): PlacedZone[] => {
    const found = zoneNamed(view, id);
    return found?.zone.entities.length
      ? [{ ...found, id, widget: "pile", place: "center", foreign: false, piled: [] }]
      : [];
  });
  return (
    <>
      {zones.map((placed) => (
        <div key={placed.id} className="final-zone">
          <h3>
            <button type="button" className="button quiet" aria-haspopup="dialog" onClick={() => setOpen(placed)}>
              {`${kit.label("zone", placed.id)} · ${placed.zone.entities.length}`}
            </button>
          </h3>
          <ul className="pills">
            {[...countsOf(placed.zone)].map(([definition, count]) => (
              <li key={definition} data-frame={kit.art(definition).frame}>
                <Chip definition={definition} />
                {kit.label("definition", definition)}
                {count > 1 && <b>{`×${count}`}</b>}
              </li>
            ))}
          </ul>
        </div>
      ))}
      {open && <PileDialog pile={open} onClose={() => setOpen(undefined)} />}
    </>
  );
}

export function ProfileGains({ gains, progress }: { readonly gains: Gains; readonly progress: Progress }): ReactNode {
  const words = useProfileWords();
  if (!gains.counted) return <p className="muted">{words.notCounted}</p>;
  return (
    <>
      {gains.unlocks.length > 0 && (
        <div className="gains" role="status">
          <h3 className="eyebrow">{words.unlocked}</h3>
          {gains.unlocks.map((unlock) => (
            <UnlockCard key={unlock.id} unlock={unlock} progress={progress} />
          ))}
        </div>
      )}
      {gains.bests.length > 0 && (
        <div className="gains">
          <h3 className="eyebrow">{words.newBest}</h3>
          <Records records={gains.bests} progress={progress} />
        </div>
      )}
    </>
  );
}
