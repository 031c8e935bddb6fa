import type { ReactNode } from "react";
import type { EntityView } from "../../../engine/view.types.ts";
import { Icon } from "../../ui/icon.tsx";
import { CardText, Portrait } from "../cards/card-face.tsx";
import { actionStep, argumentStep } from "../choosing/routes.ts";
import { useChoosing } from "../choosing/use-choosing.ts";
import { useFrame } from "../frame-context.ts";
import { useKit } from "../kit.ts";
import { anchorOf, type PlacedZone } from "../layout/placement.ts";
import { nameOf, notesOf, sentences, zoneLabel } from "../reading/descriptions.ts";
import { numberNamed, readingsOf } from "../reading/readings.ts";
import { LargeButton } from "../widgets/large-button.tsx";
import { Badges } from "../widgets/stats.tsx";
import { Changes } from "./changes.tsx";

function Ware({ ware, zone }: { readonly ware: EntityView; readonly zone: string }): ReactNode {
  const kit = useKit();
  const { view, keys } = useFrame();
  const choosing = useChoosing();
  const { price = "", purse = "" } = kit.layout.zone(zone);
  const { key } = argumentStep(ware);
  const { definition = "", kind = "" } = ware;
  const { color, frame } = kit.art(definition);
  const cost = ware.stats[price] ?? 0;
  const reason = choosing.whyRefused(key);
  const name = nameOf(kit, view, ware);
  const gains = (choosing.after(key)?.option?.preview ?? []).filter(
    ({ stat }) => stat !== purse && kit.layout.stat(stat).widget !== "hidden",
  );
  const verb = choosing.actionsOf(key)[0];
  return (
    <li className="ware" data-key={keys.get(ware.id)} data-frame={frame} style={{ "--tint": color }}>
      <span className="ware-art">
        <Portrait definition={definition} />
        <Badges holder={ware} readings={readingsOf(kit, view.params, ware)} />
      </span>
      <div className="ware-words">
        <h3>
          {name} <small>{kit.label("kind", kind)}</small>
        </h3>
        <p>
          <CardText parts={kit.wording.card(definition)} />
        </p>
        <p className="ware-note">
          {notesOf(kit, view, ware).map(({ text }) => `${text} `)}
          <Changes changes={gains} />
        </p>
      </div>
      <button
        type="button"
        className="button primary"
        data-step={key}
        data-state={choosing.stateOf(key)}
        data-hinted={choosing.isHinted(key)}
        aria-disabled={reason !== undefined}
        aria-label={sentences([
          verb === undefined ? name : `${kit.label("action", verb)}: ${name}`,
          `${kit.number(cost)} ${kit.wording.name("stat", purse, cost)}`,
          reason,
        ])}
        onClick={() => choosing.take(key)}
      >
        <Icon name={kit.look("stat", purse).icon} />
        {kit.number(cost)}
      </button>
    </li>
  );
}

/** Wares with their whole text and a price tag each. It is open while a ware or one of its actions is on offer. */
export function Shop({ placed }: { readonly placed: PlacedZone }): ReactNode {
  const kit = useKit();
  const { view } = useFrame();
  const { first, whyRefused } = useChoosing();
  const { actions = [], purse } = kit.layout.zone(placed.id);
  const { entities } = placed.zone;
  const steps = [...actions.map(actionStep), ...entities.map(argumentStep)];
  if (!steps.some(({ key }) => first.some((step) => step.key === key) || whyRefused(key) !== undefined)) return null;
  const label = zoneLabel(kit, view, placed);
  const funds = numberNamed(view, placed.holder, purse).value;
  return (
    <section className="shop" aria-label={label}>
      <div className="shop-sign">
        <h2>{label}</h2>
        {purse !== undefined && (
          <p>
            <Icon name={kit.look("stat", purse).icon} />
            {`${kit.number(funds)} ${kit.wording.name("stat", purse, funds)}`}
          </p>
        )}
      </div>
      <ul data-anchor={anchorOf({ zone: placed.id, holder: placed.holder.id })}>
        {entities.map((ware) => (
          <Ware key={ware.id} ware={ware} zone={placed.id} />
        ))}
      </ul>
      <div className="actions large-buttons">
        {kit.rules.actions.map(
          (action) => actions.includes(action.id) && <LargeButton key={action.id} action={action} />,
        )}
      </div>
    </section>
  );
}
