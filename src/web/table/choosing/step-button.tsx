import type { ReactNode } from "react";
import { ButtonKey } from "../../ui/keys.tsx";
import { useFrame } from "../frame-context.ts";
import { useKit } from "../kit.ts";
import { PassingButtons } from "../passing/buttons.tsx";
import { actionStep, type Step } from "./routes.ts";
import { stepLabel } from "./step-label.ts";
import { useChoosing } from "./use-choosing.ts";

export function StepButton({ step, primary = false }: { readonly step: Step; readonly primary?: boolean }): ReactNode {
  const kit = useKit();
  const choosing = useChoosing();
  const shortcut = step.type === "action" ? kit.rules.actions.find(({ id }) => id === step.action)?.key : undefined;
  const reason = choosing.whyRefused(step.key);
  return (
    <button
      type="button"
      className={primary ? "button primary" : "button"}
      data-step={step.key}
      data-state={choosing.stateOf(step.key)}
      data-hinted={choosing.isHinted(step.key)}
      aria-disabled={reason !== undefined}
      aria-keyshortcuts={shortcut}
      title={reason}
      onClick={() => choosing.take(step.key)}
    >
      {stepLabel(kit, useFrame(), step)}
      <ButtonKey of={shortcut} />
    </button>
  );
}

/** The actions that start from a button and not from a piece. */
export function ActionButtons(): ReactNode {
  const { rules } = useKit();
  const { first, whyRefused } = useChoosing();
  const inZones = Object.values(rules.about.table.zones ?? {}).flatMap(({ actions = [] }) => actions);
  const steps = rules.actions
    .filter(({ id }) => rules.about.table.actions?.[id]?.place === undefined && !inZones.includes(id))
    .map(({ id }) => actionStep(id))
    .filter(({ key }) => first.some((step) => step.key === key) || whyRefused(key) !== undefined);
  // Beside the button that ends a turn, the others stand back.
  const passing = rules.actions.flatMap(({ id, passes }) => (passes ? actionStep(id).key : []));
  return (
    <div className="actions">
      <PassingButtons />
      {steps.map((step) => (
        <StepButton key={step.key} step={step} primary={passing.length === 0 || passing.includes(step.key)} />
      ))}
    </div>
  );
}
