import { type ReactNode, use } from "react";
import { ownPlayer } from "../../match/entities.ts";
import { useFrame } from "../frame-context.ts";
import { useKit } from "../kit.ts";
import type { Place } from "../layout/layout.ts";
import { readingsOf, standsApart } from "../reading/readings.ts";
import { WidgetContext } from "../widget-context.ts";
import { Icons } from "./icons.tsx";
import { LargeButton } from "./large-button.tsx";

/** The stats and the actions that the layout puts in a place. They follow its zones. */
export function Fixtures({ place }: { readonly place: Place }): ReactNode {
  const kit = useKit();
  const { view } = useFrame();
  const readings = [view.table, ownPlayer(view)]
    .flatMap((holder) => (holder ? readingsOf(kit, view.params, holder) : []))
    .filter((reading) => standsApart(view, reading) && (kit.layout.stat(reading.stat).place ?? "near") === place);
  const actions = kit.rules.actions.filter(({ id }) => kit.rules.about.table.actions?.[id]?.place === place);
  const { scoreboard } = kit.rules.about.table;
  const { Scoreboard } = use(WidgetContext);
  return (
    <>
      {Scoreboard && (scoreboard?.place ?? "left") === place && <Scoreboard />}
      {readings.map((reading) => (
        <Icons key={`${reading.entity} ${reading.stat}`} reading={reading} />
      ))}
      {actions.length > 0 && (
        <div className="actions large-buttons">
          {actions.map((action) => (
            <LargeButton key={action.id} action={action} />
          ))}
        </div>
      )}
    </>
  );
}
