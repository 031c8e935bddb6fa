import { type ReactNode, use } from "react";
import type { StatChange } from "../../../engine/view.types.ts";
import type { ActionRule } from "../../../lang/rules/rules.ts";
import { Icon } from "../../ui/icon.tsx";
import { ButtonKey } from "../../ui/keys.tsx";
import { safeColor } from "../../ui/theme.ts";
import { actionStep } from "../choosing/routes.ts";
import { useChoosing } from "../choosing/use-choosing.ts";
import { useKit } from "../kit.ts";
import { UnplayedContext } from "../motion/unplayed.ts";

function Change({ change: { stat, from, to } }: { readonly change: StatChange }): ReactNode {
  const kit = useKit();
  const icon = kit.look("stat", stat).icon;
  return (
    <span>
      {`${to > from ? "+" : "−"}${Math.abs(to - from)} `}
      {icon !== undefined && <Icon name={icon} />}
      {kit.wording.name("stat", stat, Math.abs(to - from))}
    </span>
  );
}

/** An action's button, which says what it would change, or why it is refused. It keeps its place when not on offer. */
export function LargeButton({ action }: { readonly action: ActionRule }): ReactNode {
  const kit = useKit();
  const choosing = useChoosing();
  const { key } = actionStep(action.id);
  const reason = choosing.whyRefused(key);
  const offered = reason !== undefined || choosing.first.some((step) => step.key === key);
  const preview = choosing.after(key)?.option?.preview ?? [];
  const changes = preview.filter(
    ({ stat, entity }) => kit.layout.stat(stat).widget !== "hidden" && entity.seat !== undefined,
  );
  // What it would do gives away a card that the animation has yet to turn.
  const early = use(UnplayedContext).length > 0;
  return (
    <button
      type="button"
      className="button primary large"
      data-step={key}
      data-state={choosing.stateOf(key)}
      data-hinted={choosing.isHinted(key)}
      data-offered={offered}
      data-early={early}
      aria-disabled={reason !== undefined}
      aria-keyshortcuts={action.key}
      style={{ "--accent": safeColor(kit.rules.about.table.actions?.[action.id]?.color) }}
      onClick={() => choosing.take(key)}
    >
      <span>
        {kit.label("action", action.id)}
        <ButtonKey of={action.key} />
      </span>
      <small>
        {reason ?? changes.map((change) => <Change key={`${change.entity.id} ${change.stat}`} change={change} />)}
      </small>
    </button>
  );
}
