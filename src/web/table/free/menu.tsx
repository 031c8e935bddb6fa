import type { ReactNode } from "react";
import type { EntityView } from "../../../engine/view.types.ts";
import { hasRules } from "../../../lang/rules/unautomated.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { useEveryKey } from "../../ui/use-keys.ts";
import { CardFace } from "../cards/card-face.tsx";
import { useFrame } from "../frame-context.ts";
import { useKit } from "../kit.ts";
import type { PlacedZone } from "../layout/placement.ts";
import { describeWhole, nameOf, zoneLabel } from "../reading/descriptions.ts";
import { useEntityKeys } from "./cards.tsx";
import { type Subject, useHandling } from "./context.ts";
import { countingSteps, type Move, moveNamed, movesWith, refusalOf } from "./moves.ts";
import { Picks } from "./picks.tsx";
import { signed } from "./tokens.tsx";
import { useFreeWords } from "./words.ts";

export function Shortcut({ of }: { readonly of: string }): ReactNode {
  return (
    <span className="free-key" aria-hidden="true">
      <kbd>{of.toUpperCase()}</kbd>
    </span>
  );
}

/** The keys that a menu shows work while it is open. */
function useMenuKeys(id: number | undefined): void {
  useEveryKey(useEntityKeys(id));
}

function MoveButton({ move, entity }: { readonly move: Move; readonly entity?: EntityView | undefined }): ReactNode {
  const kit = useKit();
  const { make, open } = useHandling();
  const { action, ability } = move;
  const name = kit.label("action", action);
  const steps = countingSteps(move);
  // The menu stays open while something is counted.
  if (steps.length > 0) {
    return (
      <div className="free-steps">
        <span aria-hidden="true">{name}</span>
        {steps.map(({ by, move: step }) => (
          <button
            key={by}
            type="button"
            className="button"
            aria-label={`${name} ${signed(kit, by)}`}
            onClick={() => make(step)}
          >
            {signed(kit, by)}
          </button>
        ))}
      </div>
    );
  }
  const shortcut = kit.rules.actions.find(({ id }) => id === action)?.key;
  const choose = (): void => {
    open(undefined);
    make(move);
  };
  return (
    <button type="button" className="button" onClick={choose}>
      {ability === undefined ? name : kit.wording.ability(entity?.definition ?? "", ability)}
      {shortcut && <Shortcut of={shortcut} />}
    </button>
  );
}

function EntityMoves({
  entity,
  counts,
}: {
  readonly entity: EntityView;
  readonly counts: string | undefined;
}): ReactNode {
  const kit = useKit();
  const words = useFreeWords();
  const { view } = useFrame();
  const definition = kit.definition(entity.definition);
  useMenuKeys(entity.id);
  const playing = kit.rules.actions.flatMap(({ id, plays }) => (plays === undefined ? [] : id));
  const refusal = definition && hasRules(definition) && refusalOf(kit, view, playing, entity.id);
  return (
    <div className="free-menu">
      {counts !== undefined ? (
        <output className="free-total">{kit.number(entity.stats[counts] ?? 0)}</output>
      ) : (
        <div className="free-shown">
          <div role="img" aria-label={describeWhole(kit, view, entity)}>
            <CardFace shown={entity} />
          </div>
          {definition && <p className="muted">{hasRules(definition) ? words.automated : words.byHand}</p>}
          {refusal && <p className="note refusal">{refusal}</p>}
        </div>
      )}
      <div className="free-moves">
        {movesWith(view, entity.id).map((move) => (
          <MoveButton key={`${move.action} ${move.ability}`} move={move} entity={entity} />
        ))}
      </div>
    </div>
  );
}

function PileMoves({ pile, onBrowse }: { readonly pile: PlacedZone; onBrowse(pile: PlacedZone): void }): ReactNode {
  const kit = useKit();
  const words = useFreeWords();
  const { view } = useFrame();
  const { open } = useHandling();
  const { entities } = pile.zone;
  const own = pile.foreign ? [] : (kit.layout.zone(pile.id).actions ?? []);
  const topMoves = movesWith(view, entities.at(-1)?.id);
  useMenuKeys(entities.at(-1)?.id);
  const browse = (): void => {
    open(undefined);
    onBrowse(pile);
  };
  if (entities.length === 0) return <p>{kit.words.emptyPile}</p>;
  return (
    <>
      <div className="free-moves">
        {entities.some(({ definition }) => definition !== undefined) && (
          <button type="button" className="button" onClick={browse}>
            {words.browse}
          </button>
        )}
        {own.map((action) => {
          const move = moveNamed(view, action);
          return move && <MoveButton key={action} move={move} />;
        })}
      </div>
      {topMoves.length > 0 && <h3>{words.topCard}</h3>}
      <div className="free-moves">
        {topMoves.map((move) => (
          <MoveButton key={move.action} move={move} />
        ))}
      </div>
    </>
  );
}

/** All that can be done with something, for those who tap or type. */
export function Menu({
  subject,
  onBrowse,
}: {
  readonly subject: Subject;
  onBrowse(pile: PlacedZone): void;
}): ReactNode {
  const kit = useKit();
  const { view, entities } = useFrame();
  const { open } = useHandling();
  const panel = (title: string, body: ReactNode): ReactNode => (
    <Dialog key={subject.type} title={title} onClose={() => open(undefined)}>
      {body}
    </Dialog>
  );
  if (subject.type === "pile") {
    const { pile } = subject;
    return panel(
      `${zoneLabel(kit, view, pile)}: ${pile.zone.entities.length}`,
      <PileMoves pile={pile} onBrowse={onBrowse} />,
    );
  }
  if (subject.type === "move") {
    const { move } = subject;
    const aims = kit.rules.actions.find(({ id }) => id === move.action)?.plays !== undefined;
    return panel(aims ? kit.words.chooseTarget : kit.label("action", move.action), <Picks move={move} />);
  }
  const entity = entities.get(subject.id);
  return entity && panel(nameOf(kit, view, entity), <EntityMoves entity={entity} counts={subject.counts} />);
}
