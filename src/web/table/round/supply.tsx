// Piles that everyone takes from. Each is one entity, with a stat that counts what is left of it.
import { type MouseEvent, type ReactNode, useState } from "react";
import type { EntityView } from "../../../engine/view.types.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { useMediaQuery } from "../../ui/use-media-query.ts";
import { CardFace, CardText, Portrait } from "../cards/card-face.tsx";
import { useChoosing } from "../choosing/use-choosing.ts";
import { useFrame } from "../frame-context.ts";
import { useKit } from "../kit.ts";
import { anchorOf } from "../layout/placement.ts";
import { describeWhole, nameOf, notesOf, sentences, zoneLabel } from "../reading/descriptions.ts";
import { type Reading, readingsOf } from "../reading/readings.ts";
import type { ZoneProps } from "../widget-context.ts";
import { Piece } from "../widgets/piece.tsx";
import { Badges, Gem } from "../widgets/stats.tsx";
import { useRoundWords } from "./words.ts";

interface PileProps {
  readonly pile: EntityView;
  readonly left: number | undefined;
}

/** A pile with this many or fewer is marked as running out. */
const FEW = 2;

const isGem = ({ widget }: Reading): boolean => widget === "gem";

function Stall({ pile, left }: PileProps): ReactNode {
  const kit = useKit();
  const { view } = useFrame();
  const words = useRoundWords();
  const { definition = "" } = pile;
  const readings = readingsOf(kit, view.params, pile);
  const price = readings.find(isGem);
  const label = sentences([describeWhole(kit, view, pile), left === undefined ? undefined : words.stockLeft(left)]);
  return (
    <Piece shown={pile} label={label}>
      <span className="stall" data-empty={left === 0} style={{ "--tint": kit.art(definition).color }}>
        <span className="stall-art">
          <Portrait definition={definition} />
        </span>
        <span className="stall-name">{nameOf(kit, view, pile)}</span>
        <span className="stall-text">
          <span>
            <CardText parts={kit.wording.card(definition)} />
          </span>
        </span>
        <Badges holder={pile} readings={readings.filter((reading) => reading !== price)} />
        {price && <Gem reading={price} />}
        {left !== undefined && (
          <span key={left} className="stall-left" data-few={left <= FEW}>
            {`×${left}`}
          </span>
        )}
      </span>
    </Piece>
  );
}

/** The whole card, and the button that takes it. */
function CloseUp({ pile, left, onClose }: PileProps & { onClose(): void }): ReactNode {
  const kit = useKit();
  const { view } = useFrame();
  const words = useRoundWords();
  const { stateOf, whyRefused, actionsOf, take } = useChoosing();
  const key = `entity:${pile.id}`;
  const [action] = actionsOf(key);
  const confirm = (): void => {
    onClose();
    take(key);
  };
  return (
    <Dialog title={nameOf(kit, view, pile)} onClose={onClose}>
      <div className="close-up">
        <div role="img" aria-label={describeWhole(kit, view, pile)}>
          <CardFace shown={pile} />
        </div>
        {notesOf(kit, view, pile).map(({ title, text }) => (
          <p key={text} className="note">
            <strong>{title}</strong>
            {text}
          </p>
        ))}
        <p className="muted">{sentences([left === undefined ? undefined : words.stockLeft(left), whyRefused(key)])}</p>
        {stateOf(key) === "ready" && (
          <button type="button" className="button primary" onClick={confirm}>
            {action === undefined ? words.take : kit.label("action", action)}
          </button>
        )}
      </div>
    </Dialog>
  );
}

export function Supply({ placed }: ZoneProps): ReactNode {
  const kit = useKit();
  const { view } = useFrame();
  const narrow = useMediaQuery("(max-width: 700px), (max-aspect-ratio: 4 / 5), (max-height: 520px)");
  const [opened, open] = useState<number>();
  const { count, minor = "" } = kit.layout.zone(placed.id);
  const piles = placed.zone.entities;
  const leftOf = (pile: EntityView): number | undefined => (count === undefined ? undefined : (pile.stats[count] ?? 0));
  const isMinor = ({ definition }: EntityView): boolean => kit.definition(definition)?.tags.includes(minor) ?? false;
  const priceOf = (pile: EntityView): number => readingsOf(kit, view.params, pile).find(isGem)?.value ?? 0;
  const groups = {
    minor: piles.filter(isMinor),
    major: piles.filter((pile) => !isMinor(pile)).sort((first, second) => priceOf(first) - priceOf(second)),
  };
  const shown = piles.find(({ id }) => id === opened);
  // On a phone a text may be cut short and a finger may slip, so a tap shows the card first. A key has no `detail`.
  const lookFirst = (event: MouseEvent, pile: EntityView): void => {
    if (!narrow || event.detail === 0) return;
    event.stopPropagation();
    open(pile.id);
  };

  return (
    <section
      className="supply"
      aria-label={zoneLabel(kit, view, placed)}
      data-anchor={anchorOf({ zone: placed.id, holder: placed.holder.id })}
    >
      {Object.entries(groups).map(
        ([size, group]) =>
          group.length > 0 && (
            <ul key={size} className={`supply-${size}`}>
              {group.map((pile) => (
                <li key={pile.id} onClickCapture={(event) => lookFirst(event, pile)}>
                  <Stall pile={pile} left={leftOf(pile)} />
                </li>
              ))}
            </ul>
          ),
      )}
      {shown && <CloseUp pile={shown} left={leftOf(shown)} onClose={() => open(undefined)} />}
    </section>
  );
}
