import { type ReactNode, useMemo, useState } from "react";
import { formatPlace } from "../../../lang/problems.ts";
import type { Rules } from "../../../lang/rules/rules.ts";
import { walk } from "../../../lang/rules/walk.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { CardFace } from "../cards/card-face.tsx";
import { ChoosingContext, useChoosing } from "../choosing/use-choosing.ts";
import { useFrame } from "../frame-context.ts";
import { useKit } from "../kit.ts";
import { describeWhole, nameOf, shownFor } from "../reading/descriptions.ts";
import { printed } from "../reading/readings.ts";
import { useRunWords } from "./words.ts";

/** The places of the `choose` steps that the table's `upgrading` names. */
function upgradingSites({ routines, about }: Rules): Set<string> {
  const sites = new Set<string>();
  walk(routines, {
    step(step) {
      if (step.do === "choose" && about.table.upgrading?.includes(step.local.name)) sites.add(formatPlace(step.at));
    },
  });
  return sites;
}

/** Around an offer of cards to upgrade: picking one first shows it beside its upgraded form. */
export function Upgrading({ children }: { readonly children: ReactNode }): ReactNode {
  const kit = useKit();
  const words = useRunWords();
  const frame = useFrame();
  const choosing = useChoosing();
  const sites = useMemo(() => upgradingSites(kit.rules), [kit]);
  const [weighed, weigh] = useState<string>();
  const { view } = frame;
  if (!sites.has(view.choice?.site ?? "")) return children;

  const step = choosing.next.find(({ key }) => key === weighed);
  const card = step?.type === "argument" ? shownFor(kit, frame, step.argument) : undefined;
  const close = (): void => weigh(undefined);
  const upgraded = printed(kit, view.params, kit.definition(card?.definition)?.upgrade ?? card?.definition ?? "");
  return (
    <>
      <ChoosingContext value={{ ...choosing, take: weigh }}>{children}</ChoosingContext>
      {step && card && (
        <Dialog title={nameOf(kit, view, card)} onClose={close}>
          <div className="comparison">
            {[card, upgraded].map((shown) => (
              <figure key={shown.id ?? "upgraded"}>
                <div role="img" aria-label={describeWhole(kit, view, shown)}>
                  <CardFace shown={shown} />
                </div>
                <figcaption>{shown === card ? words.before : words.after}</figcaption>
              </figure>
            ))}
          </div>
          <div className="button-row">
            <button
              type="button"
              className="button primary"
              data-hinted={choosing.isHinted(step.key)}
              onClick={() => {
                close();
                choosing.take(step.key);
              }}
            >
              {words.upgrade}
            </button>
            <button type="button" className="button" onClick={close}>
              {kit.words.cancel}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
