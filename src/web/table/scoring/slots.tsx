import { type ReactNode, use, useState } from "react";
import type { EntityView, Option } from "../../../engine/view.types.ts";
import { idOf } from "../../match/entities.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { CardFace } from "../cards/card-face.tsx";
import { useChoosing } from "../choosing/use-choosing.ts";
import { useFrame } from "../frame-context.ts";
import { InspectContext } from "../inspector.tsx";
import { useKit } from "../kit.ts";
import { anchorOf, type PlacedZone } from "../layout/placement.ts";
import { describeWhole, nameOf, notesOf, sentences, zoneLabel } from "../reading/descriptions.ts";
import { numberNamed } from "../reading/readings.ts";
import { Changes } from "./changes.tsx";
import { Movable } from "./movable.tsx";
import { usePicker } from "./use-picker.ts";
import { useScoringWords } from "./words.ts";

/** More empty slots than this are not drawn. */
const MOST_VACANT = 10;

/** A fixed number of places in an order that matters. The holder's other `slots` zones follow it, greyed out. */
export function Slots({ placed }: { readonly placed: PlacedZone }): ReactNode {
  const kit = useKit();
  const words = useScoringWords();
  const { view, keys } = useFrame();
  const { refuse, hint } = useChoosing();
  const { aside, hinted, perform } = usePicker();
  const setInspected = use(InspectContext);
  const [openKey, setOpenKey] = useState<number>();
  const [news, setNews] = useState("");
  const [first, ...others] = Object.entries(placed.holder.zones).filter(
    ([id]) => kit.layout.zone(id).widget === "slots",
  );
  if (first?.[0] !== placed.id) return null;

  const { length, moves } = kit.layout.zone(placed.id);
  const { entities } = placed.zone;
  const all = [...entities, ...others.flatMap(([, zone]) => zone.entities)];
  const room = numberNamed(view, placed.holder, length).value;
  const vacant = Array.from({ length: Math.min(MOST_VACANT, Math.max(0, room - all.length)) }, (_, index) => index);
  const open = all.find(({ id }) => keys.get(id) === openKey);
  const advice = [hint, hinted].find((action) => action?.type === "do");
  const [advisedCard, advisedPlace] = advice?.picks ?? [];
  const adviceOnOpen = open && idOf(advisedCard) === open.id ? advice?.action : undefined;
  const optionsOf = ({ id }: EntityView): Option[] =>
    aside.choice?.options.filter(({ action }) => action.type === "do" && idOf(action.picks[0]) === id) ?? [];
  const moving = (entity: EntityView, to: number): Option | undefined =>
    optionsOf(entity).find(
      ({ action }) => action.type === "do" && action.action === moves && action.picks[1] === to + 1,
    );

  function move(entity: EntityView, to: number): void {
    const option = moving(entity, to);
    if (option === undefined) refuse(words.notNow);
    else {
      perform([...aside.via, option.action]);
      setNews(words.moved(nameOf(kit, view, entity), to + 1, entities.length));
    }
  }

  return (
    <>
      <ul
        className="slots"
        aria-label={`${zoneLabel(kit, view, placed)}: ${kit.words.outOf(all.length, room)}`}
        data-anchor={anchorOf({ zone: placed.id, holder: placed.holder.id })}
      >
        {all.map((entity, index) => {
          const zone = others.find(([, { entities: held }]) => held.includes(entity))?.[0];
          return (
            <li key={keys.get(entity.id)} data-idle={zone !== undefined}>
              <Movable
                entity={entity}
                index={index}
                count={entities.length}
                data-hinted={open === undefined && idOf(advisedCard) === entity.id}
                aria-haspopup="dialog"
                aria-label={sentences([describeWhole(kit, view, entity), zone && kit.label("zone", zone)])}
                onTap={() => {
                  setInspected(undefined);
                  setOpenKey(keys.get(entity.id));
                }}
                onMove={(to) => move(entity, to)}
              />
            </li>
          );
        })}
        {vacant.map((index) => (
          <li key={`vacant ${index}`} className="vacant" aria-hidden="true">
            {index === vacant[0] && <b>{`${kit.label("zone", placed.id)} ${all.length}/${room}`}</b>}
          </li>
        ))}
      </ul>
      <p className="visually-hidden" role="status">
        {news}
      </p>
      {open && (
        <Dialog title={nameOf(kit, view, open)} onClose={() => setOpenKey(undefined)}>
          <div className="slot-detail">
            <div role="img" aria-label={describeWhole(kit, view, open)}>
              <CardFace shown={open} />
            </div>
            {notesOf(kit, view, open).map(({ title, text }) => (
              <p key={text} className="muted">{`${title}: ${text}`}</p>
            ))}
            <div className="button-row">
              {[words.moveLeft, words.moveRight].map((label, side) => {
                const to = all.indexOf(open) + (side === 0 ? -1 : 1);
                const can = moving(open, to) !== undefined;
                return (
                  <button
                    key={label}
                    type="button"
                    className="button"
                    aria-disabled={!can}
                    data-hinted={
                      adviceOnOpen === moves &&
                      typeof advisedPlace === "number" &&
                      (side === 0 ? advisedPlace <= to + 1 : advisedPlace >= to + 1)
                    }
                    onClick={() => can && move(open, to)}
                  >
                    {label}
                  </button>
                );
              })}
            </div>
            {optionsOf(open).map(
              ({ action, preview }) =>
                action.type === "do" &&
                action.action !== moves && (
                  <button
                    key={JSON.stringify(action)}
                    type="button"
                    className="button primary"
                    data-hinted={adviceOnOpen === action.action}
                    onClick={() => {
                      setOpenKey(undefined);
                      perform([...aside.via, action]);
                    }}
                  >
                    {kit.label("action", action.action)}{" "}
                    <small>
                      <Changes changes={preview.filter(({ entity }) => entity.seat !== undefined)} />
                    </small>
                  </button>
                ),
            )}
          </div>
        </Dialog>
      )}
    </>
  );
}
