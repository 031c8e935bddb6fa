import { type ReactNode, use, useState } from "react";
import type { EntityView, Option } from "../../../engine/view.types.ts";
import { idOf } from "../../match/entities.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { useChoosing } from "../choosing/use-choosing.ts";
import { useFrame } from "../frame-context.ts";
import { InspectContext } from "../inspector.tsx";
import { useKit } from "../kit.ts";
import { anchorOf } from "../layout/placement.ts";
import { describeWhole, nameOf, notesOf, zoneLabel } from "../reading/descriptions.ts";
import { numberNamed } from "../reading/readings.ts";
import type { ZoneProps } from "../widget-context.ts";
import { Item, Medallion } from "./wares.tsx";
import { useRunWords } from "./words.ts";

/** More empty slots than this are not drawn. */
const MOST_SLOTS = 8;

function Uses({ entity, onClose }: { readonly entity: EntityView; onClose(): void }): ReactNode {
  const kit = useKit();
  const words = useRunWords();
  const { view } = useFrame();
  const { act, take, hint, whyRefused } = useChoosing();
  const key = `entity:${entity.id}`;
  const uses = kit.rules.actions.flatMap((rule) => {
    const options = (view.choice?.options ?? []).filter(
      ({ action }) => action.type === "do" && action.action === rule.id && idOf(action.picks[0]) === entity.id,
    );
    return options.length > 0 ? [{ rule, options }] : [];
  });

  /** With several options there is a target to aim at. */
  function begin([first, second]: readonly Option[]): void {
    onClose();
    if (first !== undefined && second === undefined) act(first.action);
    else take(key);
  }

  return (
    <Dialog title={nameOf(kit, view, entity)} onClose={onClose}>
      <Item entity={entity} />
      {notesOf(kit, view, entity).map(({ title, text }) => (
        <p key={text} className="muted">{`${title}: ${text}`}</p>
      ))}
      {uses.length === 0 && <p>{whyRefused(key) ?? words.notNow}</p>}
      <div className="button-row">
        {uses.map(({ rule, options }) => (
          <button
            key={rule.id}
            type="button"
            className={rule.plays === undefined ? "button" : "button primary"}
            data-hinted={hint?.type === "do" && hint.action === rule.id && idOf(hint.picks[0]) === entity.id}
            onClick={() => begin(options)}
          >
            {kit.label("action", rule.id)}
          </button>
        ))}
      </div>
    </Dialog>
  );
}

/** A few slots for things that are used up. A tap only opens one, so that none is spent by a slip. */
export function Belt({ placed }: ZoneProps): ReactNode {
  const kit = useKit();
  const words = useRunWords();
  const { view, keys } = useFrame();
  const choosing = useChoosing();
  const inspect = use(InspectContext);
  const [openId, setOpenId] = useState<number>();
  const { entities } = placed.zone;
  const slots = Math.min(numberNamed(view, placed.holder, kit.layout.zone(placed.id).length).value, MOST_SLOTS);
  const open = entities.find(({ id }) => id === openId);

  function tap({ id }: EntityView): void {
    const key = `entity:${id}`;
    inspect(undefined);
    if (choosing.stateOf(key) === "taken" || (view.choice?.type === "pick" && choosing.after(key))) choosing.take(key);
    else setOpenId(id);
  }

  return (
    <>
      <ul
        className="belt"
        aria-label={zoneLabel(kit, view, placed)}
        data-zone={placed.id}
        data-anchor={anchorOf({ zone: placed.id, holder: placed.holder.id })}
      >
        {entities.map((entity) => {
          const key = `entity:${entity.id}`;
          return (
            <li key={keys.get(entity.id)}>
              <button
                type="button"
                className="keepsake"
                data-key={keys.get(entity.id)}
                data-step={key}
                data-hinted={open === undefined && choosing.isHinted(key)}
                aria-label={describeWhole(kit, view, entity)}
                aria-haspopup="dialog"
                onPointerEnter={({ pointerType, currentTarget: element }) =>
                  pointerType === "mouse" && inspect({ shown: entity, key, element })
                }
                onPointerLeave={() => inspect(undefined)}
                onClick={() => tap(entity)}
              >
                <Medallion definition={entity.definition ?? ""} />
              </button>
            </li>
          );
        })}
        {Array.from({ length: slots - entities.length }, (_, index) => index).map((index) => (
          <li key={`empty ${index}`} className="empty-slot" title={words.emptySlot} aria-hidden="true">
            <Icon name={kit.look("zone", placed.id).icon} />
          </li>
        ))}
      </ul>
      {open && <Uses entity={open} onClose={() => setOpenId(undefined)} />}
    </>
  );
}
