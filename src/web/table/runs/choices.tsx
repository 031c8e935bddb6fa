// Answers as a list of wide buttons, each of which says what follows from it.
import type { ReactNode } from "react";
import type { StatChange } from "../../../engine/view.types.ts";
import type { ActionRule } from "../../../lang/rules/rules.ts";
import { Icon } from "../../ui/icon.tsx";
import { CardText } from "../cards/card-face.tsx";
import { actionStep } from "../choosing/routes.ts";
import { useChoosing } from "../choosing/use-choosing.ts";
import { useFrame } from "../frame-context.ts";
import { useKit } from "../kit.ts";
import { nameOf, zoneLabel } from "../reading/descriptions.ts";
import { numberNamed } from "../reading/readings.ts";
import type { ZoneProps } from "../widget-context.ts";
import { describePrice, PriceTag } from "./wares.tsx";

function Change({ change: { stat, from, to } }: { readonly change: StatChange }): ReactNode {
  const kit = useKit();
  const icon = kit.look("stat", stat).icon;
  return (
    <span>
      {`${to > from ? "+" : "−"}${kit.number(Math.abs(to - from))} `}
      {icon !== undefined && <Icon name={icon} />}
      <span className={icon && "visually-hidden"}>{kit.wording.name("stat", stat)}</span>
    </span>
  );
}

interface AnswerProps {
  readonly stepKey: string;
  readonly icon: string | undefined;
  readonly name: string;
  readonly reason: string | undefined;
  readonly price?: ReactNode;
  readonly children: ReactNode;
}

function Answer({ stepKey, icon, name, reason, price, children }: AnswerProps): ReactNode {
  const { layout } = useKit();
  const choosing = useChoosing();
  const changes = (choosing.after(stepKey)?.option?.preview ?? []).filter(
    ({ stat, entity }) => entity.seat !== undefined && layout.stat(stat).widget !== "hidden",
  );
  return (
    <button
      type="button"
      className="answer"
      data-step={stepKey}
      data-state={reason === undefined ? choosing.stateOf(stepKey) : "refused"}
      data-hinted={choosing.isHinted(stepKey)}
      aria-disabled={reason !== undefined}
      onClick={() => (reason === undefined ? choosing.take(stepKey) : choosing.refuse(reason))}
    >
      <Icon name={icon} />
      <span className="answer-words">
        <b>{name}</b> {children} {reason !== undefined && <em>{reason}</em>}
      </span>
      {price ??
        (changes.length > 0 && (
          <span className="answer-changes">
            {changes.map((change) => (
              <Change key={change.stat} change={change} />
            ))}
          </span>
        ))}
    </button>
  );
}

/** Each entity's name is the answer, and its text the consequence. Its `about` tells what followed, so it is kept back. */
export function Choices({ placed }: ZoneProps): ReactNode {
  const kit = useKit();
  const { view } = useFrame();
  const { whyRefused } = useChoosing();
  return (
    <ul className="answers" aria-label={zoneLabel(kit, view, placed)} data-zone={placed.id}>
      {placed.zone.entities.map((entity) => {
        const { id, definition = "", forecast } = entity;
        const key = `entity:${id}`;
        const parts = kit.wording.card(definition, forecast);
        const terms = new Map(parts.flatMap((part) => (part.type === "term" ? [[part.text, part.reminder]] : [])));
        return (
          <li key={id}>
            <Answer
              stepKey={key}
              icon={kit.art(definition).icon}
              name={nameOf(kit, view, entity)}
              reason={whyRefused(key)}
            >
              <span>
                <CardText parts={parts} />
              </span>{" "}
              {[...terms].map(([term, reminder]) => (
                <small key={term}>{`${term}: ${reminder}`}</small>
              ))}
            </Answer>
          </li>
        );
      })}
    </ul>
  );
}

/** An action that has a `price`, such as a shop's service. It stays in sight while it is refused. */
export function Service({ action }: { readonly action: ActionRule }): ReactNode {
  const kit = useKit();
  const { view } = useFrame();
  const { first } = useChoosing();
  const { key } = actionStep(action.id);
  const { price, purse } = kit.rules.about.table.actions?.[action.id] ?? {};
  const offered = first.some((step) => step.key === key);
  const refusal = offered ? undefined : view.choice?.refusals.find((each) => each.action === action.id);
  if (!offered && refusal === undefined) return null;
  const amount = numberNamed(view, view.table, price).value;
  const tag = (
    <span role="img" aria-label={describePrice(kit, amount, purse)}>
      <PriceTag amount={amount} purse={purse} />
    </span>
  );
  return (
    <Answer
      stepKey={key}
      icon={action.look.icon}
      name={kit.label("action", action.id)}
      reason={refusal && kit.wording.reason(refusal.reason)}
      price={tag}
    >
      <span>{kit.wording.reminder("action", action.id)}</span>
    </Answer>
  );
}
