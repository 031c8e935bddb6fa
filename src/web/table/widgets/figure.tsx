import type { ReactNode } from "react";
import type { EntityView, Forecast } from "../../../engine/view.types.ts";
import { spareColor } from "../../../lang/looks/art.ts";
import { Illustration } from "../../ui/icon.tsx";
import { safeColor } from "../../ui/theme.ts";
import { Portrait } from "../cards/card-face.tsx";
import { useFrame } from "../frame-context.ts";
import { useKit } from "../kit.ts";
import { attached, nameOf } from "../reading/descriptions.ts";
import { keywordReadings, readingsOf } from "../reading/readings.ts";
import { Badges, Vitals } from "./stats.tsx";

function Omen({ forecast: { verb, numbers, times } }: { readonly forecast: Forecast }): ReactNode {
  const kit = useKit();
  const [amount] = Object.values(numbers);
  return (
    <span className="omen" style={{ "--tint": safeColor(kit.layout.verb(verb).color) }}>
      <Illustration name={kit.look("verb", verb).icon} />
      {amount}
      {times > 1 && <small>{`×${times}`}</small>}
    </span>
  );
}

/** What an entity is about to do: an icon and a live number for each verb. */
function ForecastSign({ entity }: { readonly entity: EntityView }): ReactNode {
  const { rules } = useKit();
  const { keys } = useFrame();
  const all = entity.forecast ?? [];
  const pictured = all.filter(({ verb }) => rules.verbs.some(({ id, look }) => id === verb && look.icon));
  const forecasts = pictured.length > 0 ? pictured : all;
  return (
    <span className="forecast" data-key={keys.get(entity.id)}>
      {forecasts.map((forecast, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: one verb of the source can be forecast twice
        <Omen key={index} forecast={forecast} />
      ))}
      {forecasts.length === 0 && (
        <span className="omen">
          <Illustration name={undefined} />?
        </span>
      )}
    </span>
  );
}

export function Figure({ entity }: { readonly entity: EntityView }): ReactNode {
  const kit = useKit();
  const { view, keys } = useFrame();
  const { seat } = entity;
  const { definition = "" } = entity.zones[kit.layout.zone("players").portrait ?? ""]?.entities[0] ?? entity;
  // The seat's own orbs are beside its cards, and some of its badges in the run bar.
  const readings = [...keywordReadings(kit, view.params, entity), ...readingsOf(kit, view.params, entity)].filter(
    ({ widget, stat }) =>
      seat !== view.seat || (widget !== "orb" && (widget === "bar" || kit.layout.stat(stat).place !== "bar")),
  );
  const tint = seat === undefined || seat === view.seat ? kit.art(definition).color : spareColor(String(seat));

  return (
    <span className="figure" style={{ "--tint": tint }}>
      <span className="forecasts">
        {attached(kit, entity, "forecast").map(({ entity: planned }) => (
          <ForecastSign key={keys.get(planned.id)} entity={planned} />
        ))}
      </span>
      <span className="figure-body">
        <Portrait definition={definition} />
      </span>
      <Vitals readings={readings} />
      <span className="figure-name">{nameOf(kit, view, entity)}</span>
      <Badges holder={entity} readings={readings.filter(({ widget }) => widget !== "bar" && widget !== "shield")} />
    </span>
  );
}
